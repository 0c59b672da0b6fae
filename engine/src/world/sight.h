/* What can be seen from a tile, by symmetric shadowcasting. */
#pragma once

#include <twelvedeep/geometry.h>

/* Whether a tile is near enough to be seen from another, whatever lies between. */
bool sight_in_range(Point a, Point b);

/* Sets `visible` to the half-plane ahead of `eye`, and the 8 tiles around it. Returns the smallest
 * box round them. The map's edge must be opaque. */
Box sight_cast(const TileSet *opaque, Point eye, Direction facing, TileSet *visible);
