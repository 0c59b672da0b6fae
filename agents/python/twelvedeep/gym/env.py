"""One game as a Gymnasium environment."""

import operator
from typing import Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from twelvedeep.gym import settings
from twelvedeep.gym.layout import Observation
from twelvedeep.gym.picture import render


class Seed(int):
    """Gymnasium's vectors would put a plain int into an int64, which half of all seeds overflow."""


class TwelvedeepEnv(gymnasium.Env[Observation, np.int64 | int]):
    """The reward is the change in score. A masked-out action changes nothing, but is a step.

    The server backend starts a private server unless `url` or $TWELVEDEEP_URL names one.
    `reset(seed=N)` plays the game with seed N. Any other keyword is an option of each game, such as
    `max_turns`.
    """

    metadata = {"render_modes": settings.RENDER_MODES, "render_fps": 4}  # noqa: RUF012 (inherited)
    rules: ClassVar[int] = 1

    def __init__(
        self,
        hero_class: str = "fighter",
        url: str | None = None,
        key: str | None = None,
        render_mode: str | None = None,
        *,
        backend: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = settings.check_render_mode(render_mode)
        self._options = settings.read_options({"class": hero_class, **options})
        self._episodes = settings.open_episodes(1, self.rules, backend, url, key, self._options)
        self._seed_type: type[int | np.uint64] = int if self.rules == 1 else np.uint64
        self.layout = self._episodes.layout
        self.observation_space = self.layout.space()
        self.action_space = gymnasium.spaces.Discrete(len(self.layout.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` replace those of `make` for this game, or are `{"game": id}` to play one."""
        seed = None if seed is None else operator.index(seed)
        super().reset(seed=seed)
        self._episodes.detach()
        if options and "game" in options:
            self._episodes.join(0, settings.read_games(options, 1)[0])
        else:
            wanted = self._options | settings.read_options(options or {})
            settings.check_class(self._episodes, wanted)
            self._episodes.start(0, settings.choose_seed(seed, self.np_random), wanted)
        return self._observe(), self._inform()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._episodes.step(np.asarray(action).reshape(-1))
        outcomes = self._episodes.outcomes
        reward, terminated, truncated = (
            outcomes[name].item() for name in ("reward", "terminated", "truncated")
        )
        return self._observe(), reward, terminated, truncated, self._inform()

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell which actions are legal now."""
        mask: NDArray[np.bool_] = self._episodes.records["action_mask"][0] != 0
        return mask

    def reference_action(self) -> int:
        """Give the reference bot's choice. Under rules 1 that loses its target."""
        return self._episodes.reference_action(0)

    def game(self) -> Any:
        """Give the present game, as a `Game` or a `NativeGame`, for its state or its replay."""
        return self._episodes.game(0)

    def render(self) -> Any:
        """Give the text view or a picture, as `render_mode` asks."""
        return render(self._episodes, 0, self.render_mode) if self.render_mode else None

    def close(self) -> None:
        self._episodes.close()

    def _observe(self) -> Observation:
        return {name: rows[0] for name, rows in self.layout.observe(self._episodes.records).items()}

    def _inform(self) -> dict[str, Any]:
        rows = self._episodes.info()
        info = {name: each[0] if each.ndim > 1 else each.item() for name, each in rows.items()}
        if self._seed_type is int and info["seed"] >= 2**63:
            self._seed_type = Seed  # for good: a vector's first game decides the type of them all
        return info | {"seed": self._seed_type(info["seed"])}


class TwelvedeepEnvV2(TwelvedeepEnv):
    """The same under rules 2, and native unless it is given a `url`."""

    rules = 2
