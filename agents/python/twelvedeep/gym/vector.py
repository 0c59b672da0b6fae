"""Many games as a Gymnasium vector environment, with one call or request for each step."""

import math
import operator
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from twelvedeep.errors import TwelvedeepError
from twelvedeep.gym import settings
from twelvedeep.gym.layout import Observation
from twelvedeep.gym.picture import render

Seeds = int | Sequence[int | None] | None

_NEVER = 2**62  # steps, with room to add to them in an int64


class TwelvedeepVectorEnv(VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    """Gives what as many TwelvedeepEnv would give, step for step.

    The native backend plays on `threads` threads. With `copy=False` it writes each step's
    observations over the last.
    """

    metadata = {  # noqa: RUF012 (as in the base class)
        "render_modes": settings.RENDER_MODES,
        "render_fps": 4,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    rules: ClassVar[int] = 1
    closed = True  # until there is something to close

    def __init__(
        self,
        num_envs: int = 1,
        hero_class: str = "fighter",
        url: str | None = None,
        key: str | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = 100_000,
        *,
        backend: str | None = None,
        threads: int = 1,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.render_mode = settings.check_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._defaults = settings.read_options({"class": hero_class, **options})
        self._episodes = settings.open_episodes(
            num_envs, self.rules, backend, url, key, self._defaults, threads, copy
        )
        self.closed = False
        self.num_envs = num_envs = operator.index(num_envs)
        self.layout = self._episodes.layout
        self.single_observation_space = self.layout.space()
        self.single_action_space = spaces.Discrete(len(self.layout.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        # As in gymnasium.make(), -1 means no limit.
        steps = _NEVER if max_episode_steps is None else max_episode_steps
        self._most_steps = _NEVER if steps == -1 else math.ceil(min(steps, _NEVER))
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._options = [self._defaults] * num_envs
        self._steps = 0
        self._last_steps = np.zeros(num_envs, np.int64)  # at which each episode is truncated
        self._next_last_step = 0  # none is sooner
        self._finished: list[int] = []
        self._everywhere = np.ones(num_envs, np.bool_)
        self._presence_names = [f"_{name}" for name in self._episodes.info()]

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start games with the seeds N, N+1, ..., or with one from a list for each.

        `options` replace those of `make_vec` until the next call, or are `{"game": [id, ...]}` to
        play games that exist. A `"reset_mask"` among them starts only those where it is true.
        """
        options = dict(options or {})
        seeds = self._spread(seed)
        chosen = np.asarray(options.pop("reset_mask", self._everywhere))
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"Seeds and a reset_mask have {self.num_envs} elements each.")
        ids = settings.read_games(options, self.num_envs) if "game" in options else None
        wanted = self._defaults | settings.read_options({} if ids else options)
        settings.check_class(self._episodes, wanted)
        self._episodes.detach()
        for index in np.flatnonzero(chosen).tolist():
            self._start(index, wanted, seeds[index], ids[index] if ids else None)
        self._finished = [index for index in self._finished if not chosen[index]]
        return self.layout.observe(self._episodes.records), self._inform()

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        if self._finished and self.autoreset_mode is AutoresetMode.DISABLED:
            raise TwelvedeepError(f"Environment {self._finished[0]} has ended. Reset it first.")
        # A finished game takes its step too, to keep the call the same. Then it is replaced.
        ended = self._episodes.step(np.asarray(actions))
        self._steps += 1
        for index in self._finished:
            self._start(index, self._options[index])
        if ended or self._finished or self._steps >= self._next_last_step:
            self._finished = sorted({*ended} - {*self._finished} | self._truncate())
        column = self._episodes.column
        rewards, terminated, truncated = column("reward"), column("terminated"), column("truncated")
        restarts_now = self._finished and self.autoreset_mode is AutoresetMode.SAME_STEP
        info = self._restart_now() if restarts_now else self._inform()
        return self.layout.observe(self._episodes.records), rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell which actions are legal now, with a row for each game."""
        masks: NDArray[np.bool_] = self._episodes.records["action_mask"] != 0
        return masks

    def reference_actions(self) -> NDArray[np.int64]:
        """Give the reference bot's choice in each game. Under rules 1 that loses its target."""
        return np.array([self._episodes.reference_action(each) for each in range(self.num_envs)])

    def game(self, index: int) -> Any:
        """Give one of the present games, as a `Game` or a `NativeGame`."""
        return self._episodes.game(index)

    def render(self) -> Any:
        """Give a tuple of the text views or the pictures, as `render_mode` asks."""
        mode, places = self.render_mode, range(self.num_envs)
        return tuple(render(self._episodes, index, mode) for index in places) if mode else None

    def close_extras(self, **_: Any) -> None:
        self._episodes.close()

    def _spread(self, seed: Seeds) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            return [int(seed) + index for index in range(self.num_envs)]
        return [None if each is None else operator.index(each) for each in seed]

    def _start(
        self,
        index: int,
        options: dict[str, Any],
        seed: int | None = None,
        game_id: str | None = None,
    ) -> None:
        if seed is not None:
            self._generators[index] = seeding.np_random(seed)[0]
        if game_id is not None:
            self._episodes.join(index, game_id)
        else:
            seed = settings.choose_seed(seed, self._generators[index])
            self._episodes.start(index, seed, options)
        self._options[index] = options
        self._last_steps[index] = self._steps + self._most_steps

    def _truncate(self) -> set[int]:
        is_due = self._last_steps <= self._steps
        self._episodes.outcomes["truncated"] |= is_due
        self._next_last_step = min(int(self._last_steps.min()), self._steps + self._most_steps)
        return set(is_due.nonzero()[0].tolist())

    def _restart_now(self) -> dict[str, Any]:
        is_over = self._episodes.outcomes["terminated"] | self._episodes.outcomes["truncated"]
        final_observations = np.full(self.num_envs, None, object)
        final_info = self._inform(is_over)
        self._episodes.outcomes = self._episodes.outcomes.copy()  # the final masks stay as they are
        for index in self._finished:
            last = self.layout.observe(self._episodes.records[index : index + 1].copy())
            final_observations[index] = {name: rows[0] for name, rows in last.items()}
            self._start(index, self._options[index])
        self._finished = []
        endings = {"final_obs": final_observations, "final_info": final_info}
        return self._inform() | endings | {f"_{name}": is_over.copy() for name in endings}

    def _inform(self, where: NDArray[np.bool_] | None = None) -> dict[str, Any]:
        info = self._episodes.info()
        present = self._everywhere if where is None else where
        for name in self._presence_names:
            info[name] = present.copy()
        return info


class TwelvedeepVectorEnvV2(TwelvedeepVectorEnv):
    """The same under rules 2, and native unless it is given a `url`."""

    rules = 2
