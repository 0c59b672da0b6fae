"""Far monsters, their plates and the themes' colours, in a real terminal."""

import re
from collections import Counter

from rig import Rig, golden, in_every_setting

# By rules: a turn of a recorded game at which two monsters are in sight, and the further one.
SIGHTINGS = {1: (37, "Giant Centipede", 7), 2: (239, "Kobold", 5)}
LETTERS = {
    ("Giant Centipede", "100x30"): ["\\/", "(oo)", ">cccc<"],
    ("Giant Centipede", "160x50"): ["\\/", "(oo)", ">cccc<"],
    ("Kobold", "100x30"): ["^ ,,", "|(oo>", "| /\\_/"],
    ("Kobold", "160x50"): ["^  ,_,", "| (oo_>", "|-/%%\\", "| |%%|_/", "| d  b"],
}
IN_THE_CAVERNS = 1250
ORANGE = 208
SANDSTONE, WET_ROCK = {94, 137, 180}, {23, 66, 109}


class Seeing(Rig):
    def setUp(self):
        super().setUp()
        self.serve()

    def tints(self):
        """Counts the cells of each colour but the greys, in the top left of the view."""
        counts, ink, paper = Counter(), 0, 0
        for line in self.screen("-e").splitlines()[:18]:
            x = 0
            for layer, color, glyph in re.findall(r"\x1b\[(?:([34])8;5;(\d+)|[\d;]*)m|(.)", line):
                ink = int(color) if layer == "3" else ink
                paper = int(color) if layer == "4" else paper
                x += len(glyph)
                if glyph and x <= 60:
                    counts.update([paper] if glyph == " " else [ink, paper])
        return Counter({color: count for color, count in counts.items() if 16 < color < 231})

    def find(self, text):
        """Gives the column and the line of the text, counting from 1."""
        lines = enumerate(self.screen().splitlines(), 1)
        return next((line.index(text) + 1, y) for y, line in lines if text in line)

    def is_chosen(self, name):
        return re.search(rf"\x1b\[(\d+;)*7(;\d+)*m(\x1b\[[\d;]*m)* {name} ", self.screen("-e"))

    @in_every_setting
    def test_a_far_monster_is_whole_and_a_click_on_it_chooses_it(self, setting):
        turn, name, distance = SIGHTINGS[setting.rules]
        self.resume(setting, golden(setting.rules, "wizard-win"), turn)
        self.see(f"{distance} away")
        self.see(f" {name} ")
        self.assertIn(self.tints().most_common(1)[0][0], SANDSTONE)
        rows = LETTERS[name, setting.size]
        if setting.ascii:
            x, y = self.find(rows[-1])
            lines = self.screen().splitlines()[y - len(rows) : y]
            self.assertEqual(
                [line[x - 1 :][: len(row)] for line, row in zip(lines, rows, strict=True)], rows
            )
        else:
            self.assertIn(ORANGE, self.tints())
        if setting.rules == 2:
            self.assertFalse(self.is_chosen(name))
            self.click_at(*self.find(rows[-1] if setting.ascii else f"{distance} away"))
            self.until(lambda: self.is_chosen(name), "its plate to be marked")

    @in_every_setting
    def test_the_caverns_have_other_colours_than_the_cellars(self, setting):
        self.resume(setting, golden(setting.rules, "wizard-win"), IN_THE_CAVERNS)
        self.see("The Caverns")
        self.see("? help")
        self.assertIn(self.tints().most_common(1)[0][0], WET_ROCK)
