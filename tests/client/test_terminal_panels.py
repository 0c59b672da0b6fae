"""The Hero panel, the quick slots and the log, in a real terminal."""

import re

from rig import Rig, golden, in_every_setting

RED, TURQUOISE = 203, 86


class Panels(Rig):
    def setUp(self):
        super().setUp()
        self.serve()

    @in_every_setting
    def test_a_late_wizard_sees_all_gear_and_real_dice_and_casts_by_a_click(self, setting):
        replay = golden(setting.rules, "wizard-win")
        turn = max(i for i, line in enumerate(replay["actions"][:-2]) if "cast fire_bolt" in line)
        game = self.resume(setting, replay, turn)
        player = self.call("GET", f"/games/{game}")["state"]["player"]
        self.assertGreaterEqual(player["level"], 9)
        self.see("? help")
        screen = self.screen()
        for item in filter(None, player["equipment"].values()):
            self.assertIn(item["name"], screen)
        self.assertRegex(screen, r"1 Fire Bolt +3d8( fire)? +free")
        self.assertRegex(screen, r"4 Fireball +\d+d6\S*( fire)? +(L\d|spent)")
        self.click("1 Fire Bolt")
        self.see(f"Turn {turn + 1} ")
        blow = "Fire Bolt (hits|misses) the" if setting.size == "100x30" else "Your Fire Bolt flies"
        self.until(lambda: re.search(f"[▌>]{blow}.* vs (AC )?\\d+", self.screen()), "the blow")
        self.assertNotIn("You cast Fire Bolt", self.screen())

    @in_every_setting
    def test_repeats_fold_and_hiding_is_told_plainly(self, setting):
        self.launch_in(setting, "--class", "rogue", "--seed", "3", "--rules", str(setting.rules))
        self.see("Turn 0 ")
        for turn in (1, 2, 3):
            self.press("x")
            self.see(f"Turn {turn} ")
        self.until(lambda: re.search(r"You search\. [^.]+\. x3", self.screen()), "one line")
        self.press("1")
        for text in ("Your next try to hide must wait 4 turns.", "HIDE COOLDOWN (4)", "wait 4"):
            self.see(text)
        self.assertNotIn("exposed", self.screen().lower())

    @in_every_setting
    def test_the_log_colours_a_blow_by_who_was_hurt(self, setting):
        replay = golden(setting.rules, "fighter-win")
        opening = self.call("POST", "/games", replay | {"actions": replay["actions"][:1000]})["id"]
        log = self.call("GET", f"/games/{opening}/log?limit=1000")["entries"]
        blows = [entry for entry in log if entry["type"] == "attack" and entry.get("damage")]
        for is_wound, colour, words in ((True, RED, "The .* you"), (False, TURQUOISE, "You ")):
            turn = next(blow["turn"] for blow in blows if (blow["target"] == 0) == is_wound)
            self.resume(setting, replay, turn)
            self.see("? help")
            self.assertRegex(self.screen("-e"), rf"38;5;{colour}m(\x1b\[[\d;]*m)*{words}")

    def test_a_key_that_was_used_is_still_kept_when_the_game_is_resumed_levels_later(self):
        replay = golden(1, "wizard-win")
        turn = next(i for i, line in enumerate(replay["actions"]) if "cast ray_of_frost" in line)
        early = self.call("POST", "/games", replay | {"actions": replay["actions"][:turn]})["id"]
        self.launch("--server", self.url, "--resume", early)
        self.see("4 Sleep")
        self.press("4")
        self.see("Strikes ")
        self.press("Enter")
        self.see(f"Turn {turn + 1} ")
        self.quit()
        late = self.call("POST", "/games", replay | {"actions": replay["actions"][:-9]})["id"]
        (self.home / f"{early}.slots").rename(self.home / f"{late}.slots")
        self.launch("--server", self.url, "--resume", late)
        self.see("4 Sleep")
        self.see("6 Fireball")
