"""What the MCP tools mend in their arguments, what they refuse, and what they tell a model."""

import json
import re

from tests.server.harness import ServerTest

ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}")
WIZARD = {"class": "wizard", "seed": "7", "rules": 2}


class ToolTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.start()

    def request(self, method, **params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return self.server.call("POST", "/mcp", message).expect(200)["result"]

    def use(self, tool, arguments, fails=False):
        result = self.request("tools/call", name=tool, arguments=arguments)
        text = result["content"][0]["text"]
        self.assertEqual(result["isError"], fails, text)
        return text

    def new_game(self, arguments=WIZARD):
        return ID.search(self.use("new_game", arguments))[0]

    def replay(self, game):
        return self.server.call("GET", f"/games/{game}/replay").expect(200)


class Mending(ToolTest):
    def test_a_bent_option_makes_the_game_that_a_clean_one_does(self):
        cases = [
            ({"max_turns": 50}, [{"max_turns": each} for each in ("50", " 50 ", 50.0, "50.0")]),
            ({"max_turns": 50}, [{key: 50} for key in ("maxTurns", "Max-Turns", "MAX TURNS")]),
            ({"max_turns": 50}, [{"max_turns": 50, "maxTurns": each} for each in ("50", None)]),
            ({"dice_seed": "9"}, [{"dice_seed": each} for each in (9, 9.0, "9.0", " 9")]),
            ({"dice_seed": str(2**64 - 1)}, [{"diceSeed": str(2**64 - 1)}]),
            ({"dice_seed": str(2**60 + 1)}, [{"dice_seed": f"{2**60 + 1}.0"}]),
            ({"name": "7"}, [{"name": 7}, {"name": ["7"]}]),
            ({"name": "None"}, [{"Name": "None"}]),
            ({}, [{"sealed": each} for each in ("false", "False", 0, "0")]),
            ({}, [{"max_turns": each} for each in (None, "", "  ", [], "null", "None")]),
            ({}, [{"dice_seed": ""}, {"name": ""}, {"sealed": ""}, {"actions": []}]),
        ]
        for clean, bent in cases:
            expected = self.replay(self.new_game({**WIZARD, **clean}))
            for each in bent:
                with self.subTest(each):
                    self.assertEqual(self.replay(self.new_game({**WIZARD, **each})), expected)
        self.assertEqual(self.replay(self.new_game(json.dumps(WIZARD))), expected)

    def test_a_switch_may_be_quoted(self):
        for value in ("true", "TRUE", 1):
            game = self.new_game({"class": "rogue", "seed": "", "sealed": value})
            self.assertEqual(self.server.call("GET", f"/games/{game}").json["origin"], "sealed")

    def test_commands_come_in_any_wrapping(self):
        two = ["turn left", "wait"]
        for arguments, played in (
            ({"commands": two}, two),
            ({"commands": json.dumps(two), "command": ""}, two),
            ({"command": two}, two),
            ({"command": json.dumps(two), "commands": two}, two),
            ({"commands": "wait"}, ["wait"]),
            ({"command": "wait", "commands": ["wait"], "ifTurn": "0"}, ["wait"]),
            ({"command": "wait", "commands": "[]", "if_turn": "", "note": None}, ["wait"]),
        ):
            with self.subTest(arguments):
                game = self.new_game()
                self.assertNotIn("Ignored", self.use("act", {"game_id": game, **arguments}))
                self.assertEqual(self.replay(game)["actions"], played)

    def test_every_tool_names_what_it_ignored_and_its_schema_allows_that(self):
        card = ID.search(self.use("open_scorecard", {"challenge": "sprint", "agent": 1.5}))[0]
        values = {"class": "rogue", "game": self.new_game(), "scorecard": card}
        values |= {"challenge": "sprint", "agent": "a"}
        for tool in self.request("tools/list")["tools"]:
            with self.subTest(tool["name"]):
                schema = tool["inputSchema"]
                self.assertNotIn("additionalProperties", schema)
                arguments = dict.fromkeys(schema["properties"], "")
                arguments |= {key: values[key] for key in schema["required"]}
                arguments |= {"command": "wait"} if tool["name"] == "act" else {}
                text = self.use(tool["name"], {**arguments, "toolCallId": {"a": 1}, "a\nb": 2})
                self.assertRegex(text, r"\nIgnored[^\n]*: 'toolCallId', 'a\?b'\.\n\Z")

    def test_what_is_in_doubt_is_refused_and_nothing_is_done(self):
        game = self.new_game()
        rogue, wait = {"class": "rogue"}, {"game": game, "command": "wait"}
        for tool, arguments, mention in (
            ("new_game", {**rogue, "sed": 7}, "Did you mean 'seed'"),
            ("new_game", {**rogue, "max_turn": 7}, "Did you mean 'max_turns'"),
            ("new_game", {**rogue, "last_flour": 3}, "Did you mean 'last_floor'"),
            ("new_game", {**rogue, "seealed": True}, "Did you mean 'sealed'"),
            ("new_game", {**rogue, "actions": ["wait"]}, "play with act"),
            ("new_game", {**rogue, "seed": 1, "Seed": 2}, "given twice"),
            ("new_game", {**rogue, "seed": 2**60}, "nothing rounds it"),
            ("new_game", {**rogue, "max_turns": "50.5"}, "whole number"),
            ("new_game", {**rogue, "max_turns": True}, "whole number"),
            ("new_game", {**rogue, "sealed": "maybe"}, "true or false"),
            ("new_game", {"hero": "rogue"}, "'class' is required"),
            ("new_game", "rogue", "must be an object"),
            ("act", {**wait, "if_trun": 5}, "Did you mean 'if_turn'"),
            ("act", {**wait, "if_turn": "5"}, "stale_turn"),
            ("act", {**wait, "target": 3}, "in the command"),
            ("act", {**wait, "commands": ["search"]}, "not both"),
            ("act", {**wait, "detail": "all"}, "full, brief"),
            ("act", {**wait, "note": "x" * 2001}, "Shorten"),
            ("act", {"game": game, "commands": ["wait", "dance"]}, "commands[1]"),
            ("act", {"game": game, "command": ""}, "'command' is required"),
        ):
            with self.subTest(arguments):
                self.assertIn(mention, self.use(tool, arguments, fails=True))
        games = self.server.call("GET", "/games").json["games"]
        self.assertEqual([(each["id"], each["turn"]) for each in games], [(game, 0)])

    def test_a_near_miss_is_only_named_where_its_loss_does_no_harm(self):
        game = self.new_game()
        self.assertIn("'sed'", self.use("new_game", {**WIZARD, "sed": 8}))
        self.assertIn("'mote'", self.use("act", {"game": game, "command": "wait", "mote": "a"}))
        self.assertIn("'game'", self.use("rules", {"game": game}))

    def test_http_stays_strict(self):
        for more in ({"max_turns": "50"}, {"seed": ""}, {"maxTurns": 50}, {"toolCallId": "a"}):
            self.server.call("POST", "/games", {"class": "rogue", **more}).expect(400)


class Telling(ToolTest):
    def test_a_note_is_kept_with_the_first_turn(self):
        game = self.new_game()
        self.use("act", {"game": game, "commands": ["wait", "wait"], "note": "Let it come."})
        frames = self.server.call("GET", f"/games/{game}/frames").json["frames"]
        self.assertEqual([frame["note"] for frame in frames], [None, "Let it come.", None])

    def test_act_is_brief_unless_it_is_asked_for_all(self):
        for more, query in (({}, "brief"), ({"detail": ""}, "brief"), ({"detail": "Full"}, "full")):
            for command, fails in (("explore", False), ("cast fireball", True)):
                ours, twin = self.new_game(), self.new_game()
                text = self.use("act", {"game": ours, "command": command, **more}, fails)
                path = f"/games/{twin}/actions?format=text&detail={query}"
                theirs = self.server.call("POST", path, {"command": command}).body.decode()
                self.assertEqual(text, theirs.replace(twin, ours))
        self.assertIn("Map (", self.use("look", {"game": ours}))

    def test_rules_takes_a_name(self):
        self.assertRegex(self.use("rules", {"name": "GIANT rat"}), r"\AMonster giant_rat \(")
        self.use("rules", {"name": "intents", "rules": "1"}, fails=True)

    def test_the_instructions_are_short_and_true_to_the_rules(self):
        text = self.request("initialize", protocolVersion="2025-11-25")["instructions"]
        self.assertLess(len(text.split()), 600)
        rules = self.server.call("GET", "/rules?rules=2").json
        tools = self.request("tools/list")["tools"]
        commands = {action["type"] for action in rules["actions"]}
        known = commands | {tool["name"] for tool in tools}
        known |= {key for tool in tools for key in tool["inputSchema"]["properties"]}
        named = {quoted.split()[0] for quoted in re.findall("`(.*?)`", text)}
        self.assertEqual(named - known, set())
        self.assertEqual(commands - named, {"search", "unequip", "drop"})
        score = next(each["description"] for each in rules["topics"] if each["name"] == "Score")
        self.assertIn(score[: score.index(", and 1 for each XP")], text)
        self.assertIn(score[score.index("A victory adds") :], text)

    def test_a_challenge_says_how_many_games_it_has(self):
        tools = {tool["name"]: tool for tool in self.request("tools/list")["tools"]}
        text = tools["open_scorecard"]["inputSchema"]["properties"]["challenge"]["description"]
        for terms in self.server.call("GET", "/challenges").json["challenges"]:
            games = terms["games_per_class"] * len(terms["classes"])
            self.assertIn(f"{terms['name']} ({games} games", text)

    def test_the_list_of_tools_is_short(self):
        self.assertLess(len(json.dumps(self.request("tools/list"), separators=",:")), 6000)
