/* The order of a turn. */
#pragma once

#include "rules/turn.h"

/* Plays an action that view_check() has accepted, and all that follows it. */
void play_turn(Turn *turn, Action action);

/* Brings the whole View up to date with the world. */
void play_update_view(Turn *turn);
