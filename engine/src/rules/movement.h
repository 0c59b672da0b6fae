/* The hero's steps and turns. */
#pragma once

#include "rules/turn.h"

void movement_step(Turn *turn, Action action);
void movement_turn(Turn *turn, Action action);
