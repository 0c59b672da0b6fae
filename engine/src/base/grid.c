#include "base/grid.h"

#include "base/numbers.h"

Box box_union(Box a, Box b) {
    return box_between(least(a.left, b.left), least(a.top, b.top), greatest(a.right, b.right),
                       greatest(a.bottom, b.bottom));
}

int grid_ring(Point a, Point b) {
    return greatest(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

Direction grid_heading(Point from, Point to) {
    if (magnitude(to.x - from.x) >= magnitude(to.y - from.y)) {
        return to.x > from.x ? EAST : WEST;
    }
    return to.y > from.y ? SOUTH : NORTH;
}

bool grid_line_is_clear(const TileSet *opaque, Point a, Point b) {
    int length = grid_ring(a, b);
    bool high_side = true;
    bool low_side = true;
    for (int i = 1; i < length && (high_side || low_side); i++) {
        /* The line's place in units of 1 / (2 * length), moved by half a tile for rounding. Where
         * it runs exactly between tiles, it must be clear all along one side. */
        int x = 2 * (a.x * (length - i) + b.x * i) + length;
        int y = 2 * (a.y * (length - i) + b.y * i) + length;
        high_side &= !tileset_has(opaque, point_at(x / (2 * length), y / (2 * length)));
        low_side &= !tileset_has(opaque, point_at((x - 1) / (2 * length), (y - 1) / (2 * length)));
    }
    return high_side || low_side;
}

void flood_start(Flood *flood, Point origin) {
    *flood = (Flood){.top = origin.y, .bottom = origin.y};
    tileset_add(&flood->reached, origin);
}

bool flood_grow(Flood *flood, const TileSet *passable) {
    uint64_t *rows = flood->reached.rows;
    int top = greatest(flood->top - 1, 1);
    int bottom = least(flood->bottom + 1, MAP_HEIGHT - 2);
    uint64_t above = rows[top - 1];
    uint64_t gained = 0;
    for (int y = top; y <= bottom; y++) {
        uint64_t row = rows[y];
        rows[y] |= (row << 1 | row >> 1 | above | rows[y + 1]) & passable->rows[y];
        gained |= rows[y] ^ row;
        above = row;
    }
    flood->top = rows[top] != 0 ? top : flood->top;
    flood->bottom = rows[bottom] != 0 ? bottom : flood->bottom;
    return gained != 0;
}

void flood_fill(Flood *flood, Point origin, const TileSet *passable, int steps) {
    flood_start(flood, origin);
    while (steps > 0 && flood_grow(flood, passable)) {
        steps--;
    }
}
