/* The hero's attack action. */
#pragma once

#include "rules/turn.h"

void weapon_attack(Turn *turn, Action action);
