/* What some monsters do in place of closing in. */
#pragma once

#include "rules/turn.h"

/* For a hunting monster that sees the hero: changes phase, summons, casts or charges, if it has the
 * tag and the chance. True if that took its turn. */
bool tactics_try(Turn *turn, Monster *monster);
