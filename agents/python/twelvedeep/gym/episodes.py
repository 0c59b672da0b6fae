"""A row of games that are played in step, whichever backend plays them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twelvedeep.client import Game
from twelvedeep.errors import TwelvedeepError, make_error
from twelvedeep.gym.layout import Layout, Records
from twelvedeep.native import NativeGame

# A class for each seed, in turn.
ANY_CLASS = "any"

_PLAYED, _REFUSED, _FAILED = range(3)


class Episodes(ABC):
    """`records` is replaced on each change, so what was handed out earlier stays as it was."""

    def __init__(self, count: int, rules: int, manual: dict[str, Any]) -> None:
        self.rules = rules
        self.layout = Layout(manual["observation"])
        self.classes: list[str] = [row["kind"] for row in manual["classes"]]
        self.records: Records = np.zeros(count, self.layout.dtype)
        self._errors = {row["code"]: row for row in manual["errors"]}
        self._outcomes = np.full(256, _FAILED, np.uint8)
        for number, code in enumerate(self.layout.values["error"]):
            status = self._errors[code]["status"] if code in self._errors else 500
            if status == 422 or code in ("none", "stale_turn", "game_ended"):
                self._outcomes[number] = _REFUSED if status == 422 else _PLAYED
        endings = np.array(self.layout.values["status"])
        self._is_victory: NDArray[np.bool_] = endings == "victory"
        self._is_terminal: NDArray[np.bool_] = self._is_victory | (endings == "game_over")
        self._is_timed_out: NDArray[np.bool_] = endings == "timed_out"
        # Apart from the records, which the caller may write to.
        self._seeds = np.zeros(count, np.uint64)
        self._turns = np.zeros(count, np.int64)
        self._turns_passed = np.zeros(count, np.int64)
        self._scores = np.zeros(count, np.float64)
        self._refused = np.zeros(count, np.bool_)
        self._statuses = np.zeros(count, np.intp)
        self._vacant = set(range(count))

    @abstractmethod
    def _start(self, index: int, options: dict[str, Any]) -> None:
        """Put a new game in a place, and write its record."""

    @abstractmethod
    def _join(self, index: int, game_id: str) -> int:
        """Put a game that exists in a place, write its record, and give its seed."""

    @abstractmethod
    def _play(self, actions: NDArray[np.int64]) -> Records:
        """Play an action in each game."""

    @abstractmethod
    def _game(self, index: int) -> Game | NativeGame: ...

    @abstractmethod
    def close(self) -> None:
        """Let go of the games."""

    def start(self, index: int, seed: int, options: Mapping[str, Any]) -> None:
        """Put a new game in a place. It writes to `records`."""
        hero_class = options["class"]
        if hero_class == ANY_CLASS:
            hero_class = self.classes[seed % len(self.classes)]
        self._vacant.add(index)
        self._start(index, {**options, "class": hero_class, "rules": self.rules, "seed": str(seed)})
        self._note_start(index, seed)

    def join(self, index: int, game_id: str) -> None:
        """Play on in a game that exists, and leave it there afterwards. It writes to `records`."""
        self._vacant.add(index)
        self._note_start(index, self._join(index, game_id))

    def _note_start(self, index: int, seed: int) -> None:
        record = self.records[index]
        self._seeds[index] = seed
        self._turns[index] = record["turn"][0]
        self._scores[index] = record["score"][0]
        self._statuses[index] = record["status"]
        self._turns_passed[index] = self._refused[index] = False
        self._vacant.discard(index)

    def detach(self) -> None:
        """Let `start` write to `records` without changing what has been handed out."""
        self.records = self.records.view(np.uint8).copy().view(self.layout.dtype)

    def step(self, actions: NDArray[Any]) -> NDArray[np.float64]:
        """Play an action in each game, and give each one's change of score."""
        self._require_games()
        if actions.shape != self._turns.shape:
            raise ValueError(f"Give one action for each of the {len(self._turns)} environments.")
        if actions.dtype.kind not in "iu":
            raise self._refuse_action()
        records = self._play(np.ascontiguousarray(actions, np.int64))
        outcomes = self._outcomes.take(records["error"])
        if (outcomes == _FAILED).any():
            raise self._explain(records["error"][outcomes.argmax()])
        scores = records["score"][:, 0].astype(np.float64)
        turns = records["turn"][:, 0].astype(np.int64)
        rewards: NDArray[np.float64] = scores - self._scores
        self._turns_passed = turns - self._turns
        self._refused = outcomes == _REFUSED
        self._statuses = records["status"].astype(np.intp)
        self.records, self._scores, self._turns = records, scores, turns
        return rewards

    def _refuse_action(self) -> ValueError:
        return ValueError(f"An action is a whole number from 0 to {len(self.layout.actions) - 1}.")

    def _require_games(self) -> None:
        if self._vacant:
            raise TwelvedeepError("There is no game to play. Call reset() first.")

    def _explain(self, error: int) -> TwelvedeepError:
        code = self.layout.values["error"][error]
        row = self._errors.get(code, {"status": 500, "description": "A step failed."})
        return make_error(row["status"], code, row["description"])

    def terminated(self) -> NDArray[np.bool_]:
        """Tell where the hero has died or won."""
        return self._is_terminal.take(self._statuses)

    def truncated(self) -> NDArray[np.bool_]:
        """Tell where the game has reached its own limit of turns."""
        return self._is_timed_out.take(self._statuses)

    def info(self) -> dict[str, NDArray[Any]]:
        """Give what goes with the last observations, with a row for each game."""
        info = {
            "action_mask": self.records["action_mask"].copy(),
            "refused": self._refused.copy(),
            "victory": self._is_victory.take(self._statuses),
            "seed": self._seeds.copy(),
        }
        if self.rules > 1:
            info |= {"turns": self._turns_passed.copy(), "score": self._scores.astype(np.int64)}
        return info

    def game(self, index: int) -> Game | NativeGame:
        """Give the game in a place itself, not a copy."""
        self._require_games()
        return self._game(index)

    def reference_action(self, index: int) -> int:
        """Give the reference bot's choice, or under rules 1 that less its target."""
        game = self.game(index)
        if self._is_terminal[self._statuses[index]] or self._is_timed_out[self._statuses[index]]:
            return self.layout.actions.index("wait")
        native = game if isinstance(game, NativeGame) else NativeGame.from_replay(game.replay())
        return self.layout.nearest_action(native.reference_command(), self.records[index])
