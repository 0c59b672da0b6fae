#include "knowledge/fighting.h"

#include <limits.h>
#include <stddef.h>

#include <twelvedeep/route.h>

/* A way round what blocks the straight one may be this many steps longer. */
enum { LONGEST_DETOUR = 4 };

static const Action WAIT = {.type = ACTION_WAIT};

const SeenMonster *journey_foe(const View *view) {
    const SeenMonster *chosen = NULL;
    int best = INT_MAX;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        Action attack = {.type = ACTION_ATTACK, .target = monster->id};
        int turns =
            2 * point_distance(view->hero.at, monster->at) + (view_check(view, attack) != ACCEPTED);
        int rank =
            monster_is(monster, CONDITION_ENGULFING) ? 0 : turns * HEALTH_COUNT - monster->health;
        if (rank < best) {
            best = rank;
            chosen = monster;
        }
    }
    return chosen;
}

Refusal fighting_begin(Journey *journey, const View *view) {
    int target = journey->goal.target;
    const SeenMonster *foe = target != 0 ? view_monster(view, target) : journey_foe(view);
    if (foe == NULL) {
        return target != 0 ? REFUSED_UNSEEN_TARGET : REFUSED_NO_FOE;
    }
    journey->goal.target = foe->id;
    journey->nearest = INT_MAX;
    journey->stands = journey->stood = view->hero.at;
    vigil_begin(&journey->vigil, view);
    return ACCEPTED;
}

static bool is_slain(const View *view, int id) {
    for (int i = 0; i < VIEW_SLAIN_LENGTH; i++) {
        if (view->slain[i] == id) {
            return true;
        }
    }
    return false;
}

Stop fighting_watch(Journey *journey, const View *view) {
    if (is_slain(view, journey->goal.target)) {
        return STOP_DONE;
    }
    journey->stood = journey->stands;
    journey->stands = view->hero.at;
    Stop alarm = vigil_check(&journey->vigil, view);
    return alarm == STOP_NONE && view_monster(view, journey->goal.target) == NULL ? STOP_LOST
                                                                                  : alarm;
}

static TileSet find_obstacles(const View *view) {
    TileSet obstacles = {0};
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        tileset_add(&obstacles, monster->at);
        for (int tile = 0; tile < monster->intent.tile_count; tile++) {
            tileset_add(&obstacles, monster->intent.tiles[tile]);
        }
    }
    return obstacles;
}

static bool is_pressed(const View *view) {
    for (int i = 0; i < view->monster_count; i++) {
        if (view->monsters[i].aware && point_distance(view->hero.at, view->monsters[i].at) == 1) {
            return true;
        }
    }
    return false;
}

/* A sidestep takes one turn less than turning and stepping, and keeps the foe in sight. To step
 * straight back would only dance with a monster that mirrors the hero. */
static Refusal follow(Journey *journey, const View *view, const Route *route, Action *action) {
    Point to = point_step(view->hero.at, route->first);
    journey->breaks_away |= journey->turns == 0 && route->steps > 1 && is_pressed(view);
    if (route->steps == 1 || view_tile(view, to) == TILE_CLOSED_DOOR) {
        *action = route_action(view, route->first);
    } else if (view_monster_at(view, to) != NULL || (is_pressed(view) && !journey->breaks_away)) {
        return REFUSED_MONSTER_IN_WAY;
    } else if (view_threat_at(view, to) != NULL || point_equals(to, journey->stood)) {
        *action = WAIT;
    } else {
        *action = (Action){.type = ACTION_MOVE,
                           .argument = direction_side(view->hero.facing, route->first)};
    }
    return view_check(view, *action);
}

/* Of the shortest ways, one that ends with the foe ahead saves a turn. */
static void square_up(const View *view, const TileSet *obstacles, Route *route) {
    Point stand = point_step(route->goal, direction_turn(view->hero.facing, SIDE_BEHIND));
    Route squared;
    if (route->steps > 1 && route_leads_over(view_tile(view, stand)) &&
        !tileset_has(obstacles, stand) && route_find_tile(view, stand, obstacles, &squared) &&
        squared.steps < route->steps) {
        route->first = squared.first;
    }
}

static bool is_unseen_between(const View *view, Point at, const void *foe) {
    Point to = ((const SeenMonster *)foe)->at;
    int distance = point_distance(view->hero.at, at);
    return view_tile(view, at) == TILE_UNKNOWN && distance > 1 &&
           distance + point_distance(at, to) == point_distance(view->hero.at, to);
}

/* Sight slants past corners, so the way to a foe in sight may have yet to be seen. */
static bool find_likely_way(const View *view, const SeenMonster *foe, Route *route) {
    if (!route_find_where(view, is_unseen_between, foe, NULL, route)) {
        return false;
    }
    route->steps += point_distance(route->goal, foe->at);
    return route->steps <= point_distance(view->hero.at, foe->at) + LONGEST_DETOUR;
}

static Refusal close_in(Journey *journey, const View *view, const SeenMonster *foe,
                        Action *action) {
    Route straight;
    Route round;
    if (hero_is(&view->hero, CONDITION_ENGULFED)) {
        return REFUSED_ENGULFED;
    }
    if (!route_find_tile(view, foe->at, NULL, &straight) &&
        !find_likely_way(view, foe, &straight)) {
        return REFUSED_UNREACHABLE;
    }
    TileSet obstacles = find_obstacles(view);
    bool goes_round = route_find_tile(view, foe->at, &obstacles, &round) &&
                      round.steps <= straight.steps + LONGEST_DETOUR;
    if (goes_round) {
        square_up(view, &obstacles, &round);
    }
    const Route *route = goes_round ? &round : &straight;
    if (route->steps < journey->nearest) {
        journey->nearest = route->steps;
        journey->progress_turn = journey->turns;
    }
    return follow(journey, view, route, action);
}

Refusal fighting_plan(Journey *journey, const View *view, Action *action) {
    const SeenMonster *foe = view_monster(view, journey->goal.target);
    if (hero_is(&view->hero, CONDITION_STUNNED)) {
        *action = WAIT;
        return ACCEPTED;
    }
    if (!journey_blow(view, foe, action)) {
        return close_in(journey, view, foe, action);
    }
    journey->nearest = INT_MAX;
    journey->progress_turn = journey->turns;
    return ACCEPTED;
}

bool fighting_has_neighbour(const View *view) {
    for (int i = 0; i < view->monster_count; i++) {
        if (point_distance(view->hero.at, view->monsters[i].at) <= 1) {
            return true;
        }
    }
    return false;
}

Refusal holding_begin(Journey *journey, const View *view) {
    vigil_begin(&journey->vigil, view);
    return fighting_has_neighbour(view) ? REFUSED_FOE_AT_HAND : ACCEPTED;
}

Stop holding_watch(Journey *journey, const View *view) {
    return fighting_has_neighbour(view) ? STOP_DONE : vigil_check(&journey->vigil, view);
}

Refusal holding_plan(Journey *journey, const View *view, Action *action) {
    (void)journey, (void)view;
    *action = WAIT;
    return ACCEPTED;
}
