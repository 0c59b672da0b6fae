"""The server against a bare libmicrohttpd. Runs alternate, and each figure is their median."""

import json
import subprocess
import sys
import tempfile
from statistics import mean, median

from tests.bench import load
from tests.bench.figures import finish, show
from tests.server.harness import Server


def reply_bytes(server, games):
    with server.connect() as client:
        replies = [client.call("POST", path, body) for path, body in load.single_actions(games)]
    return round(mean(len(reply.body) for reply in replies if reply.status == 200))


def vector_steps_per_second(python):
    output = subprocess.check_output([python, "tests/agents/bench_vector.py"], text=True)
    return json.loads(output.splitlines()[-1])["steps_per_second"]


def main(gymnasium_python):
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/games.db") as server:
        transient = load.make_games(
            server, load.explored_floors(), load.ACTIVE_GAMES, persist=False
        )
        stored = load.make_games(server, load.explored_floors(), load.ACTIVE_GAMES, persist=True)
        size = reply_bytes(server, transient)
        load.load_server(server, load.single_actions(stored))  # fills the journal
        with load.baseline_server(size) as baseline:
            rounds = [
                (
                    load.load_baseline(baseline, load.single_actions(transient)),
                    load.load_server(server, load.single_actions(transient)),
                    load.load_server(server, load.single_actions(stored)),
                    load.load_server(server, load.batches(transient, 256)),
                    vector_steps_per_second(gymnasium_python),
                )
                for _ in range(load.ROUNDS)
            ]
    bare, in_memory, on_disk, batched, vector = zip(*rounds, strict=True)
    bare = median(bare)
    show("mean reply", size, "bytes")
    show("baseline", bare, "requests/s")
    for what, rate, target in (
        ("full state, persist: false", median(run.steps_per_second for run in in_memory), 0.40),
        ("full state, stored", median(run.steps_per_second for run in on_disk), 0.25),
        ("/batch of 256, ?fields=", median(run.steps_per_second for run in batched), 2),
        ("Gymnasium, 64 environments", median(vector), 0.5),
    ):
        show(what, rate, "steps/s")
        show(f"{what}, against the baseline", rate / bare, at_least=target)
    show("full state, stored, p99", median(run.p99_ms for run in on_disk), "ms", at_most=20)
    finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
