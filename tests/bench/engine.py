"""The engine's cost in instructions, by callgrind, and in time."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from tests.bench.figures import BUILD, finish, show

# The most instructions for a step of random play, for one with its record, and for a step of the
# golden wins, by rules. Of rules 1, the first and the last are 5% above release 1.0.0's 5,988 and
# 10,766.
STEP_TARGETS = {1: (6287, 7400, 11_304), 2: (7000, 16_000, 12_000)}


def run(*arguments, prefix=()):
    command = [*prefix, BUILD / "tests/bench/engine", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return json.loads(done.stdout), done.stderr


def instructions(*arguments):
    with tempfile.NamedTemporaryFile() as profile:
        flags = [
            "--tool=callgrind",
            "--toggle-collect=measure*",
            f"--callgrind-out-file={profile.name}",
        ]
        figures, log = run(*arguments, prefix=["valgrind", *flags])
    return int(re.search(r"Collected : (\d+)", log)[1]) / figures["count"]


def show_rules(rules, random_target, observed_target, golden_target):
    wins = sorted(Path(f"tests/golden/rules-{rules}").glob("*-win.json"))
    for what, arguments, target in [
        ("step, random play with resets", ("random", 300_000, rules), random_target),
        ("step, with its record and mask", ("observe", 300_000, rules), observed_target),
        ("step, replaying the golden wins", ("replay", *wins), golden_target),
        ("new game", ("new", 1000, rules), 400_000),
    ]:
        show(f"rules {rules}: {what}", instructions(*arguments), "instructions", at_most=target)
    for what, workload in [("with resets", "random"), ("with records and masks", "observe")]:
        rate = 1e9 / run(workload, 3_000_000, rules)[0]["nanoseconds"]
        show(f"rules {rules}: random play {what}", rate, "steps/s")


def main():
    for rules, targets in STEP_TARGETS.items():
        show_rules(rules, *targets)
    copies = run("copy", 1_000_000, max(STEP_TARGETS))[0]
    show("size of a game", copies["game_bytes"], "bytes", at_most=16_383)
    show("copy of a game", copies["nanoseconds"], "ns")
    finish()


if __name__ == "__main__":
    main()
