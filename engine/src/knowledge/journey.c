#include <twelvedeep/journey.h>

#include <twelvedeep/ruleset.h>

#include "knowledge/errands.h"
#include "knowledge/fighting.h"
#include "knowledge/walking.h"

/* A journey that has got no further for this many turns is going round in circles. */
enum { PATIENCE = 8 };

/* How one type of goal is pursued. */
typedef struct Method {
    /* Settles what the goal is, or says why there is none. */
    Refusal (*begin)(Journey *journey, const View *view);
    /* Before each action: whether the goal is reached, or the player must decide. */
    Stop (*watch)(Journey *journey, const View *view);
    /* The next action, or why there is none. Asked twice in one turn, it answers the same. */
    Refusal (*plan)(Journey *journey, const View *view, Action *action);
    int patience; /* the most turns after `progress_turn`, or 0 for any number */
} Method;

static const Method methods[GOAL_TYPE_COUNT] = {
    [GOAL_EXPLORE] = {.begin = walking_begin, .watch = walking_watch, .plan = walking_plan},
    [GOAL_TILE] = {.begin = walking_begin, .watch = walking_watch, .plan = walking_plan},
    [GOAL_STAIRS] = {.begin = walking_begin, .watch = walking_watch, .plan = walking_plan},
    [GOAL_FIGHT] = {.begin = fighting_begin,
                    .watch = fighting_watch,
                    .plan = fighting_plan,
                    .patience = PATIENCE},
    [GOAL_TAKE] = {.begin = errand_begin_taking,
                   .watch = errand_watch_taking,
                   .plan = errand_plan,
                   .patience = PATIENCE},
    [GOAL_TAKE_TILE] = {.begin = errand_begin_fetching,
                        .watch = errand_watch_taking,
                        .plan = errand_plan,
                        .patience = PATIENCE},
    [GOAL_DESCEND] = {.begin = errand_begin_descent,
                      .watch = errand_watch_descent,
                      .plan = errand_plan},
    [GOAL_HOLD] = {.begin = holding_begin,
                   .watch = holding_watch,
                   .plan = holding_plan,
                   .patience = HOLD_MAX_TURNS},
};

Refusal journey_begin(Journey *journey, const View *view, Goal goal) {
    *journey = (Journey){.goal = goal,
                         .hp = view->hero.hp,
                         .monsters_seen = view->hero.monsters_seen,
                         .floor = view->floor};
    if ((unsigned)goal.type >= GOAL_TYPE_COUNT) {
        return REFUSED_MALFORMED;
    }
    Refusal refusal = view_check(view, (Action){.type = ACTION_WAIT});
    if (refusal == ACCEPTED) {
        refusal = methods[goal.type].begin(journey, view);
    }
    Action first;
    return refusal == ACCEPTED ? methods[goal.type].plan(journey, view, &first) : refusal;
}

static bool is_at_limit(const Journey *journey, const View *view) {
    int patience = methods[journey->goal.type].patience;
    return journey->turns >= ruleset_journey_turns(ruleset_find(view->rules)) ||
           (patience > 0 && journey->turns - journey->progress_turn >= patience);
}

static Stop proceed(Journey *journey, const View *view, Action *action) {
    switch (methods[journey->goal.type].plan(journey, view, action)) {
    case ACCEPTED:
        return is_at_limit(journey, view) ? STOP_LIMIT : STOP_NONE;
    case REFUSED_ARRIVED:
        return STOP_ARRIVED;
    case REFUSED_EXPLORED:
        return STOP_EXPLORED;
    case REFUSED_NO_PATH: /* a trap came to light, or carried the hero off */
        return STOP_FIND;
    case REFUSED_UNREACHABLE:
        return STOP_LOST;
    default:
        return STOP_MONSTER;
    }
}

bool journey_next(Journey *journey, const View *view, Action *action) {
    if (journey->stopped == STOP_NONE) {
        journey->stopped = view->status == STATUS_PLAYING
                               ? methods[journey->goal.type].watch(journey, view)
                               : STOP_ENDED;
    }
    if (journey->stopped == STOP_NONE) {
        journey->stopped = proceed(journey, view, action);
    }
    journey->turns += journey->stopped == STOP_NONE;
    return journey->stopped == STOP_NONE;
}
