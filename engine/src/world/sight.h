/* What can be seen from a tile, by symmetric shadowcasting. */
#pragma once

#include <twelvedeep/geometry.h>
#include <twelvedeep/ruleset.h>

/* Whether a tile is near enough to be seen from another, whatever lies between: in a disc of radius
 * SIGHT_RANGE + 1/2, which looks round on the grid. */
static inline bool sight_in_range(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= SIGHT_RANGE * (SIGHT_RANGE + 1);
}

/* Sets `visible` to the half-plane ahead of `eye`, and the 8 tiles around it. Returns the smallest
 * box round them. The map's edge must be opaque. */
Box sight_cast(const TileSet *opaque, Point eye, Direction facing, TileSet *visible);
