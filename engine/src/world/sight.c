#include "world/sight.h"

#include <twelvedeep/ruleset.h>

#include "base/grid.h"
#include "base/numbers.h"

/* A disc of radius SIGHT_RANGE + 1/2, which looks round on the grid. */
enum { RANGE_SQUARED = SIGHT_RANGE * (SIGHT_RANGE + 1) };

/* A quarter of the plane, scanned in rows at growing depth from the eye. */
typedef struct Quadrant {
    const TileSet *opaque;
    TileSet *visible;
    Point eye;
    Point outwards, across; /* unit steps of depth and of column */
} Quadrant;

/* Columns per unit of depth. `run` is positive. */
typedef struct Slope {
    int rise, run;
} Slope;

bool sight_in_range(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= RANGE_SQUARED;
}

/* depth * slope, rounded with halves going up. The offset keeps the dividend positive. */
static int round_up(int depth, Slope slope) {
    return (2 * depth * (slope.rise + slope.run) + slope.run) / (2 * slope.run) - depth;
}

/* The same with halves going down. */
static int round_down(int depth, Slope slope) {
    return -round_up(depth, (Slope){-slope.rise, slope.run});
}

/* Scans the sector between two slopes from the row at `depth` outwards. An opaque tile is seen if
 * any of it is in the sector, and a clear one if its centre is. */
static void scan(const Quadrant *q, int depth, Slope start, Slope end) {
    int column = round_up(depth, start);
    int last = round_down(depth, end);
    Point at = point_at(q->eye.x + depth * q->outwards.x + column * q->across.x,
                        q->eye.y + depth * q->outwards.y + column * q->across.y);
    bool open = false;
    for (int first = column; column <= last; column++) {
        bool opaque = tileset_has(q->opaque, at);
        bool centred =
            column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
        if ((opaque || centred) && depth * depth + column * column <= RANGE_SQUARED) {
            tileset_add(q->visible, at);
        }
        Slope edge = {2 * column - 1, 2 * depth};
        if (!opaque && !open && column > first) {
            start = edge;
        } else if (opaque && open && depth < SIGHT_RANGE) {
            scan(q, depth + 1, start, edge);
        }
        open = !opaque;
        at = point_at(at.x + q->across.x, at.y + q->across.y);
    }
    if (open && depth < SIGHT_RANGE) {
        scan(q, depth + 1, start, end);
    }
}

static Box box_round(const TileSet *tiles, Point eye) {
    int top = eye.y;
    int bottom = eye.y;
    uint64_t columns = 0;
    for (int y = greatest(eye.y - SIGHT_RANGE, 0); y <= least(eye.y + SIGHT_RANGE, MAP_HEIGHT - 1);
         y++) {
        if (tiles->rows[y] != 0) {
            top = least(top, y);
            bottom = y;
            columns |= tiles->rows[y];
        }
    }
    return box_between(__builtin_ctzll(columns), top, 63 - __builtin_clzll(columns), bottom);
}

Box sight_cast(const TileSet *opaque, Point eye, Direction facing, TileSet *visible) {
    const Point origin = {0, 0};
    Point ahead = point_step(origin, facing);
    Point right = point_step(origin, direction_turn(facing, SIDE_RIGHT));
    Point left = point_step(origin, direction_turn(facing, SIDE_LEFT));

    *visible = (TileSet){0};
    for (int y = eye.y - 1; y <= eye.y + 1; y++) {
        visible->rows[y] = UINT64_C(7) << (eye.x - 1);
    }
    Quadrant quadrant = {opaque, visible, eye, .outwards = ahead, .across = right};
    scan(&quadrant, 1, (Slope){-1, 1}, (Slope){1, 1});
    /* Of the quadrants to each side, only the forward halves. */
    quadrant.across = ahead;
    quadrant.outwards = right;
    scan(&quadrant, 1, (Slope){0, 1}, (Slope){1, 1});
    quadrant.outwards = left;
    scan(&quadrant, 1, (Slope){0, 1}, (Slope){1, 1});
    return box_round(visible, eye);
}
