"""What every version has stored or exported still opens, whole."""

import json
import shutil

from tests.fixtures.write import FOLDER, without_prose
from tests.server.harness import ServerTest


class Fixtures(ServerTest):
    def assert_holds(self, found, expected, place):
        """A later version may add fields."""
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assert_holds(found[key], value, f"{place}.{key}")
        elif isinstance(expected, list):
            self.assertEqual(len(found), len(expected), place)
            for index, value in enumerate(expected):
                self.assert_holds(found[index], value, f"{place}[{index}]")
        else:
            self.assertEqual(found, expected, place)

    def check_game(self, server, folder, name, game):
        self.assert_holds(without_prose(server.state(game["id"])), game["state"], name)
        replay = json.loads((folder / f"{name}.replay.json").read_bytes())
        self.assert_holds(server.call("GET", f"/games/{game['id']}/replay").json, replay, name)
        imported = server.create(replay, persist=False)
        self.assertEqual(server.state(imported), server.state(game["id"]))

    def test_each_versions_database_and_replays_give_the_games_that_it_had(self):
        folders = [path.parent for path in FOLDER.glob("*/games.db")]
        self.assertTrue(folders)
        for folder in folders:
            expected = json.loads((folder / "expected.json").read_bytes())
            shutil.copy(folder / "games.db", self.db)
            for life in ("as it was written", "after this version has had it"):
                with self.subTest(version=folder.name, life=life), self.start() as server:
                    listed = server.call("GET", "/games").expect(200)["games"]
                    self.assert_holds(listed, expected["list"], "list")
                    for name, game in expected["games"].items():
                        self.check_game(server, folder, name, game)
