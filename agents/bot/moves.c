#include "agents/bot/moves.h"

bool move_try(const Situation *s, ActionType type, int argument, Action *action) {
    Action wanted = {.type = type, .argument = (uint8_t)argument};
    int code = action_code(wanted);
    if (code < 0 || !action_set_has(&s->view->legal, code)) {
        return false;
    }
    *action = wanted;
    return true;
}

static bool follow(const Situation *s, const Route *route, Action *action) {
    Action next = route_action(s->view, route->first);
    Side side = direction_side(s->hero->facing, route->first);
    /* On the way to something ahead, a sidestep saves turning twice. */
    if (s->footwork && next.type == ACTION_TURN && side != SIDE_BEHIND &&
        view_offset(s->view, route->goal).ahead > 0 && ((view_safe_steps(s->view) >> side) & 1U)) {
        return move_try(s, ACTION_MOVE, side, action);
    }
    return route->steps > 0 && move_try(s, next.type, next.argument, action);
}

bool move_for(const Situation *s, Purpose purpose, Point at, bool is_proposed) {
    if (is_proposed) {
        s->memory->plan = (Plan){purpose, at};
    }
    return is_proposed;
}

static bool is_empty(const TileSet *set) {
    uint64_t any = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        any |= set->rows[y];
    }
    return any == 0;
}

bool move_to(const Situation *s, const TileSet *goals, Action *action) {
    Route route;
    return !is_empty(goals) && route_find(s->view, goals, NULL, &route) &&
           move_for(s, PURPOSE_REACH, route.goal, follow(s, &route, action));
}

bool move_to_interact(const Situation *s, const TileSet *goals, Action *action) {
    Route route;
    if (is_empty(goals) || !route_find(s->view, goals, NULL, &route)) {
        return false;
    }
    Interaction offered = s->view->interaction;
    if (offered.kind != INTERACTION_NONE && point_equals(offered.at, route.goal)) {
        return move_for(s, PURPOSE_INTERACT, route.goal, move_try(s, ACTION_INTERACT, 0, action));
    }
    if (route.steps > 0) {
        return move_for(s, PURPOSE_INTERACT, route.goal, follow(s, &route, action));
    }
    /* It is underfoot, and something ahead comes first. Step off, to come at it again. */
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Point to = point_step(s->hero->at, direction_turn(s->hero->facing, side));
        if (view_tile(s->view, to) != TILE_TRAP && move_try(s, ACTION_MOVE, side, action)) {
            return true;
        }
    }
    return false;
}

/* From a diagonal, the sidestep that puts the monster ahead saves a turn. */
static bool square_up(const Situation *s, const SeenMonster *monster, Action *action) {
    Offset offset = view_offset(s->view, monster->at);
    Side side = offset.right > 0 ? SIDE_RIGHT : SIDE_LEFT;
    return offset.ahead == 1 && offset.right * offset.right == 1 &&
           ((view_safe_steps(s->view) >> side) & 1U) && move_try(s, ACTION_MOVE, side, action);
}

static bool close_in(const Situation *s, const SeenMonster *monster, Action *action) {
    if (s->footwork && square_up(s, monster, action)) {
        return true;
    }
    Route route;
    if (!route_find_tile(s->view, monster->at, &s->memory->monsters, &route)) {
        return false;
    }
    Side side = direction_side(s->hero->facing, route.first);
    bool sidestep =
        route.steps > 1 && side != SIDE_BEHIND && view_offset(s->view, monster->at).ahead > 0;
    return (sidestep && move_try(s, ACTION_MOVE, side, action)) || follow(s, &route, action);
}

bool move_to_monster(const Situation *s, const SeenMonster *monster, Action *action) {
    return move_for(s, PURPOSE_CLOSE_IN, monster->at, close_in(s, monster, action));
}

static bool borders_unknown(const View *view, Point at, const void *context) {
    (void)context;
    Tile tile = view_tile(view, at);
    if (tile == TILE_TRAP || (!tile_is_walkable(tile) && tile != TILE_CLOSED_DOOR)) {
        return false;
    }
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (view_tile(view, point_step(at, direction)) == TILE_UNKNOWN) {
            return true;
        }
    }
    return false;
}

bool move_to_unknown(const Situation *s, Action *action) {
    Route route;
    return route_find_where(s->view, borders_unknown, NULL, NULL, &route) &&
           move_for(s, PURPOSE_EXPLORE, route.goal, follow(s, &route, action));
}

bool move_to_far_unknown(const Situation *s, Action *action) {
    TileSet farthest = {0};
    int most = -1;
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        Point at = point_at(i % MAP_WIDTH, i / MAP_WIDTH);
        int distance = point_distance(at, s->memory->entrance);
        if (distance > most && borders_unknown(s->view, at, NULL)) {
            most = distance;
            farthest = (TileSet){0};
            tileset_add(&farthest, at);
        }
    }
    return move_to(s, &farthest, action) || move_to_unknown(s, action);
}

bool move_down(const Situation *s, Action *action) {
    Point stairs;
    if (!view_find_stairs(s->view, &stairs)) {
        return false;
    }
    TileSet goal = {0};
    tileset_add(&goal, stairs);
    return move_to_interact(s, &goal, action);
}

static bool is_solid(Tile tile) {
    return tile == TILE_WALL || tile == TILE_CLOSED_DOOR || tile == TILE_LOCKED_DOOR;
}

bool is_corridor(const View *view, Point at) {
    return (is_solid(view_tile(view, point_step(at, NORTH))) &&
            is_solid(view_tile(view, point_step(at, SOUTH)))) ||
           (is_solid(view_tile(view, point_step(at, EAST))) &&
            is_solid(view_tile(view, point_step(at, WEST))));
}
