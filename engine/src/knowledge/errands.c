#include "knowledge/errands.h"

#include <stddef.h>

#include <twelvedeep/route.h>

#include "knowledge/interaction.h"
#include "knowledge/walking.h"

typedef enum Booty { BOOTY_NONE, BOOTY_NEEDS_ROOM, BOOTY_READY } Booty;

/* A known trap, or a monster on top, makes it the player's own decision. */
static Booty booty_at(const View *view, Point at) {
    const Hero *hero = &view->hero;
    Tile tile = view_tile(view, at);
    const FloorItem *item = view_item_at(view, at);
    bool can_unlock = hero->keys > 0 || hero_has_feature(hero, FEATURE_LOCK_PICKING);
    bool is_chest = tile == TILE_CLOSED_CHEST || (tile == TILE_LOCKED_CHEST && can_unlock);
    if (!(is_chest || (item != NULL && item->price == 0 && tile_is_walkable(tile))) ||
        view_trap_at(view, at) != NULL || view_monster_at(view, at) != NULL) {
        return BOOTY_NONE;
    }
    return is_chest || item_is_counted(item->item.kind) || hero_free_slot(hero) >= 0
               ? BOOTY_READY
               : BOOTY_NEEDS_ROOM;
}

static bool is_booty(const View *view, Point at, const void *booty) {
    return booty_at(view, at) == *(const Booty *)booty;
}

/* Prefers what can be reached without passing a monster. */
static bool find_booty(Journey *journey, const View *view, Booty booty) {
    Route route;
    bool is_found = route_find_where(view, is_booty, &booty, &journey->occupied, &route) ||
                    route_find_where(view, is_booty, &booty, NULL, &route);
    journey->goal.at = is_found ? route.goal : journey->goal.at;
    return is_found;
}

Refusal errand_begin_taking(Journey *journey, const View *view) {
    Refusal refusal = walking_begin(journey, view);
    if (refusal != ACCEPTED || find_booty(journey, view, BOOTY_READY)) {
        return refusal;
    }
    return find_booty(journey, view, BOOTY_NEEDS_ROOM) ? REFUSED_BACKPACK_FULL
                                                       : REFUSED_NOTHING_TO_TAKE;
}

/* A chest that turns out to be a mimic has not been opened. */
Stop errand_watch_taking(Journey *journey, const View *view) {
    Point at = journey->goal.at;
    bool is_gone = booty_at(view, at) != BOOTY_READY;
    if (is_gone && journey->has_tried && view_monster_at(view, at) == NULL) {
        return STOP_DONE;
    }
    Stop stop = walking_watch(journey, view);
    if (stop != STOP_NONE || !is_gone) {
        return stop;
    }
    return view_trap_at(view, at) != NULL ? STOP_FIND : STOP_LOST;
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
