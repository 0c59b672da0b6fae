/* How a hero's level, slot, abilities and talents change an effect. */
#pragma once

#include "content/content.h"

/* A cantrip's dice grow with the hero's level. A spell in a higher slot than it needs gains a die,
 * or a ray, for each level above. `slot` is the level of the slot, or 0 for a cantrip. */
Effect casting_of_spell(const Ruleset *rules, const Hero *hero, Spell spell, int slot);

/* The effect's dice, with the casting modifier if it adds that. */
Dice casting_dice(const Ruleset *rules, const Hero *hero, const Effect *effect);

Dice casting_second_wind(const Ruleset *rules, const Hero *hero);
