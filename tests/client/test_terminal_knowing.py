"""The card, the shop, the inventory and the spellbook, in a real terminal."""

import re

from rig import Rig, golden, in_every_setting

# By rules: turns of the wizard's recorded win.
IN_A_FIGHT = {1: 2286, 2: 1076}
AT_THE_LAST_SHOP = {1: 6715, 2: 3140}


class Knowing(Rig):
    def setUp(self):
        super().setUp()
        self.serve()

    def state(self, game):
        return self.call("GET", f"/games/{game}")["state"]

    @in_every_setting
    def test_the_card_sizes_up_each_monster_in_sight(self, setting):
        game = self.resume(setting, golden(setting.rules, "wizard-win"), IN_A_FIGHT[setting.rules])
        monsters = self.state(game)["monsters"]
        self.press("U")
        self.see(" of 2 in sight")
        first = int(re.search(r"(\d) of 2 in sight", self.screen())[1])
        self.press("Tab")
        self.see(f"{3 - first} of 2 in sight")
        self.see("Tab next monster")
        screen = self.screen()
        self.assertIn(monsters[2 - first]["name"], screen.splitlines()[0])
        self.assertRegex(screen, r"Turns to kill +[A-Z][\w ,]+: \w")  # a tag or an intent
        self.assertRegex(screen, r"Magic Missile +100% +\d+ +\d")
        self.assertRegex(screen, r"At worst \d+ a turn: you could die in \d+ turn")
        self.assertNotIn("?", "".join(screen.splitlines()[:19]))

    @in_every_setting
    def test_a_wizard_reads_their_book_and_drops_and_buys_a_potion(self, setting):
        turn = AT_THE_LAST_SHOP[setting.rules]
        game = self.resume(setting, golden(setting.rules, "wizard-win"), turn)
        before = self.state(game)
        self.press("b")
        self.see("3d8 fire damage")
        self.click("Magic Missile")
        self.see("Darts of force")
        self.close_overlay()

        names = [item["name"] for item in before["player"]["backpack"]]
        wares = [item for item in before["items"] if "price" in item]
        ware = next(ware for ware in wares if names.count(ware["name"]) > 1)
        name, count = ware["name"], names.count(ware["name"])
        self.press("i")
        self.see("E U D take a turn")
        letter = re.search(rf"([a-z]) {name} .{count}", self.screen())[1]
        self.press(letter, "d")
        self.see(f"Backpack {len(names) - 1}/20")
        self.assertRegex(self.screen(), rf"[>►]{letter} {name}")
        self.close_overlay()

        self.press("P")
        self.see("walk there and buy")
        screen = self.screen()
        for each in wares:
            self.assertRegex(screen, rf"{re.escape(each['name'])}\W+{each['price']} ")
        self.click(name)
        self.see(f"{name}  You carry {count - 1}.")
        self.press("Enter")
        self.see("You buy")
        gold = self.state(game)["player"]["gold"]
        self.assertEqual(gold, before["player"]["gold"] - ware["price"])
