"""Trains the PPO example with three seeds, scores it beside the bots, and draws its curves.

Usage: python -m tests.bench.learning PICTURE.svg [FLAGS OF ppo.py]
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

import matplotlib.pyplot as plt
import numpy as np
import torch

from agents.examples.learning import ppo
from tests.bench.figures import BUILD, finish, show, show_table
from twelvedeep.gym import TwelvedeepVectorEnvV2

TRAINING_SEEDS = (1, 2, 3)
FIRST_SEED, SEED_COUNT = 9_000_000, 200  # never used for tuning
STUDENTS_T = 1.972  # for 95%, with 199 degrees of freedom
CLASSES = ("fighter", "rogue", "cleric", "wizard")
TERMS = {"last_floor": 3, "max_turns": 3000}
BOTS = ("reference", "naive", "random")


def play_bot(policy):
    terms = [f"--{name.replace('_', '-')}={value}" for name, value in TERMS.items()]
    command = [BUILD / "twelvedeep-bot", "--json", "--rules=2", "--class=all", *terms]
    command += [f"--policy={policy}", f"--seed={FIRST_SEED}", f"--games={SEED_COUNT}"]
    games = map(json.loads, subprocess.check_output(command).splitlines())
    return [(g["class"], int(g["seed"]), g["score"], g["status"] == "victory") for g in games]


def play_checkpoint(path):
    envs = TwelvedeepVectorEnvV2(SEED_COUNT, **TERMS)
    policy = ppo.load_policy(path, envs.layout)
    torch.manual_seed(0)
    games = []
    for hero_class in CLASSES:
        seen, _ = envs.reset(seed=FIRST_SEED, options={"hero_class": hero_class})
        is_first_game = np.ones(SEED_COUNT, bool)
        while is_first_game.any():
            seen, _, terminated, truncated, info = envs.step(policy.act(seen))
            ended = is_first_game & (terminated | truncated)
            columns = (info[name][ended].tolist() for name in ("seed", "score", "victory"))
            games += [(hero_class, *game) for game in zip(*columns, strict=True)]
            is_first_game &= ~ended
    return games


def score(games):
    """Give the mean and half its interval. A seed's games share a dungeon, so they count as one."""
    seeds = range(FIRST_SEED, FIRST_SEED + SEED_COUNT)
    assert sorted(game[:2] for game in games) == sorted((c, s) for c in CLASSES for s in seeds)
    means = [fmean(points for _, each, points, _ in games if each == seed) for seed in seeds]
    return fmean(means), STUDENTS_T * stdev(means) / SEED_COUNT**0.5


def describe(name, games):
    mean, margin = score(games)
    wins = fmean(has_won for *_, has_won in games)
    by_class = (fmean(game[2] for game in games if game[0] == each) for each in CLASSES)
    interval = f"{mean - margin:,.0f} to {mean + margin:,.0f}"
    return [name, f"{mean:,.0f}", interval, f"{wins:.0%}", *(f"{each:,.0f}" for each in by_class)]


def draw(picture, curves, baselines):
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "twelvedeep"})
    plt.rcParams["font.sans-serif"] = ["DejaVu Sans", "Arial"]
    figure, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
    for seed, curve in curves.items():
        steps, scores = np.array(curve[:: 1 + len(curve) // 150]).T
        axes.plot(steps / 1e6, scores, linewidth=1.2, label=f"PPO, seed {seed}")
    for name, mean in baselines.items():
        axes.axhline(mean, color="0.35", linestyle="--", linewidth=0.9)
        axes.text(1.01, mean, name, transform=axes.get_yaxis_transform(), va="center")
    axes.set(xlabel="millions of steps", ylabel="mean score on floors 1 to 3", xlim=0)
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="center right", frameon=False)
    figure.savefig(picture, metadata={"Date": None, "Creator": None})


def main(picture, *flags):
    bots = {name: play_bot(name) for name in BOTS}
    baselines = {name: score(games)[0] for name, games in bots.items()}
    rows, curves = [], {}
    for seed in TRAINING_SEEDS:
        with TemporaryDirectory() as folder:
            path, start = Path(folder, "policy.pt"), time.monotonic()
            subprocess.check_call([sys.executable, ppo.__file__, path, f"--seed={seed}", *flags])
            show(f"seed {seed}: training", (time.monotonic() - start) / 60, "minutes", at_most=20)
            curves[seed] = torch.load(path, weights_only=True)["curve"]
            games = play_checkpoint(path)
        (mean, margin), naive = score(games), round(sum(score(bots["naive"])))
        show(f"seed {seed}: its interval's foot, and naive's top", mean - margin, at_least=naive)
        rows.append(describe(f"PPO, seed {seed}", games))
    rows += [describe(f"`{name}`", games) for name, games in bots.items()]
    show_table(["policy", "mean score", "95% interval", "wins", *CLASSES], rows)
    draw(picture, curves, baselines)
    finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
