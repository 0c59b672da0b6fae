"""A server, and the games on it."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from twelvedeep.errors import NotFoundError, StaleTurnError
from twelvedeep.transport import Transport
from twelvedeep.wire import (
    Action,
    Challenge,
    Detail,
    Entry,
    Frame,
    LeaderboardEntry,
    Listing,
    Origin,
    Refusal,
    Replay,
    Reply,
    Scorecard,
    ScorecardListing,
    State,
    Status,
    Stop,
)

_DEFAULT_URL = "http://127.0.0.1:8080"
_PAGE = 1000

Play = str | Action | Sequence[str | Action]
"""A command, an action's object, or a list of them."""

_ClientT = TypeVar("_ClientT", bound="Client")


def _query(**parameters: object) -> str:
    return "?" + urlencode({key: value for key, value in parameters.items() if value is not None})


def _digits(seed: int | str | None) -> str | None:
    return None if seed is None else str(seed)


def _path(collection: str, name: str) -> str:
    if not name:
        raise ValueError("An id or a name cannot be empty.")
    return f"/{collection}/{quote(name, safe='')}"


class Client:
    """A connection to a server. Give each thread its own.

    `url` and `key` default to $TWELVEDEEP_URL and $TWELVEDEEP_KEY, and then to a server on this
    machine's port 8080. A request that fails on the way, or with a 503, is sent up to `retries`
    more times, unless that could make a game twice.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        key: str | None = None,
        timeout: float = 60.0,
        retries: int = 5,
    ) -> None:
        self.url = url or os.environ.get("TWELVEDEEP_URL") or _DEFAULT_URL
        key = os.environ.get("TWELVEDEEP_KEY") if key is None else key
        self.transport = Transport(self.url, key, timeout, retries)

    def __enter__(self: _ClientT) -> _ClientT:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The games stay on the server."""
        self.transport.close()

    def new_game(
        self,
        hero_class: str,
        *,
        name: str | None = None,
        seed: int | str | None = None,
        dice_seed: int | str | None = None,
        max_turns: int | None = None,
        rules: int | None = None,
        first_floor: int | None = None,
        last_floor: int | None = None,
        persist: bool = True,
        **options: object,
    ) -> Game:
        """Start a game as a fighter, rogue, cleric or wizard, under rules 1 unless told.

        `newest_rules()` gives the server's newest. `first_floor` and `last_floor` need rules 2.
        Any other keyword is sent as an option of the game, such as `sealed=True`.
        """
        floors = {"first_floor": first_floor, "last_floor": last_floor}
        body = {
            **options,
            **{key: floor for key, floor in floors.items() if floor is not None},
            "class": hero_class,
            "name": name,
            "seed": _digits(seed),
            "dice_seed": _digits(dice_seed),
            "max_turns": max_turns,
            "rules": rules,
            "persist": persist,
        }
        return Game(self, self.transport.call("POST", "/games", body, repeatable=False))

    def import_game(self, replay: Replay, *, persist: bool = True) -> Game:
        """Make a new game that stands at a replay's last turn."""
        body = {**replay, "persist": persist}
        return Game(self, self.transport.call("POST", "/games", body, repeatable=False))

    def game(self, game_id: str) -> Game:
        """Go on with a game that the server holds."""
        return Game(self, self.transport.call("GET", _path("games", game_id)))

    def games(
        self,
        status: Status | None = None,
        *,
        hero_class: str | None = None,
        origin: Origin | None = None,
        owner: str | None = None,
    ) -> Iterator[Listing]:
        """List the games, newest first."""
        filters = {"status": status, "class": hero_class, "origin": origin, "owner": owner}
        return self._pages("/games", "games", limit=_PAGE, **filters)

    def challenges(self) -> list[Challenge]:
        """List the challenges that the server offers."""
        challenges: list[Challenge] = self.transport.call("GET", "/challenges")["challenges"]
        return challenges

    def leaderboard(self, challenge: str) -> Iterator[LeaderboardEntry]:
        """List a challenge's entries, best first."""
        return self._pages(_path("leaderboards", challenge), "entries")

    def open_scorecard(self, challenge: str, agent: str) -> Scorecard:
        """Enter a challenge. Every attempt is published, and counts."""
        body = {"challenge": challenge, "agent": agent}
        scorecard: Scorecard = self.transport.call("POST", "/scorecards", body, repeatable=False)
        return scorecard

    def scorecard(self, scorecard_id: str) -> Scorecard:
        """Read anyone's scorecard."""
        scorecard: Scorecard = self.transport.call("GET", _path("scorecards", scorecard_id))
        return scorecard

    def close_scorecard(self, scorecard_id: str) -> Scorecard:
        """Count each of a scorecard's games as it stands."""
        path = _path("scorecards", scorecard_id) + "/close"
        scorecard: Scorecard = self.transport.call("POST", path)
        return scorecard

    def scorecards(self) -> Iterator[ScorecardListing]:
        """List your scorecards, newest first."""
        return self._pages("/scorecards", "scorecards")

    def newest_rules(self) -> int:
        """Give the number of the newest rules that the server plays."""
        number: int = self.transport.call("GET", "/")["rules"]
        return number

    def rules(self, number: int | None = None) -> dict[str, Any]:
        """Give the manual as data, for a rules number or else for rules 1."""
        manual: dict[str, Any] = self.transport.call("GET", "/rules" + _query(rules=number))
        return manual

    def _pages(self, path: str, key: str, **parameters: object) -> Iterator[Any]:
        cursor = None
        while True:
            page = self.transport.call("GET", path + _query(**parameters, cursor=cursor))
            yield from page[key]
            if (cursor := page["next"]) is None:
                return


