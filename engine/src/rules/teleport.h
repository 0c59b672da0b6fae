/* The hero moving without walking. No trap springs where they land. */
#pragma once

#include "rules/turn.h"

/* To the known tile within `range` steps that is farthest from the monsters in sight. */
void teleport_blink(Turn *turn, int range);

/* To a random room that has an open way out. */
void teleport_far(Turn *turn);
