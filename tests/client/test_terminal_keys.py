"""The keys that save work, and those that are held back, in the real program."""

import re

from rig import Rig, golden, in_every_setting

# Rules 1 are fixed, and so are the dungeons of these.
WIZARD_SEED = "42"
FIGHTER_SEED = "17195585184494166297"
ROGUE_SEED = "5655623651786046908"
# By rules: turns of the fighter's recorded win.
NEAR_LOOT = {1: 84, 2: 51}
FACING_A_TRAP = {1: 1728, 2: 1300}


def first_turn(replay, pattern):
    return next(i for i, line in enumerate(replay["actions"]) if re.match(pattern, line))


class Keys(Rig):
    def setUp(self):
        super().setUp()
        self.serve()

    def play(self, key):
        turn = self.turn()
        self.press(key)
        self.until(lambda: self.turn() != turn, f"{key} to play")

    def newest_game(self):
        return self.call("GET", "/games")["games"][0]["id"]

    def state(self, game):
        return self.call("GET", f"/games/{game}")["state"]

    def actions(self, game):
        return self.call("GET", f"/games/{game}/replay")["actions"]

    def foresee(self, game, command):
        """Gives all the actions that the game would have after a command."""
        fork = self.call("POST", f"/games/{game}/forks", {})["id"]
        self.call("POST", f"/games/{fork}/actions", {"command": command})
        return self.actions(fork)

    def assert_plays(self, game, key, command):
        expected = self.foresee(game, command)
        self.play(key)
        self.assertEqual(self.actions(game), expected)

    def turns_until_hurt(self, game, command):
        fork = self.call("POST", f"/games/{game}/forks", {})
        before = after = fork["state"]
        while after["player"]["hp"] == before["player"]["hp"]:
            after = self.call("POST", f"/games/{fork['id']}/actions", {"command": command})["state"]
        return after["turn"] - before["turn"]

    def first_chance(self, replay, spell):
        """Gives the first turn at which a recorded hero could cast a spell."""
        game = self.call("POST", "/games", replay | {"actions": []})["id"]
        for action in replay["actions"]:
            state = self.call("POST", f"/games/{game}/actions", {"command": action})["state"]
            if any(legal.get("spell") == spell for legal in state["legal_actions"]):
                return state["turn"]
        return self.fail(f"no chance to cast {spell}")

    def hold(self, key):
        """Leaves 15 presses waiting, and returns once they are all dealt with."""
        self.press(*key * 15)
        self.until(
            lambda: self.press("j", "c") or "Constitution" in self.screen(), "the keys to end"
        )
        self.close_overlay()

    def map_panel(self):
        lines = self.screen().splitlines()
        top = next(i for i, line in enumerate(lines) if i > 0 and line[0] in "├+")
        return "\n".join(re.split("[│|]", line)[1] for line in lines[top + 1 : -1])

    @in_every_setting
    def test_hints_questions_the_legend_and_exploring(self, setting):
        self.launch_in(setting, "--class", "fighter", "--seed", "3", "--rules", str(setting.rules))
        self.see("Turn 0 ")
        game = self.newest_game()
        self.press("-l", "цфвы")
        self.see("keyboard layout")
        self.press("q")
        self.see("Are you sure?" if setting.rules == 1 else "would restore nothing")
        self.press(*["q", "n"] * (setting.rules == 1), "?", "Tab")
        self.see("In its blast")
        self.click("Esc close")
        self.see("? help")
        self.assertEqual(self.actions(game), [])
        self.press("m")
        self.see("You are here")
        self.close_overlay()
        self.play("O")
        self.assertEqual(self.screen().isascii(), setting.ascii)

    @in_every_setting
    def test_damage_drops_waiting_keys(self, setting):
        replay = golden(setting.rules, "fighter-win")
        turn = first_turn(replay, "attack")
        most = self.turns_until_hurt(self.resume(setting, replay, turn), "search")
        self.hold("x")
        self.assertIn(self.turn() - turn, range(1, most + 1))

    @in_every_setting
    def test_a_blast_is_aimed_and_a_fight_takes_one_key(self, setting):
        replay = golden(setting.rules, "wizard-win")
        game = self.resume(setting, replay, self.first_chance(replay, "sleep"))
        self.assertIn(": :", self.map_panel())
        self.press("b")
        self.see("Spellbook")
        self.click("Sleep")
        self.until(lambda: "**" in self.map_panel(), "the blast")
        self.press("Enter")
        self.see("Tab next target")
        self.close_overlay()
        foe = self.state(game)["monsters"][0]
        self.click(foe["name"])
        self.assert_plays(game, "Enter", f"fight {foe['id']}")

    @in_every_setting
    def test_holding_a_click_on_the_map_and_descending(self, setting):
        replay = golden(setting.rules, "fighter-short" if setting.rules > 1 else "fighter-win")
        whole = self.call("POST", "/games", replay)["id"]
        log = self.call("GET", f"/games/{whole}/log?limit=1000")["entries"]
        turn = [entry["turn"] for entry in log if entry["type"] == "floor"][1] - 3
        game = self.resume(setting, replay, turn)
        self.assert_plays(game, "h", "hold")
        expected = self.foresee(game, "travel stairs")
        self.click(">>")
        self.see(f"Turn {len(expected)} ")
        self.assertEqual(self.actions(game), expected)
        floor = self.state(game)["floor"]
        self.press("n", "y")
        self.see(f"Floor {floor + 1} ")

    @in_every_setting
    def test_one_key_takes_the_loot_and_a_known_trap_asks_first(self, setting):
        replay = golden(setting.rules, "fighter-win")
        game = self.resume(setting, replay, NEAR_LOOT[setting.rules])
        before = self.state(game)["items"]
        self.play("v" if setting.ascii else "o")
        after = self.state(game)["items"]
        self.assertGreaterEqual(sum(item not in after for item in before), 2)

        turn = FACING_A_TRAP[setting.rules]
        game = self.resume(setting, replay, turn)
        self.press("w", "w")
        self.see("There is a trap")
        self.play("y")
        self.assertEqual(self.actions(game)[turn:], ["move forward"])

    def explore(self, hero_class, seed, times):
        """Shows a game after the API's own `explore`, which is all that O did in 1.0.0."""
        game = self.call("POST", "/games", {"class": hero_class, "seed": seed})["id"]
        for _ in range(times):
            self.call("POST", f"/games/{game}/actions", {"command": "explore"})
        self.launch("--server", self.url, "--resume", game)
        self.see("? help")
        return game

    def test_a_wizard_who_holds_x_lives(self):
        game = self.explore("wizard", WIZARD_SEED, 2)
        self.hold("x")
        self.assertEqual(self.state(game)["status"], "playing")
        self.assertLess(self.actions(game).count("search"), 10)

    def test_o_and_v_take_the_loot(self):
        game = self.explore("fighter", FIGHTER_SEED, 0)
        self.play("o")
        self.press("v", "j", "v", "j", "v", "j", "v")
        self.hold("j")
        self.assertGreater(len(self.state(game)["player"]["backpack"]), 1)

    def test_the_smallest_map_has_the_monsters_that_the_rogue_sees(self):
        state = self.state(self.explore("rogue", ROGUE_SEED, 3))
        initials = [monster["name"].split()[-1][0] for monster in state["monsters"]]
        self.assertTrue(initials)
        for initial in initials:
            self.assertGreaterEqual(self.map_panel().count(initial), initials.count(initial))
