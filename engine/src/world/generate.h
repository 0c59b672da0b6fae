/* Makes floors. */
#pragma once

#include "world/level.h"

/* Fills `level` from the seed and the floor's number alone, and returns the entrance. */
Point generate_floor(Level *level, const Ruleset *rules, uint64_t seed, int floor);
