/* Carves single rooms. */
#pragma once

#include "world/builder.h"

/* Digs the room's floor within its box. The floor is connected, whatever the shape. A room too
 * small for its shape becomes plain. */
void shape_carve(Builder *builder, Room *room);
