"""Prints the steps a second of the vector environment, under random legal play with resets.

The time includes the choice of actions. A step that only starts the next episode is not counted.
The server backend starts a private server, unless $TWELVEDEEP_URL names one. The last line is for
programs.
"""

import argparse
import json
import time

import gymnasium
import numpy as np

from twelvedeep.gym import random_actions

# The first steps are the first to touch their memory.
WARM_UP_STEPS = 50


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--envs", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--max-episode-steps", type=int, default=1000)
    parser.add_argument("--id", default="Twelvedeep-v1")
    parser.add_argument("--backend", default="server")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--hero-class", default="fighter")
    options = parser.parse_args()

    envs = gymnasium.make_vec(
        options.id,
        options.envs,
        max_episode_steps=options.max_episode_steps,
        backend=options.backend,
        threads=options.threads,
        hero_class=options.hero_class,
    )
    generator = np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    for _ in range(WARM_UP_STEPS):
        info = envs.step(random_actions(info["action_mask"], generator))[4]
    began = time.perf_counter()
    steps = resets = over = 0
    while (elapsed := time.perf_counter() - began) < options.seconds:
        actions = random_actions(info["action_mask"], generator)
        _, _, terminated, truncated, info = envs.step(actions)
        steps += options.envs - over
        resets += over
        over = np.count_nonzero(terminated | truncated)
    envs.close()
    rate = round(steps / elapsed)
    print(f"{rate} steps/s ({options.envs} environments, {resets} resets)")
    print(json.dumps({"steps_per_second": rate}))


if __name__ == "__main__":
    main()
