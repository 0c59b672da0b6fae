"""Measures the time to start as the database grows: python3 -m tests.soak.startup"""

import sqlite3
import tempfile
import time
from contextlib import closing

from tests.server.harness import Server

# Copies of the first game, each with its own serial and id.
FILL = """
    WITH RECURSIVE numbers(n) AS (SELECT ?1 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ?2)
    INSERT INTO games
    SELECT n, printf('%08x-0000-4000-8000-000000000000', n), owner, name, class, seed, dice_seed,
        max_turns, rules, status, turn, level, floor, score
    FROM numbers, (SELECT * FROM games ORDER BY serial DESC LIMIT 1)
"""


def time_to_first_list(db):
    began = time.monotonic()
    with Server(db) as server:
        assert len(server.call("GET", "/games").expect(200)["games"]) == 50
        assert server.call("GET", "/games?status=victory").expect(200)["games"] == []
        return 1000 * (time.monotonic() - began)


def main():
    with tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/games.db"
        with Server(db) as server:
            server.create()
        times = []
        for had, count in [(1, 1000), (1000, 1000000)]:
            with closing(sqlite3.connect(db)) as connection, connection:
                connection.execute(FILL, (had, count))
            times.append(min(time_to_first_list(db) for _ in range(5)))
            print(f"startup: {count} stored games, {times[-1]:.0f} ms to start and list")
    assert times[1] < 2 * times[0] + 10


if __name__ == "__main__":
    main()
