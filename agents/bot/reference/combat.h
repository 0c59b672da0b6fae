/* What to do with a monster in sight. */
#pragma once

#include "agents/bot/moves.h"

bool combat_choose(const Situation *s, Action *action);
