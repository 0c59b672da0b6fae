/* What the hero's conditions do each turn. */
#pragma once

#include "rules/turn.h"

/* After the hero's action: spells that last strike or heal. */
void upkeep_pulse(Turn *turn);

/* After the monsters: poison bites, and conditions count down. */
void upkeep_tick(Turn *turn);
