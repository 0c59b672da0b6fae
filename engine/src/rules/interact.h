/* Does what the View's `interaction` promises. */
#pragma once

#include "rules/turn.h"

void interact_perform(Turn *turn, Action action);
