/* Digs a floor's rooms, corridors and doors.
 *
 * The floor is cut into a grid of cells, with one room in each. Corridors join neighbouring cells
 * along the lines between them, so that no two ever cross. A spanning tree joins all rooms by
 * ways that are open to anyone; locks, secret doors and corridor traps go only on the way to a
 * vault, or on a corridor that the tree does not need. */
#pragma once

#include "world/builder.h"

void layout_dig(Builder *builder);
