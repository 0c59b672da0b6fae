#include <twelvedeep/route.h>

#include "knowledge/trail.h"

typedef struct Waypoint {
    Point at;
    Direction first;
    int16_t steps;
} Waypoint;

static bool stay(const View *view, Route *route) {
    *route = (Route){.first = view->hero.facing, .goal = view->hero.at};
    return true;
}

/* A breadth-first search. */
bool route_find_where(const View *view, RouteGoal *is_goal, const void *context,
                      const TileSet *avoid, Route *route) {
    static const Side preference[SIDE_COUNT] = {SIDE_AHEAD, SIDE_RIGHT, SIDE_LEFT, SIDE_BEHIND};
    Point start = view->hero.at;
    if (is_goal(view, start, context)) {
        return stay(view, route);
    }
    Waypoint queue[MAP_WIDTH * MAP_HEIGHT];
    int count = 0;
    queue[count++] = (Waypoint){.at = start};
    TileSet visited = {0};
    tileset_add(&visited, start);
    for (int next = 0; next < count; next++) {
        Waypoint from = queue[next];
        for (int i = 0; i < SIDE_COUNT; i++) {
            Direction direction = direction_turn(view->hero.facing, preference[i]);
            Point at = point_step(from.at, direction);
            if (!point_on_map(at) || tileset_has(&visited, at)) {
                continue;
            }
            tileset_add(&visited, at);
            Waypoint to = {at, next == 0 ? direction : from.first, (int16_t)(from.steps + 1)};
            if (is_goal(view, at, context)) {
                *route = (Route){.steps = to.steps, .first = to.first, .goal = at};
                return true;
            }
            if (route_leads_over(view_tile(view, at)) &&
                (avoid == NULL || !tileset_has(avoid, at))) {
                queue[count++] = to;
            }
        }
    }
    return false;
}

bool route_find(const View *view, const TileSet *goals, const TileSet *avoid, Route *route) {
    if (tileset_has(goals, view->hero.at)) {
        return stay(view, route);
    }
    Trail trail;
    trail_begin(&trail, view, avoid);
    trail_add_goals(&trail, goals);
    return trail_find(&trail, route);
}

bool route_find_tile(const View *view, Point goal, const TileSet *avoid, Route *route) {
    if (point_equals(goal, view->hero.at)) {
        return stay(view, route);
    }
    if (!point_on_map(goal)) {
        return false;
    }
    Trail trail;
    trail_begin(&trail, view, avoid);
    trail_add_goal(&trail, goal);
    return trail_find(&trail, route);
}

Action route_action(const View *view, Direction direction) {
    Side side = direction_side(view->hero.facing, direction);
    if (side != SIDE_AHEAD) {
        return (Action){.type = ACTION_TURN, .argument = side};
    }
    if (view_tile(view, point_step(view->hero.at, direction)) == TILE_CLOSED_DOOR) {
        return (Action){.type = ACTION_INTERACT};
    }
    return (Action){.type = ACTION_MOVE, .argument = SIDE_AHEAD};
}
