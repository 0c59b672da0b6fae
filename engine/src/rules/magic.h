/* Casting spells, and using potions and scrolls. */
#pragma once

#include "rules/turn.h"

/* A cantrip's dice grow with the hero's level. A spell in a higher slot than it needs gains a die,
 * or a ray, for each level above. */
void magic_cast(Turn *turn, Action action);

void magic_use(Turn *turn, Action action);
