"""Games in this process, played by the engine that is compiled into the package."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from twelvedeep.errors import ApiError, NativeUnavailableError, make_error
from twelvedeep.wire import Entry, Replay, State, Stop

if TYPE_CHECKING:
    from twelvedeep import _native

_REPLAY_FORMAT = 1
_NOT_OPTIONS = ("persist", "format", "actions", "reseeds", "checksum")


def require_engine() -> None:
    """Say what is missing, if the package was installed without its engine."""
    if find_spec("twelvedeep._native") is None:
        raise NativeUnavailableError(
            "twelvedeep was installed without its native engine, which needs a C compiler and "
            "Python's headers (on Debian: apt install gcc python3-dev). Get those and install it "
            "again with `pip install --force-reinstall --no-cache-dir --verbose`, or use a server: "
            'backend="server".'
        )


@cache
def manual(rules: int) -> dict[str, Any]:
    """Give the manual as data, as `Client.rules` does. It is shared, so do not change it."""
    require_engine()
    from twelvedeep import _native

    data: dict[str, Any] = json.loads(_native.manual(rules))
    return data


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and value < 2**53:
        return str(int(value))  # as a server reads 3.0
    return str(value).lower() if isinstance(value, bool) else str(value)


def start_core(options: Mapping[str, object]) -> _native.Game:
    """Start a game from the options of `POST /games`, once `manual` has found the engine."""
    from twelvedeep import _native

    return _native.Game({key: _as_text(each) for key, each in options.items() if each is not None})


def _refuse_replay(reason: str) -> ApiError:
    return make_error(422, "invalid_replay", reason)


def _read_list(replay: Mapping[str, Any], key: str) -> Sequence[Any]:
    given = replay.get(key) or []
    if not isinstance(given, list | tuple):
        raise _refuse_replay(f"'{key}' takes a list.")
    return given


def _read_reseeds(replay: Replay, turns: int) -> dict[int, str]:
    reseeds: dict[int, str] = {}
    for number, each in enumerate(_read_list(replay, "reseeds")):
        if not isinstance(each, Mapping) or each.keys() != {"turn", "dice_seed"}:
            raise _refuse_replay(f"reseeds[{number}] takes a 'turn' and a 'dice_seed'.")
        if each["turn"] not in range(turns + 1) or each["turn"] in reseeds:
            raise _refuse_replay(f"reseeds[{number}] needs a turn of its own, from 0 to {turns}.")
        reseeds[each["turn"]] = str(each["dice_seed"])
    return reseeds


def follow_replay(replay: Replay) -> Iterator[tuple[_native.Game, bytearray]]:
    """Give the one game and its one record again at each turn of a replay, from turn 0."""
    require_engine()
    if not isinstance(replay, Mapping) or replay.get("format", 1) != _REPLAY_FORMAT:
        raise _refuse_replay(f"A replay is a dict of format {_REPLAY_FORMAT}.")
    if replay.get("seed") is None:
        raise _refuse_replay("A replay has a 'seed'.")
    core = start_core({key: each for key, each in replay.items() if key not in _NOT_OPTIONS})
    record = bytearray(manual(int(replay.get("rules") or 1))["observation"]["size"])
    actions = _read_list(replay, "actions")
    reseeds = _read_reseeds(replay, len(actions))
    for turn, action in enumerate([None, *actions]):
        if turn > 0 and not isinstance(action, str):
            raise _refuse_replay(f"actions[{turn - 1}] is not a command, such as 'wait'.")
        try:
            core.observe(action, record)
        except (ApiError, ValueError) as error:
            raise _refuse_replay(f"actions[{turn - 1}]: {error}") from None
        if turn in reseeds:
            core.reseed(reseeds[turn])
        yield core, record
    checksum = replay.get("checksum")
    if checksum is not None and str(checksum).lower() != json.loads(core.replay())["checksum"]:
        raise _refuse_replay("The replay ends with another checksum. If you edited it, drop that.")


class NativeGame:
    """A game that needs no server, with the methods of `Game` that make sense without one.

    Any other keyword is an option of the game. As on a server, the rules are 1 and the seed is
    random unless named. `copy.deepcopy` is `fork`, and a pickle holds the game's replay.
    """

    core: _native.Game
    events: list[Entry]
    """What the last `act` caused."""
    stopped: Stop | None
    """Why the last `act` stopped, if it was a command of several turns."""

    def __init__(
        self, hero_class: str, *, seed: int | str | None = None, **options: object
    ) -> None:
        require_engine()
        seed = secrets.randbits(64) if seed is None else seed
        self._hold(start_core({**options, "class": hero_class, "seed": seed}))

    def _hold(self, core: _native.Game) -> None:
        self.core, self.events, self.stopped = core, [], None

    @classmethod
    def from_core(cls, core: _native.Game) -> NativeGame:
        """Give a handle on a game of the engine, which is not copied."""
        game = cls.__new__(cls)
        game._hold(core)
        return game

    @classmethod
    def from_replay(cls, replay: Replay) -> NativeGame:
        """Make a game that stands at a replay's last turn."""
        *_, (core, _record) = follow_replay(replay)
        return cls.from_core(core)

    def __repr__(self) -> str:
        return f"<NativeGame: {self.state['status']}, turn {self.state['turn']}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return NativeGame.from_replay, (self.replay(),)

    def __deepcopy__(self, _: object) -> NativeGame:
        return self.fork()

    @property
    def state(self) -> State:
        """All that the player knows. It is made anew each time, so keep it while it holds."""
        state: State = json.loads(self.core.answer(None, False))["state"]
        return state

    @property
    def playing(self) -> bool:
        """False once the game has ended."""
        return self.state["status"] == "playing"

    def act(self, command: str) -> State:
        """Play a command such as "move forward". Raises RefusedError if the rules refuse it."""
        if not isinstance(command, str):
            raise TypeError(f"A NativeGame takes one command, such as 'wait', not {command!r}.")
        reply = json.loads(self.core.answer(command, False))
        self.events, self.stopped = reply["events"], reply.get("stopped")
        state: State = reply["state"]
        return state

    def text(self) -> str:
        """Give the text view."""
        return self.core.answer(None, True)

    def fork(self, *, dice_seed: int | str | None = None) -> NativeGame:
        """Copy the game, perhaps with other dice from here on."""
        core = self.core.clone()
        if dice_seed is not None:
            core.reseed(str(dice_seed))
        return NativeGame.from_core(core)

    def replay(self) -> Replay:
        """Export the game, for `Client.import_game`, `from_replay` or a file."""
        replay: Replay = json.loads(self.core.replay())
        return replay

    def reference_command(self) -> str:
        """Give what the reference bot would do now, however the game has been played so far."""
        return self.core.advise()
