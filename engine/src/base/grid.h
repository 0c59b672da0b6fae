/* Boxes, lines and floods on the tile grid. */
#pragma once

#include <twelvedeep/geometry.h>

static inline bool box_contains(Box box, Point p) {
    return ((p.x - box.left) | (box.right - p.x) | (p.y - box.top) | (box.bottom - p.y)) >= 0;
}

static inline Box box_between(int left, int top, int right, int bottom) {
    return (Box){(int8_t)left, (int8_t)top, (int8_t)right, (int8_t)bottom};
}

static inline Point box_centre(Box box) {
    return point_at((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

Box box_union(Box a, Box b);

/* The larger of the distances along x and along y: 1 for each of the 8 tiles around. */
int grid_ring(Point a, Point b);

/* The direction that leads most directly from one point to another. Diagonals count as x. */
Direction grid_heading(Point from, Point to);

/* Whether no `opaque` tile lies between the centres of two tiles. It is the same both ways. */
bool grid_line_is_clear(const TileSet *opaque, Point a, Point b);

/* The tiles within some number of steps of an origin. Each step handles a whole row at once. */
typedef struct Flood {
    TileSet reached;
    int top, bottom; /* the rows that hold them */
} Flood;

void flood_start(Flood *flood, Point origin);

/* Takes one more step, onto `passable` tiles, none of which may be on the map's edge. False if it
 * reached nothing new. */
bool flood_grow(Flood *flood, const TileSet *passable);

/* flood_start(), then up to `steps` steps. */
void flood_fill(Flood *flood, Point origin, const TileSet *passable, int steps);
