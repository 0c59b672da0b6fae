"""Prints the steps a second of the vector environment, under random legal play with resets.

The time includes the choice of actions. A step that only starts the next episode is not counted.
It starts a private server, unless $TWELVEDEEP_URL names one.
"""

import argparse
import time

import gymnasium
import numpy as np

import twelvedeep  # noqa: F401 (registers the environment)


def choose(masks, generator):
    """One legal action in each row; any action where the game has ended."""
    return (generator.integers(1, 1 << 16, masks.shape, np.uint16) * masks.view(np.uint8)).argmax(1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--envs", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--max-episode-steps", type=int, default=1000)
    options = parser.parse_args()

    envs = gymnasium.make_vec(
        "Twelvedeep-v1", options.envs, max_episode_steps=options.max_episode_steps
    )
    generator = np.random.default_rng(0)
    began = time.perf_counter()
    observations, _ = envs.reset(seed=0)
    steps = resets = over = 0
    while (elapsed := time.perf_counter() - began) < options.seconds:
        actions = choose(observations["action_mask"], generator)
        observations, _, terminated, truncated, _ = envs.step(actions)
        steps += options.envs - over
        resets += over
        over = np.count_nonzero(terminated | truncated)
    envs.close()
    print(f"{steps / elapsed:.0f} steps/s ({options.envs} environments, {resets} resets)")


if __name__ == "__main__":
    main()
