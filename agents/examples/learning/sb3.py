"""Stable-Baselines3's PPO on floors 1 to 3. Usage: python sb3.py MODEL.zip [STEPS]

That PPO knows no masks, and nearly all of the 759 actions are illegal at any time. So it gets a
short menu, and sees which of those are legal.
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from twelvedeep.gym import Observation

MENU = ["wait", "fight", "explore", "descend", "rest short", "rest long"]
MENU += ["move back", "move left", "move right"]


class Menu(gymnasium.Wrapper[Any, int, Observation, int]):
    """An illegal choice waits. Refused, it would take no turn, and the game might never end."""

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self.actions = [env.unwrapped.layout.actions.index(command) for command in MENU]
        self.scale = env.observation_space["hero"].high
        self.action_space = gymnasium.spaces.Discrete(len(MENU))
        self.observation_space = gymnasium.spaces.Box(-1, 1, (len(self.scale) + len(MENU),))

    def reset(self, **options: Any) -> tuple[Any, dict[str, Any]]:
        seen, info = self.env.reset(**options)
        return self.read(seen), info

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        chosen = self.actions[action if self.legal[action] else 0]
        seen, reward, terminated, truncated, info = self.env.step(chosen)
        return self.read(seen), float(reward) / 2000, terminated, truncated, info

    def read(self, seen: Observation) -> Any:
        self.legal = seen["action_mask"][self.actions]
        return np.concatenate([seen["hero"] / self.scale, self.legal], dtype=np.float32)


task = {"hero_class": "any", "last_floor": 3, "max_turns": 3000}
envs = make_vec_env("twelvedeep:Twelvedeep-v2", 32, seed=1, env_kwargs=task, wrapper_class=Menu)
model = PPO("MlpPolicy", envs, 2e-3, n_steps=64, batch_size=256, n_epochs=4, seed=1, verbose=1)
model.learn(int(sys.argv[2]) if len(sys.argv) > 2 else 300_000)  # ep_rew_mean is the mean score
model.save(sys.argv[1])
