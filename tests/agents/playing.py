"""Seeded play of vector environments, to be compared."""

import numpy as np
from gymnasium.utils.env_checker import data_equivalence


def choose(masks, generator):
    """One action in ten is any at all. The rest are legal, and tend forward, toward an end."""
    noise = generator.random(masks.shape)
    noise[:, 0] *= 3
    is_wild = generator.random(len(masks)) < 0.1
    return np.where(is_wild, noise.argmin(-1), (noise * masks).argmax(-1))


def run(envs, seed, steps):
    generator = np.random.default_rng(0)
    outcome = envs.reset(seed=seed)
    yield outcome
    for _ in range(steps):
        outcome = envs.step(choose(outcome[0]["action_mask"], generator))
        yield outcome


def same(first, second):
    return data_equivalence(first, second, exact=True)
