"""Writes the PostgreSQL fixture of the server's own version: make fixtures-postgres

Each version's folder holds a dump, and expected.json: what the server said of the games in it.
"""

import json
import random
from pathlib import Path

from tests.cluster.harness import dump, postgres
from tests.fixtures.write import play_first_life, play_second_life, without_prose
from tests.server.harness import Server, long_replay

FOLDER = Path("tests/cluster/fixtures")


def describe(server):
    return [
        {
            "listing": listing,
            "state": without_prose(server.state(listing["id"])),
            "replay": server.call("GET", f"/games/{listing['id']}/replay").expect(200),
        }
        for listing in server.call("GET", "/games").expect(200)["games"]
    ]


def main():
    dice = random.Random(0)
    db = postgres().new_database()
    with Server(db) as server:
        play_second_life(server, play_first_life(server, dice), dice)
        with_chunks_and_tail = server.create(long_replay(250))
        for _ in range(10):
            server.act(with_chunks_and_tail, "wait").expect(200)
        folder = FOLDER / server.call("GET", "/").expect(200)["version"]
        folder.mkdir(parents=True, exist_ok=True)
        text = json.dumps(describe(server), ensure_ascii=False, separators=(",", ":"))
    (folder / "expected.json").write_text(text + "\n", encoding="utf-8")
    (folder / "dump.sql").write_text(dump(db), encoding="utf-8")
    print(f"wrote {folder}")


if __name__ == "__main__":
    main()
