/* Coming to a new floor, or a new room. */
#pragma once

#include "rules/turn.h"

void arrival_on_floor(Turn *turn, int floor);

/* Describes the room that the hero is in, the first time. */
void arrival_in_room(Turn *turn);
