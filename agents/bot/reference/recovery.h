/* Healing, resting and warding, between fights. */
#pragma once

#include "agents/bot/moves.h"

bool recovery_choose(const Situation *s, Action *action);
