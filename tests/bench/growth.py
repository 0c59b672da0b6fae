"""Memory for each game, and whether an action costs more as games, turns and storage grow.

The cost is the server's CPU time for one accepted action. Two servers are loaded in turn."""

import contextlib
import json
import tempfile
from statistics import median

from tests.bench import load
from tests.bench.figures import GOLDEN_WINS, finish, show
from tests.server.harness import Server, long_replay


@contextlib.contextmanager
def fresh_server():
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/games.db") as server:
        yield server


def golden_openings(turns):
    replays = [json.loads(path.read_text()) for path in GOLDEN_WINS]
    return [{**r, "actions": r["actions"][:turns], "checksum": None} for r in replays]


def compare(what, prepare, small, large):
    """`prepare` fills a server to a size, and returns the games to play."""
    with fresh_server() as first, fresh_server() as second:
        loads = [
            (s, load.single_actions(prepare(s, n))) for s, n in ((first, small), (second, large))
        ]
        rounds = [[load.load_server(*each).cpu_microseconds for each in loads] for _ in range(6)]
    ratio = median(after / before for before, after in rounds[1:])
    show(f"cost of an action, {what}: {large:,} against {small:,}", ratio, at_most=1.2)


def at_turn(server, turn):
    replay = long_replay(50_000)
    replay = {**replay, "actions": replay["actions"][:turn]}
    return load.make_games(server, [replay], load.ACTIVE_GAMES, persist=True)


def among_games(server, count):
    before = server.resident_kib()
    load.make_games(server, golden_openings(1000), count - load.ACTIVE_GAMES, persist=False)
    if count > 10_000:
        each = (server.resident_kib() - before) / (count - load.ACTIVE_GAMES)
        show("resident memory, 100,000 games of 1,000 turns", each, "KiB a game", at_most=24)
    return load.make_games(server, load.explored_floors(), load.ACTIVE_GAMES, persist=False)


def among_stored_turns(server, turns):
    load.make_games(server, golden_openings(5000), turns // 5000, persist=True)
    return load.make_games(server, load.explored_floors(), load.ACTIVE_GAMES, persist=True)


def main():
    compare("turn", at_turn, 50, 50_000)
    compare("games", among_games, 10_000, 100_000)
    compare("stored", among_stored_turns, 10_000_000, 100_000_000)
    finish()


if __name__ == "__main__":
    main()
