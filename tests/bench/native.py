"""The vector environment in Python, against the same work in C and through a server.

Usage: python -m tests.bench.native PYTHON, for a Python that has Gymnasium and the package.
"""

import json
import subprocess
import sys
from statistics import median

from tests.bench.engine import run
from tests.bench.figures import finish, show

# On a shared host a neighbour can halve a rate for seconds, so each is its best of many rounds.
ROUNDS = 12
RUNS = {
    "256": ("--envs", 256),
    "256, two threads": ("--envs", 256, "--threads", 2),
    "4,096": ("--envs", 4096),
    "256, server backend": ("--envs", 256, "--backend", "server"),
    "v2, 256": ("--envs", 256, "--id", "Twelvedeep-v2"),
    "v2, 256, two threads": ("--envs", 256, "--id", "Twelvedeep-v2", "--threads", 2),
}
# Each rate, what it is set against, and the least ratio.
TARGETS = [
    ("256", "C", 0.7),
    ("256", "256, server backend", 6),
    ("256, two threads", "256", 1.4),
    ("4,096", "256", 0.6),
]


def measure(python, arguments):
    usual = ("--backend", "native", "--hero-class", "any", "--max-episode-steps", 100_000)
    command = [python, "tests/agents/bench_vector.py", *usual, "--seconds", 0.7, *arguments]
    output = subprocess.check_output([str(each) for each in command], text=True)
    return json.loads(output.splitlines()[-1])["steps_per_second"]


def measure_round(python):
    rates = {"C": 1e9 / run("observe", 800_000, 1)[0]["nanoseconds"]}
    return rates | {name: measure(python, arguments) for name, arguments in RUNS.items()}


def main(python):
    rounds = [measure_round(python) for _ in range(ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in rounds[0]}
    usual = {name: median(rates[name] for rates in rounds) for name in rounds[0]}
    for name in best:
        show(f"{name} (median {usual[name]:,.0f})", best[name], "steps/s")
    for name, base, least in TARGETS:
        what = f"{name} against {base} (of medians {usual[name] / usual[base]:.2f})"
        show(what, best[name] / best[base], at_least=least)
    finish()


if __name__ == "__main__":
    main(sys.argv[1])
