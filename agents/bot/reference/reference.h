/* The reference player: plays each class as a careful, experienced player would. */
#pragma once

#include "agents/bot/moves.h"

Action reference_choose(const Situation *s);
