#include "knowledge/trail.h"

#include <string.h>

#include "base/numbers.h"
#include "knowledge/terrain.h"

/* A cell holds a tile's symbol or CELL_GOAL. CELL_CLOSED is added once it may not be entered. */
enum { CELL_GOAL = 1, CELL_CLOSED = 0x80 };

/* What a cell is to the search. The open symbols are those of route_leads_over(). */
enum { IS_OPEN = 1, IS_UNKNOWN = 2 };
static const uint8_t TRAITS[UINT8_MAX + 1] = {
    [TILE_FLOOR] = IS_OPEN,       [TILE_OPEN_DOOR] = IS_OPEN,
    [TILE_CLOSED_DOOR] = IS_OPEN, [TILE_ENTRANCE] = IS_OPEN,
    [TILE_STAIRS] = IS_OPEN,      [CELL_GOAL] = IS_OPEN,
    [TILE_UNKNOWN] = IS_UNKNOWN,  [TILE_UNKNOWN | CELL_CLOSED] = IS_UNKNOWN,
};

/* A cell's index in the low 16 bits, then the direction of the first step to it, then the count of
 * steps. So one addition takes a step. */
typedef uint32_t Lead;
enum { LEAD_FIRST = 1 << 16, LEAD_STEP = DIRECTION_COUNT * LEAD_FIRST };

static int cell_of(int x, int y) {
    return (y + 1) * TRAIL_STRIDE + x;
}

void trail_begin(Trail *trail, const View *view, const TileSet *avoid) {
    memset(trail->cells, TILE_UNKNOWN, TRAIL_STRIDE);
    memset(&trail->cells[cell_of(0, MAP_HEIGHT)], TILE_UNKNOWN, TRAIL_STRIDE);
#pragma GCC unroll 4
    for (int y = 0; y < MAP_HEIGHT; y++) {
        memcpy(&trail->cells[cell_of(0, y)], view->map.tiles[y], MAP_WIDTH);
        memset(&trail->cells[cell_of(MAP_WIDTH, y)], TILE_UNKNOWN, TRAIL_STRIDE - MAP_WIDTH);
    }
    for (int y = 0; avoid != NULL && y < MAP_HEIGHT; y++) {
        for (uint64_t row = avoid->rows[y]; row != 0;) {
            trail->cells[cell_of(bits_pop(&row), y)] |= CELL_CLOSED;
        }
    }
    trail->start = view->hero.at;
    trail->facing = view->hero.facing;
    trail->cells[cell_of(trail->start.x, trail->start.y)] |= CELL_CLOSED;
}

bool trail_is_open(const Trail *trail, Point at) {
    return TRAITS[trail->cells[cell_of(at.x, at.y)]] == IS_OPEN;
}

void trail_add_goal(Trail *trail, Point at) {
    trail->cells[cell_of(at.x, at.y)] = CELL_GOAL;
}

void trail_add_goals(Trail *trail, const TileSet *goals) {
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (uint64_t row = goals->rows[y] & WHOLE_ROW; row != 0;) {
            trail_add_goal(trail, point_at(bits_pop(&row), y));
        }
    }
}

/* Closes the lead's cell, and keeps the lead if the cell was open. Returns the cell's traits. It
 * has no branch, for none could be foreseen. */
static inline unsigned visit(Trail *trail, Lead lead, Lead *queue, size_t *count) {
    uint8_t *cell = &trail->cells[lead % LEAD_FIRST];
    unsigned traits = TRAITS[*cell];
    *cell |= CELL_CLOSED;
    queue[*count] = lead;
    *count += traits & IS_OPEN;
    return traits;
}

static Route route_of(Lead lead) {
    int cell = (int)(lead % LEAD_FIRST);
    return (Route){.steps = (int)(lead / LEAD_STEP),
                   .first = (Direction)(lead % LEAD_STEP / LEAD_FIRST),
                   .goal = point_at(cell % TRAIL_STRIDE, cell / TRAIL_STRIDE - 1)};
}

/* Breadth first. It also ends on a cell that has a neighbour with one of the `sought` traits. */
static bool search(Trail *trail, unsigned sought, Route *route) {
    static const Side preference[SIDE_COUNT] = {SIDE_AHEAD, SIDE_RIGHT, SIDE_LEFT, SIDE_BEHIND};
    static const int strides[DIRECTION_COUNT] = {-TRAIL_STRIDE, 1, TRAIL_STRIDE, -1};
    Lead queue[MAP_WIDTH * MAP_HEIGHT + 1];
    size_t count = 0;
    Lead steps[SIDE_COUNT];
    Lead start = (Lead)cell_of(trail->start.x, trail->start.y);
    for (int i = 0; i < SIDE_COUNT; i++) {
        Direction direction = direction_turn(trail->facing, preference[i]);
        steps[i] = (Lead)(LEAD_STEP + strides[direction]);
        visit(trail, start + steps[i] + (Lead)direction * LEAD_FIRST, queue, &count);
    }
    for (size_t next = 0; next < count; next++) {
        Lead lead = queue[next];
        unsigned around = 0;
#pragma GCC unroll 4
        for (int i = 0; i < SIDE_COUNT; i++) {
            around |= visit(trail, lead + steps[i], queue, &count);
        }
        if (trail->cells[lead % LEAD_FIRST] == (CELL_GOAL | CELL_CLOSED) ||
            (around & sought) != 0) {
            *route = route_of(lead);
            return true;
        }
    }
    return false;
}

bool trail_find(Trail *trail, Route *route) {
    return search(trail, 0, route);
}

bool trail_explore(Trail *trail, Route *route) {
    return search(trail, IS_UNKNOWN, route);
}
