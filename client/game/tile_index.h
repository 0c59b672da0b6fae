/* The map's tiles, numbered from 0 in reading order. */
#pragma once

#include <twelvedeep/view.h>

enum { TILE_INDEX_COUNT = MAP_WIDTH * MAP_HEIGHT };

static inline int tile_index_of(Point at) {
    return at.y * MAP_WIDTH + at.x;
}

static inline Point tile_index_point(int index) {
    return point_at(index % MAP_WIDTH, index / MAP_WIDTH);
}
