#include "agents/bot/commander.h"

#include "agents/bot/moves.h"
#include "agents/bot/reference/errands.h"
#include "agents/bot/reference/forecast.h"
#include "agents/bot/reference/gear.h"
#include "agents/bot/reference/reference.h"

/* It looks at every turn of a fight that may cost it more than this share of its HP. */
enum { EASY_PERCENT = 35 };

/* It sets out with this share of them. */
enum { FIT_PERCENT = 80 };

static void add_action(Orders *orders, Action action, int times) {
    for (int i = 0; i < times && orders->count < LIMIT_LIST_COMMANDS; i++) {
        orders->commands[orders->count++] = command_of_action(action);
    }
}

static void add_goal(Orders *orders, Goal goal) {
    orders->commands[orders->count++] = command_of_goal(goal);
}

/* Adds it only if it can begin now. */
static bool try_goal(Orders *orders, const View *view, Goal goal) {
    Journey journey;
    bool begins = journey_begin(&journey, view, goal) == ACCEPTED;
    if (begins) {
        add_goal(orders, goal);
    }
    return begins;
}

/* Nothing that it picks up on the way needs a decision, unless it is equipment. */
static bool fetch_item(Orders *orders, const Situation *s, const FloorItem *item) {
    Goal take = {.type = GOAL_TAKE_TILE, .at = item->at};
    Goal explore = {.type = GOAL_EXPLORE};
    Action drop;
    if (item_is_counted(item->item.kind) && item->price == 0 &&
        try_goal(orders, s->view, explore)) {
        return true;
    }
    if (!item_is_counted(item->item.kind) && hero_free_slot(s->hero) < 0 &&
        s->view->monster_count == 0 && gear_make_room(s, &drop)) {
        add_action(orders, drop, 1);
        add_goal(orders, take);
    } else if (!try_goal(orders, s->view, take)) {
        return false;
    }
    if (ruleset_item_slot(s->rules, item->item.kind) < 0 && item->price == 0) {
        add_goal(orders, explore);
    }
    return true;
}

static bool fetch(Orders *orders, const Situation *s, Point at) {
    const View *view = s->view;
    if (view_item_at(view, at) != NULL) {
        return fetch_item(orders, s, view_item_at(view, at));
    }
    if (view_tile(view, at) == TILE_STAIRS) {
        if (!try_goal(orders, view, (Goal){.type = GOAL_DESCEND})) {
            return false;
        }
        add_goal(orders, (Goal){.type = GOAL_EXPLORE});
        return true;
    }
    if (!try_goal(orders, view, (Goal){.type = GOAL_TILE, .at = at})) {
        return false;
    }
    add_action(orders, (Action){.type = ACTION_INTERACT}, 1);
    return true;
}

static bool follow_plan(Orders *orders, const Situation *s, bool is_easy) {
    const View *view = s->view;
    Plan plan = s->memory->plan;
    switch (plan.purpose) {
    case PURPOSE_EXPLORE:
        return try_goal(orders, view, (Goal){.type = GOAL_EXPLORE});
    case PURPOSE_REACH:
        return try_goal(orders, view, (Goal){.type = GOAL_TILE, .at = plan.at});
    case PURPOSE_SEARCH:
        try_goal(orders, view, (Goal){.type = GOAL_TILE, .at = plan.at});
        if (orders->count == 0 && !point_equals(plan.at, view->hero.at)) {
            return false;
        }
        add_action(orders, (Action){.type = ACTION_SEARCH}, SEARCHES_PER_DEAD_END);
        tileset_add(&s->memory->searched, plan.at);
        return true;
    case PURPOSE_INTERACT:
        return fetch(orders, s, plan.at);
    case PURPOSE_CLOSE_IN:
        return is_easy &&
               try_goal(orders, view,
                        (Goal){.type = GOAL_FIGHT, .target = view_monster_at(view, plan.at)->id});
    case PURPOSE_AWAIT:
        if (!is_easy || !try_goal(orders, view, (Goal){.type = GOAL_HOLD})) {
            return false;
        }
        add_goal(orders, (Goal){.type = GOAL_FIGHT});
        return true;
    default:
        return false;
    }
}

