/* The class features that take an action. */
#pragma once

#include "rules/turn.h"

void feature_use(Turn *turn, Action action);
