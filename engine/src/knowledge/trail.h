/* The search behind routes whose goals are known beforehand. It finds the very route that
 * route_find_where() would, several times faster. */
#pragma once

#include <twelvedeep/route.h>

/* A border of unknown tiles round the map spares every check of bounds. */
enum { TRAIL_STRIDE = 64, TRAIL_CELLS = (MAP_HEIGHT + 2) * TRAIL_STRIDE };

/* A copy of the known map, good for one search. */
typedef struct Trail {
    uint8_t cells[TRAIL_CELLS];
    Point start;
    Direction facing;
} Trail;

/* The search will start at the hero, and keep off the tiles in `avoid`, which may be NULL. */
void trail_begin(Trail *trail, const View *view, const TileSet *avoid);

/* Whether a route may cross a tile, which must be on the map. The hero's own is never open. */
bool trail_is_open(const Trail *trail, Point at);

/* A goal may be any tile on the map but the hero's own. */
void trail_add_goal(Trail *trail, Point at);
void trail_add_goals(Trail *trail, const TileSet *goals);

/* The way to the nearest goal. */
bool trail_find(Trail *trail, Route *route);

/* The same, where each open tile beside an unknown one is a goal too. */
bool trail_explore(Trail *trail, Route *route);
