/* The monsters' half of a turn. */
#pragma once

#include "rules/turn.h"

/* Each monster acts once, in the order in which they were made. */
void monsters_act(Turn *turn);
