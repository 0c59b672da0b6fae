"""Episodes that the engine plays in this process."""

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twelvedeep import native
from twelvedeep.gym.episodes import Episodes
from twelvedeep.native import NativeGame


class NativeEpisodes(Episodes):
    """Unless it is to `copy`, every step writes to the same records."""

    def __init__(self, count: int, rules: int, threads: int, copy: bool) -> None:
        super().__init__(count, rules, native.manual(rules))
        self._threads, self._copy = operator.index(threads), copy
        self._take_games([None] * count)

    def _take_games(self, games: list[NativeGame | None]) -> None:
        from twelvedeep._native import Stepper

        self._stepper = Stepper(self._threads)
        self._cores: list[Any] = [game and game.core for game in games]

    def _start(self, index: int, options: dict[str, Any]) -> None:
        core = native.start_core(options)
        core.observe(None, self.records[index : index + 1].view(np.uint8))
        self._cores[index] = core

    def _join(self, index: int, game_id: str) -> int:
        raise ValueError('A game that exists is on a server. Ask for backend="server", or a url.')

    def _play(self, actions: NDArray[np.int64]) -> list[int]:
        records, outcomes = self.records, self.outcomes
        room = np.empty(records.nbytes, np.uint8) if self._copy else records.view(np.uint8)
        block = np.empty(outcomes.nbytes, np.uint8)
        ended = self._stepper.step(self._cores, actions, room, block)
        self.records = np.frombuffer(room, records.dtype)
        self.outcomes = np.ndarray((), outcomes.dtype, block)
        return ended

    def _game(self, index: int) -> NativeGame:
        return NativeGame.from_core(self._cores[index])

    def close(self) -> None:
        self._vacant = set(range(len(self._cores)))
        self._cores = [None] * len(self._cores)
        self._stepper = type(self._stepper)(self._threads)  # which has no threads until it steps

    def __getstate__(self) -> dict[str, Any]:
        games = [core and NativeGame.from_core(core) for core in self._cores]
        return {**vars(self), "_stepper": None, "_cores": games}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._take_games(state["_cores"])
