/* Casting spells, and using potions and scrolls. */
#pragma once

#include "rules/turn.h"

void magic_cast(Turn *turn, Action action);

void magic_use(Turn *turn, Action action);
