"""The engine's cost in instructions, by callgrind, and in time."""

import json
import re
import subprocess
import tempfile

from tests.bench.figures import BUILD, GOLDEN_WINS, finish, show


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


def main():
    unit = "instructions"
    show("step, random play with resets", instructions("random", 300_000), unit, at_most=7000)
    show(
        "step, replaying the golden wins",
        instructions("replay", *GOLDEN_WINS),
        unit,
        at_most=12_000,
    )
    show("new game", instructions("new", 1000), unit, at_most=400_000)
    show("random play with resets", 1e9 / run("random", 3_000_000)[0]["nanoseconds"], "steps/s")
    copies = run("copy", 1_000_000)[0]
    show("size of a game", copies["game_bytes"], "bytes", at_most=16_383)
    show("copy of a game", copies["nanoseconds"], "ns")
    finish()


if __name__ == "__main__":
    main()
