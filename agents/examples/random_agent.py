"""Random legal play in 16 Gymnasium environments: the loop into which a learner goes."""

import gymnasium
import numpy as np

from twelvedeep.gym import random_actions

envs = gymnasium.make_vec("Twelvedeep-v2", 16, hero_class="wizard", max_episode_steps=500)
generator = np.random.default_rng(0)
observations, info = envs.reset(seed=0)
reward = episodes = 0
for _ in range(2000):
    actions = random_actions(info["action_mask"], generator)
    observations, rewards, terminated, truncated, info = envs.step(actions)
    reward += rewards.sum()
    episodes += (terminated | truncated).sum()
envs.close()
print(f"{episodes} episodes ended, with {reward:.0f} points in all")
