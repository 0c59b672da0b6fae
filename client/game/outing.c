#include "client/game/outing.h"

#include <twelvedeep/route.h>

#include "client/game/finds.h"
#include "client/game/unvisited.h"

/* V goes on to more loot within this many steps, which is about a room. */
enum { AT_HAND = 6 };

static bool can_go(const View *view, Goal goal) {
    return command_check(view, command_of_goal(goal)) == ACCEPTED;
}

static Goal next_in_exploring(const Situation *situation) {
    const View *view = &situation->view;
    Goal item = {.type = GOAL_TAKE_TILE};
    Goal room = {.type = GOAL_TILE};
    if (finds_nearest_item(situation, &item.at) && can_go(view, item)) {
        return item;
    }
    return unvisited_nearest(&situation->unvisited, view, &room.at) ? room
                                                                    : (Goal){.type = GOAL_EXPLORE};
}

static Wish set_out(Outing *outing, Goal goal) {
    outing->goal = goal;
    return wish_to_go(goal);
}

/* With no loot left, a locked door is the way to more, and then a set piece, which is only faced.
 */
static Wish fetch(Outing *outing, const Situation *situation) {
    const View *view = &situation->view;
    Goal goal = {.type = GOAL_TAKE_TILE};
    if (finds_nearest_loot(situation, &goal.at)) {
        return set_out(outing, goal);
    }
    goal.type = GOAL_TILE;
    if (finds_nearest_lock(view, &goal.at)) {
        return point_equals(view->interaction.at, goal.at) ? wish_to_act(ACTION_INTERACT, 0)
                                                           : set_out(outing, goal);
    }
    return finds_nearest_set_piece(view, &goal.at) ? set_out(outing, goal) : wish_of(WISH_NONE);
}

Wish outing_begin(Outing *outing, WishType type, const Situation *situation) {
    *outing = (Outing){.type = type, .last_turn = situation->view.turn + OUTING_MOST_TURNS};
    return type == WISH_EXPLORE ? set_out(outing, next_in_exploring(situation))
                                : fetch(outing, situation);
}

/* Damage that is not alarming is poison's, which is borne down to half of the hero's HP. */
static bool may_go_on(const Outing *outing, const View *view, const Tidings *tidings) {
    switch (tidings->stopped) {
    case STOP_DAMAGE:
        return 2 * view->hero.hp > view->hero.max_hp;
    case STOP_LIMIT:
        return outing->type == WISH_EXPLORE && outing->goal.type != GOAL_TAKE_TILE;
    case STOP_ARRIVED:
    case STOP_DONE:
    case STOP_EXPLORED:
    case STOP_FIND:
        return true;
    default:
        return false;
    }
}

static Wish finish_fetching(Outing *outing, const Situation *situation, Stop stopped) {
    const View *view = &situation->view;
    if (stopped == STOP_DAMAGE) {
        return wish_to_go(outing->goal);
    }
    if (stopped == STOP_ARRIVED && view->interaction.kind == INTERACTION_UNLOCK) {
        return wish_to_act(ACTION_INTERACT, 0);
    }
    Goal goal = {.type = GOAL_TAKE_TILE};
    Route route;
    return stopped == STOP_DONE && finds_nearest_prize(situation, &goal.at) &&
                   route_find_tile(view, goal.at, NULL, &route) && route.steps <= AT_HAND
               ? set_out(outing, goal)
               : wish_of(WISH_NONE);
}

static Wish explore_on(Outing *outing, const Situation *situation, const Tidings *tidings) {
    return finds_call_for_choice(&situation->view, &tidings->known) ||
                   tidings->upgrade.kind != ITEM_NONE
               ? wish_of(WISH_NONE)
               : set_out(outing, next_in_exploring(situation));
}

Wish outing_go_on(Outing *outing, const Situation *situation, const Tidings *tidings) {
    const View *view = &situation->view;
    Wish wish = wish_of(WISH_NONE);
    if (outing->type != WISH_NONE && !tidings->is_alarming && view->turn < outing->last_turn &&
        may_go_on(outing, view, tidings)) {
        wish = outing->type == WISH_EXPLORE ? explore_on(outing, situation, tidings)
                                            : finish_fetching(outing, situation, tidings->stopped);
    }
    return wish.command.is_journey && !can_go(view, wish.command.goal) ? wish_of(WISH_NONE) : wish;
}
