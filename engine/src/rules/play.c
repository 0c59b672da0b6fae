#include "rules/play.h"

#include "knowledge/interaction.h"
#include "knowledge/legal.h"
#include "rules/arrival.h"
#include "rules/bargains.h"
#include "rules/conditions.h"
#include "rules/features.h"
#include "rules/interact.h"
#include "rules/inventory.h"
#include "rules/magic.h"
#include "rules/monsters.h"
#include "rules/movement.h"
#include "rules/rest.h"
#include "rules/search.h"
#include "rules/senses.h"
#include "rules/talents.h"
#include "rules/upkeep.h"
#include "rules/weapon.h"
#include "world/perceive.h"

static void wait_a_turn(Turn *turn, Action action) {
    (void)action;
    turn->braced = true;
}

static void (*const handlers[ACTION_TYPE_COUNT])(Turn *, Action) = {
    [ACTION_MOVE] = movement_step,    [ACTION_TURN] = movement_turn,
    [ACTION_ATTACK] = weapon_attack,  [ACTION_INTERACT] = interact_perform,
    [ACTION_SEARCH] = search_around,  [ACTION_WAIT] = wait_a_turn,
    [ACTION_REST] = rest_take,        [ACTION_UNEQUIP] = inventory_unequip,
    [ACTION_FEATURE] = feature_use,   [ACTION_USE] = magic_use,
    [ACTION_EQUIP] = inventory_equip, [ACTION_DROP] = inventory_drop,
    [ACTION_CAST] = magic_cast,       [ACTION_LEARN] = talent_learn,
};

static void look_around(Turn *turn) {
    perceive_surroundings(turn->game);
    if (turn_is_live(turn)) {
        arrival_in_room(turn);
        search_in_passing(turn);
    }
}

/* The monsters of a floor make their first move after the hero's first action on it. */
static bool monsters_get_a_turn(const Turn *turn) {
    int haste = turn->hero->conditions[CONDITION_HASTED];
    bool outpaced = haste > 0 && (haste - 1) % turn->rules->combat->haste_period != 0;
    return turn_is_live(turn) && !turn->descended && !outpaced;
}

static void let_time_pass(Turn *turn) {
    if (condition_any(turn->hero)) {
        upkeep_pulse(turn);
    }
    senses_spread_noise(turn);
    if (monsters_get_a_turn(turn)) {
        monsters_act(turn);
    }
    if (turn_is_live(turn) && condition_any(turn->hero)) {
        upkeep_tick(turn);
    }
}

static void announce_ending(Turn *turn) {
    static const EventType endings[STATUS_COUNT] = {[STATUS_GAME_OVER] = EVENT_DEATH,
                                                    [STATUS_VICTORY] = EVENT_VICTORY,
                                                    [STATUS_TIMED_OUT] = EVENT_TIMEOUT};
    const View *view = &turn->game->view;
    bool early = view->status == STATUS_VICTORY && view->floor < FLOOR_COUNT;
    turn_emit(turn,
              (Event){.type = endings[view->status], .target = HERO_PARTY, .details = {early}});
}

/* A game that ends above the boss has also descended its last floor. */
static int32_t victory_bonus(const View *view, const ScoreTuning *score) {
    int floors = view->last_floor - view->first_floor + 1;
    int64_t par = (int64_t)score->par * floors;
    return score->victory * floors / FLOOR_COUNT +
           (int32_t)(par * floors * score->speed / (par + view->turn)) +
           (view->last_floor < FLOOR_COUNT ? score->per_floor : 0);
}

static int32_t score_of(const Game *game, const ScoreTuning *score) {
    const View *view = &game->view;
    return score->per_floor * (view->floor - view->first_floor) +
           score->per_xp * (view->hero.xp - game->starting_xp) +
           score->per_gold * view->hero.gold_found + game->bounty +
           (view->status == STATUS_VICTORY ? victory_bonus(view, score) : 0);
}

void play_update_view(Turn *turn) {
    View *view = &turn->game->view;
    const Ruleset *rules = turn->rules;
    perceive_surroundings(turn->game);
    if (view->set_piece_count < turn->level->set_piece_count) {
        bargain_notice(turn);
    }
    turn_greet_monsters(turn);
    perceive_creatures(turn->game, rules);
    view->turn = turn->number;
    view->score = score_of(turn->game, rules->score);
    view->interaction = interaction_find(view, view->hero.facing);
    view->legal = legal_actions(view, rules);
}

void play_turn(Turn *turn, Action action) {
    bool surging = hero_is(turn->hero, CONDITION_SURGING);
    handlers[action.type](turn, action);
    look_around(turn);
    if (turn_is_live(turn) && surging) {
        senses_spread_noise(turn);
        condition_end(turn, CONDITION_SURGING);
    } else if (turn_is_live(turn) && !hero_is(turn->hero, CONDITION_SURGING)) {
        let_time_pass(turn);
    }
    if (turn->number == turn->game->view.max_turns) {
        turn_end_game(turn, STATUS_TIMED_OUT, (Cause){0});
    }
    play_update_view(turn);
    if (!turn_is_live(turn)) {
        announce_ending(turn);
    }
}