class Game:
    """A game, as of the last answer about it."""

    id: str
    state: State
    events: list[Entry]
    """What the last action caused."""
    stopped: Stop | None
    """Why a list, or a command of several turns, stopped. Else None, as after a lost answer."""
    played: int | None
    """How many commands of the last list were played. Else None, as after a lost answer."""
    refusal: Refusal | None
    """Why a command after the first of the last list was refused, if one was."""

    def __init__(self, client: Client, reply: Reply) -> None:
        self._client = client
        self._transport = client.transport
        self._path = "/games/" + reply["id"]
        self._take(reply)

    def __repr__(self) -> str:
        return f"<Game {self.id}: {self.state['status']}, turn {self.state['turn']}>"

    @property
    def playing(self) -> bool:
        """False once the game has ended."""
        return self.state["status"] == "playing"

    def act(self, action: Play, *, note: str | None = None) -> State:
        """Play a command such as "fight", an object such as one of `legal_actions`, or a list.

        It is played at most once, however often it must be sent. Raises RefusedError if the rules
        refuse it, and StaleTurnError, with `state` brought up to date, if `state` was behind. A
        list holds up to 32 commands, and only its first raises: see `played` and `refusal`.
        `note` is up to 2,000 bytes of your own, which are stored with the first turn.
        """
        body = self._write_action(action, note)
        try:
            self._take(self._transport.call("POST", self._path + "/actions", body))
        except StaleTurnError as error:
            if not self._transport.was_repeated or error.state is None:
                self.refresh()
                raise
            self._recover(error.state)
        return self.state

    def act_text(
        self,
        action: Play,
        *,
        note: str | None = None,
        detail: Detail | None = None,
    ) -> str:
        """Like `act`, but give the text view of what it did: with "brief", only what it changed.

        `state` is then read again. The text alone tells the events, and why it stopped.
        """
        path = self._path + "/actions" + _query(format="text", detail=detail)
        body = json.dumps(self._write_action(action, note)).encode()
        try:
            text = self._transport.send("POST", path, body).decode()
        except StaleTurnError:
            if not self._transport.was_repeated:
                self.refresh()
                raise
            text = self.text()
        self.refresh()
        return text

    def refresh(self) -> State:
        """Read the state again, for a game that others play too."""
        self._take(self._transport.call("GET", self._path))
        return self.state

    def text(self, *, full_map: bool = False, detail: Detail | None = None) -> str:
        """Give the text view, which is enough for a person or a language model to play from."""
        query = _query(format="text", map="full" if full_map else None, detail=detail)
        return self._transport.send("GET", self._path + query).decode()

    def fork(
        self,
        *,
        turn: int | None = None,
        dice_seed: int | str | None = None,
        persist: bool | None = None,
    ) -> Game:
        """Copy the game, perhaps at an earlier turn, or with other dice from there on."""
        body = {"turn": turn, "dice_seed": _digits(dice_seed), "persist": persist}
        reply = self._transport.call("POST", self._path + "/forks", body, repeatable=False)
        return Game(self._client, reply)

    def replay(self) -> Replay:
        """Export the game, for `Client.import_game` or a file."""
        replay: Replay = self._transport.call("GET", self._path + "/replay")
        return replay

    def log(self, start: int = 0) -> Iterator[Entry]:
        """Give every entry from the one whose `seq` is `start`."""
        seq: int | None = start
        while seq is not None:
            page = self._transport.call("GET", f"{self._path}/log?from={seq}&limit={_PAGE}")
            yield from page["entries"]
            seq = page["next"]

    def frames(self, start: int = 0, *, every: int = 1) -> Iterator[Frame]:
        """Give the game as the player saw it at the turns `start`, `start + every`, and so on."""
        turn: int | None = start
        while turn is not None:
            page = self._transport.call("GET", f"{self._path}/frames?from={turn}&every={every}")
            yield from page["frames"]
            turn = page["next"]

    def delete(self) -> None:
        """Remove the game from the server. Its forks stay."""
        try:
            self._transport.call("DELETE", self._path)
        except NotFoundError:
            if not self._transport.was_repeated:
                raise

    def _write_action(self, action: Play, note: str | None) -> dict[str, object]:
        body: dict[str, object]
        if isinstance(action, str):
            body = {"command": action}
        else:
            body = dict(action) if isinstance(action, Mapping) else {"commands": list(action)}
        if note is not None:
            body["note"] = note
        return body | {"if_turn": self.state["turn"]}

    def _take(self, reply: Reply) -> None:
        self.id = reply["id"]
        self.state = reply["state"]
        self.events = reply["events"]
        self.stopped = reply.get("stopped")
        self.played = reply.get("played")
        self.refusal = reply.get("refusal")

    def _recover(self, state: State) -> None:
        """Take the state of an action whose answer was lost, and find its events in the log."""
        seen = self.state["log"]
        self._take({"id": self.id, "state": state, "events": []})
        self.events = list(self.log(seen[-1]["seq"] + 1 if seen else 0))
