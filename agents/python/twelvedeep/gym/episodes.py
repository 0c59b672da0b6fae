"""A row of games that are played in step, whichever backend plays them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twelvedeep.client import Game
from twelvedeep.errors import TwelvedeepError
from twelvedeep.gym.layout import Layout, Records
from twelvedeep.native import NativeGame

# A class for each seed, in turn.
ANY_CLASS = "any"


def outcome_dtype(count: int, actions: int) -> np.dtype[np.void]:
    """Give the columns that go with a step's records. The native module writes this layout."""
    numbers = [("reward", np.float64), ("turns", np.int64), ("score", np.int64)]
    flags = [(name, np.bool_) for name in ("terminated", "truncated", "refused", "victory")]
    columns = [(name, kind, (count,)) for name, kind in (*numbers, *flags)]
    return np.dtype([*columns, ("action_mask", np.int8, (count, actions))])


class Episodes(ABC):
    """Each step replaces `records` and `outcomes`, so what was handed out stays as it was."""

    def __init__(self, count: int, rules: int, manual: dict[str, Any]) -> None:
        self.rules = rules
        self.layout = Layout(manual["observation"])
        self.classes: list[str] = [row["kind"] for row in manual["classes"]]
        self.records: Records = np.zeros(count, self.layout.dtype)
        self.outcomes: Records = np.zeros((), outcome_dtype(count, len(self.layout.actions)))
        # A list, for NumPy drops a KeyboardInterrupt that comes while it makes one of its strings.
        self._statuses = self.layout.values["status"]
        self._told = ["refused", "victory", *(["turns", "score"] * (rules > 1))]
        self._seeds = np.zeros(count, np.uint64)
        self._vacant = set(range(count))

    @abstractmethod
    def _start(self, index: int, options: dict[str, Any]) -> None:
        """Put a new game in a place, and write its record."""

    @abstractmethod
    def _join(self, index: int, game_id: str) -> int:
        """Put a game that exists in a place, write its record, and give its seed."""

    @abstractmethod
    def _play(self, actions: NDArray[np.int64]) -> list[int]:
        """Play an action in each game, and give the indices of those that have ended."""

    @abstractmethod
    def _game(self, index: int) -> Game | NativeGame: ...

    @abstractmethod
    def close(self) -> None:
        """Let go of the games."""

    def start(self, index: int, seed: int, options: Mapping[str, Any]) -> None:
        """Put a new game in a place. It writes over its row."""
        hero_class = options["class"]
        if hero_class == ANY_CLASS:
            hero_class = self.classes[seed % len(self.classes)]
        self._start(index, {**options, "class": hero_class, "rules": self.rules, "seed": str(seed)})
        self._note_start(index, seed)

    def join(self, index: int, game_id: str) -> None:
        """Play on in a game that exists, and leave it there afterwards. It writes over its row."""
        self._note_start(index, self._join(index, game_id))

    def _note_start(self, index: int, seed: int) -> None:
        record, outcomes = self.records[index], self.outcomes
        self._seeds[index] = seed
        outcomes["action_mask"][index] = record["action_mask"]
        outcomes["score"][index] = record["score"][0]
        outcomes["victory"][index] = self._statuses[record["status"]] == "victory"
        for name in ("reward", "turns", "terminated", "truncated", "refused"):
            outcomes[name][index] = 0
        self._vacant.discard(index)

    def detach(self) -> None:
        """Let `start` write without changing what has been handed out."""
        self.records = self.records.view(np.uint8).copy().view(self.layout.dtype)
        self.outcomes = self.outcomes.copy()

    def step(self, actions: NDArray[Any]) -> list[int]:
        """Play an action in each game, and give the indices of those that have ended."""
        self._require_games()
        if actions.shape != self._seeds.shape:
            raise ValueError(f"Give one action for each of the {len(self._seeds)} environments.")
        if actions.dtype.kind not in "iu":
            raise self._refuse_action()
        return self._play(np.ascontiguousarray(actions, np.int64))

    def _refuse_action(self) -> ValueError:
        return ValueError(f"An action is a whole number from 0 to {len(self.layout.actions) - 1}.")

    def _require_games(self) -> None:
        if self._vacant:
            raise TwelvedeepError("There is no game to play. Call reset() first.")

    def info(self) -> dict[str, NDArray[Any]]:
        """Give what goes with the last observations, with a row for each game."""
        info = {"action_mask": self.outcomes["action_mask"]}
        for name in self._told:
            info[name] = self.column(name)
        info["seed"] = self._seeds.copy()
        return info

    def column(self, name: str) -> NDArray[Any]:
        """Give a copy of one of the outcomes, so that whoever keeps it does not keep the masks."""
        return self.outcomes[name].copy()

    def game(self, index: int) -> Game | NativeGame:
        """Give the game in a place itself, not a copy."""
        self._require_games()
        return self._game(index)

    def reference_action(self, index: int) -> int:
        """Give the reference bot's choice, or under rules 1 that less its target."""
        game = self.game(index)
        if self._statuses[self.records["status"][index]] != "playing":
            return self.layout.actions.index("wait")
        native = game if isinstance(game, NativeGame) else NativeGame.from_replay(game.replay())
        return self.layout.nearest_action(native.reference_command(), self.records[index])
