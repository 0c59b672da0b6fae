/* Places on a floor. x grows east and y grows south. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAP_WIDTH = 48, MAP_HEIGHT = 32 };

typedef struct Point {
    int8_t x, y;
} Point;

/* A compass direction, in clockwise order. */
typedef uint8_t Direction;
enum { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT };

/* A direction as seen by someone who faces one of the four, in clockwise order. */
typedef uint8_t Side;
enum { SIDE_AHEAD, SIDE_RIGHT, SIDE_BEHIND, SIDE_LEFT, SIDE_COUNT };

/* A place as seen by someone who faces one of the four. Negative is behind, or to the left. */
typedef struct Offset {
    int ahead, right;
} Offset;

/* A rectangle of tiles, with its edges included. */
typedef struct Box {
    int8_t left, top, right, bottom;
} Box;

/* A set of tiles: bit x of rows[y]. */
typedef struct TileSet {
    uint64_t rows[MAP_HEIGHT];
} TileSet;

static inline Point point_at(int x, int y) {
    return (Point){(int8_t)x, (int8_t)y};
}

static inline bool point_equals(Point a, Point b) {
    return ((a.x ^ b.x) | (a.y ^ b.y)) == 0;
}

static inline bool point_on_map(Point p) {
    return p.x >= 0 && p.x < MAP_WIDTH && p.y >= 0 && p.y < MAP_HEIGHT;
}

/* Reading order: by y, then by x. */
static inline bool point_precedes(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static inline Point point_step(Point from, Direction direction) {
    static const int8_t east[DIRECTION_COUNT] = {0, 1, 0, -1};
    static const int8_t south[DIRECTION_COUNT] = {-1, 0, 1, 0};
    return point_at(from.x + east[direction], from.y + south[direction]);
}

/* Steps along the grid, whatever stands in the way. Every range in the rules is counted so. */
static inline int point_distance(Point a, Point b) {
    int across = a.x > b.x ? a.x - b.x : b.x - a.x;
    int down = a.y > b.y ? a.y - b.y : b.y - a.y;
    return across + down;
}

static inline Offset point_offset(Point from, Direction facing, Point to) {
    int east = to.x - from.x;
    int south = to.y - from.y;
    switch (facing) {
    case NORTH:
        return (Offset){.ahead = -south, .right = east};
    case EAST:
        return (Offset){.ahead = east, .right = south};
    case SOUTH:
        return (Offset){.ahead = south, .right = -east};
    default:
        return (Offset){.ahead = -east, .right = -south};
    }
}

/* The compass direction that lies on `side` of someone who faces `facing`. */
static inline Direction direction_turn(Direction facing, Side side) {
    return (Direction)((facing + side) % DIRECTION_COUNT);
}

/* The side on which `direction` lies for someone who faces `facing`. */
static inline Side direction_side(Direction facing, Direction direction) {
    return (Side)((direction + DIRECTION_COUNT - facing) % DIRECTION_COUNT);
}

/* The TileSet functions take only points that are on the map. */
static inline bool tileset_has(const TileSet *set, Point p) {
    return (set->rows[p.y] >> p.x) & 1U;
}

static inline void tileset_add(TileSet *set, Point p) {
    set->rows[p.y] |= UINT64_C(1) << p.x;
}

static inline void tileset_remove(TileSet *set, Point p) {
    set->rows[p.y] &= ~(UINT64_C(1) << p.x);
}
