"""Commands of several turns, and lists, as a caller meets them."""

import random

from tests.server.harness import ServerTest, long_replay

LINES = ["fight", "fight", "take", "explore", "explore", "descend", "hold", "rest short", "wait"]


class Commands(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.start()
        self.game = self.server.create(long_replay(0))

    def send(self, body, query="", game=None):
        return self.server.call("POST", f"/games/{game or self.game}/actions{query}", body)

    def test_a_game_played_with_them_equals_its_replay_and_outlives_a_crash(self):
        chance = random.Random(16)
        states, stops = {}, set()
        for rules in (1, 2):
            for hero in ("fighter", "rogue", "cleric", "wizard"):
                game = self.server.create({"class": hero, "seed": 7, "rules": rules})
                for _ in range(80):
                    lines = chance.choices(LINES, k=chance.randint(1, 4))
                    body = {"commands": lines} if len(lines) > 1 else {"command": lines[0]}
                    stops.add(self.send(body, "?fields=", game).json.get("stopped"))
                replay = self.server.call("GET", f"/games/{game}/replay").json
                states[game] = self.server.state(game)
                self.assertEqual(len(replay["actions"]), states[game]["turn"])
                self.assertEqual(self.server.state(self.server.create(replay)), states[game])
        self.assertLessEqual({"done", "monster", "intent", "hurt", "refused", "limit"}, stops)
        self.server.kill()
        again = self.start()
        self.assertEqual({game: again.state(game) for game in states}, states)

    def test_a_list_counts_what_it_played(self):
        lines = ["Wait\r\n", {"type": "turn", "direction": "left"}, {"command": "wait"}]
        reply = self.send({"commands": lines, "if_turn": 0}).expect(200)
        self.assertEqual((reply["stopped"], reply["played"]), ("done", 3))
        self.assertEqual(reply["state"]["turn"], 3)
        self.assertNotIn("refusal", reply)
        self.assertEqual(self.send({"commands": lines, "if_turn": 0}).error, (409, "stale_turn"))

    def test_a_later_refusal_is_part_of_the_reply_and_a_first_is_an_error(self):
        reply = self.send({"commands": ["wait", "fight", "wait"]}).expect(200)
        self.assertEqual((reply["stopped"], reply["played"]), ("refused", 1))
        self.assertEqual(reply["refusal"], self.send({"commands": ["fight"]}).json["error"])
        self.assertEqual(reply["refusal"]["code"], "no_target")
        self.assertEqual(self.server.state(self.game)["turn"], 1)

    def test_a_list_that_cannot_be_read_plays_nothing(self):
        for body, cause in [
            ({"commands": ["wait", "dance"]}, "commands[1]"),
            ({"commands": ["wait"] * 33}, "at most 32"),
            ({"commands": []}, "1 to 32"),
            ({"commands": "wait"}, "an array"),
            ({"commands": ["wait"], "command": "wait"}, "'command'"),
            ({"commands": [{"command": "wait", "if_turn": 0}]}, "if_turn"),
            ({"commands": [{"commands": ["wait"]}]}, "commands[0]"),
        ]:
            with self.subTest(body):
                self.assertIn(cause, self.send(body).expect(400)["error"]["message"])
        self.assertEqual(self.server.state(self.game)["turn"], 0)
        self.assertEqual(self.send({"commands": ["wait"] * 32}).json["played"], 32)

    def test_a_step_of_a_batch_may_be_a_list(self):
        step = {"game": self.game, "action": {"commands": ["wait", "use mace"]}}
        results = self.server.call("POST", "/batch", {"steps": [step, step]}).json["results"]
        self.assertEqual([each["refusal"]["code"] for each in results], ["no_item"] * 2)
        self.assertEqual(results[1]["state"]["turn"], 2)

    def test_a_list_does_not_leave_a_floor_that_it_has_half_explored(self):
        stops = set()
        for seed in range(20):
            game = self.server.create({"class": "fighter", "seed": seed, "rules": 2})
            reply = self.send({"commands": ["explore", "descend"]}, "?fields=", game).json
            stops.add((reply.get("stopped"), reply.get("played")))
        self.assertIn(("find", 1), stops)
        self.assertNotIn(("refused", 1), stops)

    def test_a_replay_takes_only_plain_actions(self):
        for line in ("fight", "drop potion_of_healing"):
            answer = self.server.call("POST", "/games", {**long_replay(0), "actions": [line]})
            self.assertEqual(answer.error, (422, "invalid_replay"))