static bool is_an_easy_fight(const Situation *s) {
    if (s->view->monster_count == 0) {
        return false;
    }
    Fight fight;
    forecast_begin(s, &fight);
    return forecast_loss(s, &fight) / s->hero->hp <= EASY_PERCENT;
}

/* Whether a hero with no monster in sight would have nothing to see to after this. */
static bool leaves_ready(const Situation *s, Action action) {
    bool is_fit = hp_percent(s->hero) >= FIT_PERCENT;
    switch (action.type) {
    case ACTION_REST:
        return !hero_knows_spell(s->hero, SPELL_MAGE_ARMOR) && s->hero->hero_class != CLASS_ROGUE &&
               (is_fit || action.argument == REST_LONG);
    case ACTION_EQUIP:
        return true;
    default:
        return is_fit && action.type != ACTION_TURN && action.type != ACTION_WAIT &&
               action.type != ACTION_INTERACT && action.type != ACTION_MOVE;
    }
}

static bool is_free_blow(const View *view, Action action) {
    return action.type == ACTION_ATTACK ||
           (action.type == ACTION_CAST &&
            ruleset_spell(ruleset_find(view->rules), action.argument)->level == 0);
}

static int count_threats(const View *view) {
    int count = 0;
    for (int i = 0; i < view->monster_count; i++) {
        count += view->monsters[i].aware;
    }
    return count;
}

/* How often the bot would repeat the action, if nothing happened. */
static int count_repeats(const View *view, Action action) {
    const uint16_t *conditions = view->hero.conditions;
    if (action.type != ACTION_WAIT || view->monster_count > 0) {
        return 1;
    }
    return max_of(
        max_of(min_of(conditions[CONDITION_POISONED], (view->hero.hp - 10) / 2),
               min_of(conditions[CONDITION_MENDING], (view->hero.max_hp - view->hero.hp) / 4)),
        1);
}

/* The memory is kept turn by turn, so it is told of the turns that it did not see. */
static void catch_up(Commander *commander, const View *view, Stop stopped) {
    Memory *memory = &commander->player.memory;
    int unseen = max_of((int)(view->turn - commander->turn) - 1, 0);
    memory->turns_on_floor += unseen;
    memory->calm +=
        view->monster_count == 0 && stopped != STOP_LOST ? max_of(unseen, GEAR_DELAY) : 0;
    memory->unrest = max_of(memory->unrest - unseen, 0);
    memory->waits += memory->last_action.type == ACTION_WAIT ? unseen : 0;
    if (stopped == STOP_DONE) { /* no unseen foe is to blame for its wounds */
        memory->last_hero.hp = view->hero.hp;
    }
    commander->turn = view->turn;
}

Orders commander_choose(Commander *commander, const View *view, Stop stopped) {
    Memory *memory = &commander->player.memory;
    catch_up(commander, view, stopped);
    Action action = player_choose(&commander->player, view);
    const SeenMonster *target = view_target(view, action);
    const SeenMonster *threat = view_threat_at(view, view->hero.at);
    Situation situation = player_situation(&commander->player, view);
    bool is_easy = is_an_easy_fight(&situation);
    Orders orders = {0};
    if (follow_plan(&orders, &situation, is_easy)) {
        memory->last_action = memory->plan.purpose == PURPOSE_AWAIT ? (Action){.type = ACTION_WAIT}
                              : orders.commands[0].is_journey ? (Action){.type = ACTION_INTERACT}
                                                              : orders.commands[0].action;
        memory->failed_rests = 0;
        return orders;
    }
    add_action(&orders, action, count_repeats(view, action));
    if (is_easy && target != NULL && is_free_blow(view, action)) {
        add_goal(&orders, (Goal){.type = GOAL_FIGHT, .target = target->id});
    } else if (is_easy && threat != NULL && count_threats(view) <= 2 &&
               (action.type == ACTION_MOVE || action.type == ACTION_WAIT)) {
        add_goal(&orders, (Goal){.type = GOAL_FIGHT, .target = threat->id});
    } else if (view->monster_count == 0 && leaves_ready(&situation, action)) {
        add_goal(&orders, (Goal){.type = GOAL_EXPLORE});
    }
    return orders;
}
