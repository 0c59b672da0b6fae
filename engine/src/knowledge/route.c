#include <twelvedeep/route.h>

typedef struct Waypoint {
    Point at;
    Direction first;
    int16_t steps;
} Waypoint;

/* A breadth-first search. */
bool route_find_where(const View *view, RouteGoal *is_goal, const void *context,
                      const TileSet *avoid, Route *route) {
    static const Side preference[SIDE_COUNT] = {SIDE_AHEAD, SIDE_RIGHT, SIDE_LEFT, SIDE_BEHIND};
    Point start = view->hero.at;
    if (is_goal(view, start, context)) {
        *route = (Route){.first = view->hero.facing, .goal = start};
        return true;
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

static bool is_in_set(const View *view, Point at, const void *set) {
    (void)view;
    return tileset_has(set, at);
}

static bool is_point(const View *view, Point at, const void *point) {
    (void)view;
    return point_equals(at, *(const Point *)point);
}

bool route_find(const View *view, const TileSet *goals, const TileSet *avoid, Route *route) {
    return route_find_where(view, is_in_set, goals, avoid, route);
}

bool route_find_tile(const View *view, Point goal, const TileSet *avoid, Route *route) {
    return route_find_where(view, is_point, &goal, avoid, route);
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
