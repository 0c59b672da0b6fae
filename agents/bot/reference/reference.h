/* The reference player: plays each class as a careful, experienced player would. */
#pragma once

#include "agents/bot/moves.h"

/* The calm turns after which it sees to its equipment. */
enum { GEAR_DELAY = 2 };

Action reference_choose(const Situation *s);
