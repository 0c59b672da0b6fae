/* Shortest ways across the known map. */
#pragma once

#include <twelvedeep/view.h>

typedef struct Route {
    int steps;       /* 0 if the hero stands on a goal */
    Direction first; /* of the first step, if there is one */
    Point goal;      /* the goal that it reaches */
} Route;

/* Whether a route may cross a tile. */
static inline bool route_leads_over(Tile tile) {
    return (tile_is_walkable(tile) && tile != TILE_TRAP) || tile == TILE_CLOSED_DOOR;
}

/* Finds the way from the hero to the nearest of `goals`. It leads over walkable tiles and through
 * unlocked doors, but not over known traps or the tiles in `avoid` (which may be NULL). The goal
 * itself may be any tile. Ties favour going straight on, then right, then left. */
bool route_find(const View *view, const TileSet *goals, const TileSet *avoid, Route *route);

typedef bool RouteGoal(const View *view, Point at, const void *context);

/* The same for the tiles that pass a test. */
bool route_find_where(const View *view, RouteGoal *is_goal, const void *context,
                      const TileSet *avoid, Route *route);

/* The same for one goal. */
bool route_find_tile(const View *view, Point goal, const TileSet *avoid, Route *route);

/* The action that makes progress in a direction: a turn to face it, opening a door, or a step. */
Action route_action(const View *view, Direction direction);
