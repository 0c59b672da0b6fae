#include "knowledge/errands.h"

#include <stddef.h>

#include <twelvedeep/route.h>

#include "knowledge/interaction.h"
#include "knowledge/legal.h"
#include "knowledge/terrain.h"
#include "knowledge/walking.h"

/* What the hero would be told who tried to take, buy or open what is there. */
static Refusal check_booty(const View *view, Point at) {
    const Hero *hero = &view->hero;
    Tile tile = view_tile(view, at);
    const FloorItem *item = view_item_at(view, at);
    if (tile == TILE_LOCKED_CHEST) {
        return legal_check_unlocking(hero);
    }
    if (item != NULL && tile_is_walkable(tile)) {
        return legal_check_taking(view, item);
    }
    return tile == TILE_CLOSED_CHEST ? ACCEPTED : REFUSED_NOTHING_THERE;
}

bool errand_is_free_booty(const View *view, Point at, Refusal verdict) {
    const FloorItem *item = view_item_at(view, at);
    return check_booty(view, at) == verdict && (item == NULL || item->price == 0) &&
           view_trap_at(view, at) == NULL && view_monster_at(view, at) == NULL;
}

int errand_list_booty(const View *view, Point tiles[MOST_BOOTY]) {
    int count = 0;
    for (; count < view->item_count; count++) {
        tiles[count] = view->items[count].at;
    }
    count += terrain_list(view, TILE_CLOSED_CHEST, tiles + count, MOST_BOOTY - count);
    return count + terrain_list(view, TILE_LOCKED_CHEST, tiles + count, MOST_BOOTY - count);
}

/* Prefers what can be reached without passing a monster. */
static bool find_booty(Journey *journey, const View *view, Refusal verdict) {
    Point tiles[MOST_BOOTY];
    TileSet goals = {0};
    bool has_goals = false;
    for (int i = errand_list_booty(view, tiles) - 1; i >= 0; i--) {
        if (errand_is_free_booty(view, tiles[i], verdict)) {
            tileset_add(&goals, tiles[i]);
            has_goals = true;
        }
    }
    Route route;
    bool is_found = has_goals && (route_find(view, &goals, &journey->occupied, &route) ||
                                  route_find(view, &goals, NULL, &route));
    journey->goal.at = is_found ? route.goal : journey->goal.at;
    return is_found;
}

Refusal errand_begin_taking(Journey *journey, const View *view) {
    Refusal refusal = walking_begin(journey, view);
    if (refusal != ACCEPTED || find_booty(journey, view, ACCEPTED)) {
        return refusal;
    }
    return find_booty(journey, view, REFUSED_BACKPACK_FULL) ? REFUSED_BACKPACK_FULL
                                                            : REFUSED_NOTHING_TO_TAKE;
}

Refusal errand_begin_fetching(Journey *journey, const View *view) {
    Refusal refusal = walking_begin(journey, view);
    journey->knows_trap = view_trap_at(view, journey->goal.at) != NULL;
    return refusal == ACCEPTED ? check_booty(view, journey->goal.at) : refusal;
}

/* A chest that turns out to be a mimic has not been opened. */
Stop errand_watch_taking(Journey *journey, const View *view) {
    Point at = journey->goal.at;
    bool is_gone = check_booty(view, at) != ACCEPTED;
    if (is_gone && journey->has_tried && view_monster_at(view, at) == NULL) {
        return STOP_DONE;
    }
    Stop stop = walking_watch(journey, view);
    if (stop == STOP_NONE && !journey->knows_trap && view_trap_at(view, at) != NULL) {
        return STOP_FIND;
    }
    return stop == STOP_NONE && is_gone ? STOP_LOST : stop;
}

/* Stairs at hand are a way out of a fight, too. */
static bool is_at_stairs(const View *view, Point *stairs) {
    return view_find_stairs(view, stairs) &&
           (view->interaction.kind == INTERACTION_DESCEND || point_equals(*stairs, view->hero.at));
}

Refusal errand_begin_descent(Journey *journey, const View *view) {
    return is_at_stairs(view, &journey->goal.at) ? ACCEPTED : walking_begin(journey, view);
}

Stop errand_watch_descent(Journey *journey, const View *view) {
    if (view->floor != journey->floor) {
        return STOP_DONE;
    }
    Stop stop = walking_watch(journey, view);
    return journey->turns == 0 ? STOP_NONE : stop;
}

static bool is_on_goal(const Journey *journey, Interaction interaction) {
    return interaction.kind != INTERACTION_NONE && point_equals(interaction.at, journey->goal.at);
}

/* What lies ahead comes before what is underfoot, so the hero looks elsewhere, or failing that
 * steps off to come back. */
static Refusal plan_underfoot(const Journey *journey, const View *view, Action *action) {
    for (Side side = SIDE_RIGHT; side < SIDE_COUNT; side++) {
        if (is_on_goal(journey, interaction_find(view, direction_turn(view->hero.facing, side)))) {
            *action = (Action){.type = ACTION_TURN, .argument = side};
            return view_check(view, *action);
        }
    }
    unsigned sides = view_safe_steps(view);
    if (sides == 0) {
        return REFUSED_NO_PATH;
    }
    *action = (Action){.type = ACTION_MOVE, .argument = (uint8_t)__builtin_ctz(sides)};
    return view_check(view, *action);
}

Refusal errand_plan(Journey *journey, const View *view, Action *action) {
    journey->has_tried = is_on_goal(journey, view->interaction);
    if (journey->has_tried) {
        *action = (Action){.type = ACTION_INTERACT};
        return view_check(view, *action);
    }
    if (point_equals(view->hero.at, journey->goal.at)) {
        return plan_underfoot(journey, view, action);
    }
    journey->progress_turn = journey->turns;
    Refusal refusal = walking_plan(journey, view, action);
    return refusal == REFUSED_ARRIVED ? REFUSED_MONSTER_IN_WAY : refusal;
}
