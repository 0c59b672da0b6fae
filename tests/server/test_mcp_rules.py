"""The tool `rules` tells every fact of GET /rules. A new field fails until it has words here."""

import re

from tests.server.test_mcp_arguments import ToolTest

NOUNS = {
    "classes": "Class", "features": "Feature", "spells": "Spell", "items": "Item",
    "monsters": "Monster", "tags": "Tag", "conditions": "Condition", "traps": "Trap",
    "themes": "Theme", "talents": "Talent", "intents": "Intent", "set_pieces": "Set piece",
    "topics": "Rule", "actions": "Command", "events": "Event", "tiles": "Tile",
    "errors": "Refusal", "limits": "Limit",
}  # fmt: skip
SAVES = {"save_halves": " save halves", "save_negates": " save negates"}

# The words for each field, by its path or by its chapter and path. A flag has them only when set.
WORDS = {
    "description": "{}", "type": "{}", "usage": "{}", "code": "{}", "status": "HTTP {}",
    "symbol": "'{}'", "walkable": "walkable", "limits.value": "({})",
    "hit_die": "hit die d{}", "priorities": "best first: {}", "saves": "saves {}",
    "casts": "casts spells", "trainings": "training {}", "equipment": "starts with {}",
    "backpack": "carries {}", "rations": "{} rations", "class": "{};", "classes": "for {}",
    "features.level": "from level {}", "passive": "passive", "learned_at": "learned at level {}",
    "uses": lambda uses: f"{uses} use" if uses else "passive",
    "spells.level": lambda level: f"slot L{level}" if level else "needs no slot",
    "effect.kind": "; {}", "effect.shape": "{}", "effect.save": "{} save",
    "effect.delivery": lambda way: {"certain": "", "attack": "attack roll", **SAVES}[way],
    "effect.range": lambda steps: re.compile(rf"range {steps}\b| {steps} tile"),
    "effect.radius": "radius {}", "effect.dice": " {}", "effect.rays": "{} rays",
    "effect.damage_type": " {}", "effect.condition": "; {}", "effect.turns": "for {} turn",
    "effect.adds_modifier": "casting modifier", "effect.living_only": "not on undead",
    "effect.humanoids_only": "humanoids only", "effect.slot": "the {}",
    "category": "{}", "value": "worth {} gold", "magical": "; magical", "slot": "{}",
    "items.damage": "damage {}", "extra_damage": "plus {}", "extra_damage_type": " {};",
    "range": lambda steps: f"range {steps}" if steps > 1 else "melee",
    "finesse": "; finesse", "two_handed": "; two-handed", "base_ac": "AC {}", "spell": "casts {}",
    "max_dex": lambda most: f"dex up to {most}" if most else re.compile(r"AC \d+;"),
    "perks.ac": "AC {:+}", "perks.attack": "attack {:+}", "perks.damage": "damage {:+}",
    "perks.saves": "saves {:+}", "perks.spell_power": "DC {:+}", "perks.stealth": "stealth {:+}",
    "perks.perception": "perception {:+}", "perks.healing": "healing {:+}",
    "perks.resists": "half damage from {}", "perks.prevents": "prevents {}",
    "tier": "tier {}", "tags": "tags {}", "undead": "; undead", "humanoid": "; humanoid",
    "boss": "; the boss", "resists": "half damage from {}", "intents": "intents {}",
    "champion": "called {}", "intents.damage": "; {}", "damage_type": " {} for each tier",
    "condition": "; {}", "turns": "for {} turn",
}  # fmt: skip


def facts(row, prefix=""):
    """Each field's path and value, with lists and dice as they are written."""
    for key, value in row.items():
        if isinstance(value, dict) and "sides" in value:
            bonus = f"{value['bonus']:+}" if value["bonus"] else ""
            dice = f"{value['count']}d{value['sides']}{bonus}"
            yield prefix + key, dice if value["count"] else value["bonus"]
        elif isinstance(value, dict):
            yield from facts(value, f"{key}.")
        elif prefix + key not in ("kind", "name", "fields") and value != []:
            yield prefix + key, ", ".join(value) if isinstance(value, list) else value


class Rules(ToolTest):
    def look_up(self, name, **more):
        return self.use("rules", {"name": name, **more})

    def check_facts(self, chapter, row, line):
        for path, value in facts(row):
            words = WORDS.get(f"{chapter}.{path}") or WORDS[path]
            words = words(value) if callable(words) else words.format(value)
            is_said = words in line if isinstance(words, str) else bool(words.search(line))
            self.assertEqual(is_said, value is not False, f"{path} is {value} in: {line}")

    def check_chapter(self, rules, chapter, rows):
        noun = NOUNS[chapter]
        topic = "overview" if chapter == "topics" else chapter
        whole = self.use("rules", {"topic": topic, "rules": rules})
        for row in rows:
            names = {row[key] for key in ("kind", "name", "type", "code") if key in row}
            answers = [self.look_up(name.upper(), topic=topic, rules=rules) for name in names]
            [line] = {answer.splitlines()[0].removeprefix(f"{noun} ") for answer in answers}
            self.assertIn(f"{line}\n", whole)
            self.check_facts(chapter, row, line)

    def test_each_row_is_found_by_each_of_its_names_with_all_its_facts(self):
        for rules in (1, 2):
            manual = self.server.call("GET", f"/rules?rules={rules}").json
            del manual["rules"], manual["observation"]
            limits = manual["limits"].items()
            manual["limits"] = [{"name": name, "value": value} for name, value in limits]
            for chapter, rows in manual.items():
                with self.subTest(rules=rules, chapter=chapter):
                    self.check_chapter(rules, chapter, rows)

    def test_what_the_json_leaves_unsaid(self):
        for name, words in (
            ("Fire Bolt", "1d8 fire; 2d8 from level 5; 3d8 from level 9"),
            ("scorching ray", "a ray more for each level of a higher slot"),
            ("burning-hands", "up to 2 tiles ahead of you, and no farther to the side than ahead"),
            ("fountain", "heals 50% of your maximum HP; ends poison; a 33% chance to be blessed"),
            ("levels", "Level 3: 220 XP; proficiency +2; cantrip dice 1; a caster's slots 4 L1"),
        ):
            self.assertIn(words, self.look_up(name))

    def test_a_thing_comes_with_its_terms_and_with_all_else_of_its_name(self):
        self.assertRegex(self.look_up("troll"), r"\n- Tag regenerator.*: \w.*\n(.*\n)*- Intent ")
        self.assertRegex(self.look_up("Mage Armor"), r"\ASpell (.*\n)+Condition mage_armor")
        self.assertRegex(self.use("rules", {"topic": "troll"}), r"\AMonster troll")
        self.assertRegex(self.look_up("troll", topic="overview"), r"\AMonster troll")

    def test_a_name_that_nothing_has_gives_those_like_it(self):
        for name, like in (("Mace +1", "Item mace"), ("gobiln", "Monster goblin")):
            self.assertRegex(self.look_up(name), rf"\ANothing is named.*\n{like} ")
        self.assertRegex(self.look_up("ing"), r"\A(.*\n){13}And \d+ more")
        for name in ("xyzzy", "?", "x" * 500):
            self.assertIn("Nothing in these rules", self.use("rules", {"name": name}, fails=True))

    def test_a_word_that_names_nothing_is_found_where_it_is_used(self):
        self.assertRegex(
            self.look_up("reckless"), r"\nRule Reckless attacks: .*\n.*\n(Tag .*\n){3}"
        )
        self.assertRegex(self.look_up("Stumble"), r"speak of it:\nTag berserker.*\nTag swooper")
