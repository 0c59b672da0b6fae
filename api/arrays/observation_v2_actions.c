#include "api/arrays/observation_v2_actions.h"

#include <assert.h>

#include "api/json/writer.h"

enum { V2_EXPLORE, V2_TRAVEL_STAIRS, V2_FIGHT, V2_TAKE, V2_DESCEND, V2_HOLD, V2_NAMED_JOURNEYS };
enum { V2_JOURNEYS = 8 };

static const GoalType JOURNEYS[V2_NAMED_JOURNEYS] = {
    [V2_EXPLORE] = GOAL_EXPLORE, [V2_TRAVEL_STAIRS] = GOAL_STAIRS, [V2_FIGHT] = GOAL_FIGHT,
    [V2_TAKE] = GOAL_TAKE,       [V2_DESCEND] = GOAL_DESCEND,      [V2_HOLD] = GOAL_HOLD};

void observation_v2_list_foes(Foes *foes, const View *view) {
    Point hero = view->hero.at;
    for (int i = 0; i < view->monster_count; i++) {
        int distance = point_distance(hero, view->monsters[i].at);
        int row = i;
        for (; row > 0 && point_distance(hero, foes->rows[row - 1]->at) > distance; row--) {
            foes->rows[row] = foes->rows[row - 1];
        }
        foes->rows[row] = &view->monsters[i];
    }
    foes->count = view->monster_count < V2_MONSTERS ? view->monster_count : V2_MONSTERS;
}

/* An action that is legal with some target is legal with none, so only those are tried. */
static void fill_targets(uint8_t *block, const View *view, const Foes *foes, Action action) {
    Refusal refusal = ACCEPTED;
    for (int row = 0; row < foes->count && refusal != REFUSED_NEEDLESS_TARGET; row++) {
        action.target = foes->rows[row]->id;
        refusal = view_check(view, action);
        block[row] = refusal == ACCEPTED;
    }
}

static void fill_journeys(uint8_t *journeys, uint8_t *fights, const View *view, const Foes *foes) {
    Prospects prospects = journey_prospects(view);
    journeys[V2_EXPLORE] = prospects.can_explore;
    journeys[V2_TRAVEL_STAIRS] = prospects.can_reach_stairs;
    journeys[V2_FIGHT] = prospects.can_fight;
    journeys[V2_TAKE] = prospects.can_take;
    journeys[V2_DESCEND] = prospects.can_descend;
    journeys[V2_HOLD] = prospects.can_hold;
    for (int row = 0; row < foes->count; row++) {
        fights[row] = prospects.foes >> (foes->rows[row] - view->monsters) & 1U;
    }
}

void observation_v2_fill_mask(uint8_t *mask, const Phrasebook *book, const View *view,
                              const Foes *foes) {
    uint8_t *journeys = mask + book->playable_count;
    uint8_t *blocks = journeys + V2_JOURNEYS;
    for (int word = 0; word < ACTION_CODE_COUNT / 64; word++) {
        for (uint64_t rest = view->legal.words[word]; rest != 0; rest &= rest - 1) {
            int code = 64 * word + __builtin_ctzll(rest);
            mask[book->mask_index[code]] = 1;
            int aimed = book->aimed_index[code];
            if (foes->count > 0 && aimed != NOT_IN_MASK) {
                fill_targets(blocks + aimed * V2_MONSTERS, view, foes, book->aimed[aimed]);
            }
        }
    }
    fill_journeys(journeys, blocks + book->aimed_count * V2_MONSTERS, view, foes);
    /* Even in an ended game, so that a mask can always be sampled. */
    mask[book->mask_index[action_code((Action){.type = ACTION_WAIT})]] = 1;
}

int observation_v2_action_count(const Phrasebook *book) {
    return book->playable_count + V2_JOURNEYS + (book->aimed_count + 1) * V2_MONSTERS;
}

/* What an index stands for. */
typedef struct Choice {
    bool is_spare;
    int row; /* of the monster at which it is aimed, or -1 */
    Command command;
} Choice;

static Choice find_choice(const Phrasebook *book, int index) {
    if (index < book->playable_count) {
        return (Choice){.row = -1, .command = command_of_action(book->playable[index])};
    }
    index -= book->playable_count;
    if (index < V2_NAMED_JOURNEYS) {
        return (Choice){.row = -1, .command = command_of_goal((Goal){.type = JOURNEYS[index]})};
    }
    if (index < V2_JOURNEYS) {
        return (Choice){.is_spare = true, .row = -1};
    }
    int block = (index - V2_JOURNEYS) / V2_MONSTERS;
    return (Choice){.row = (index - V2_JOURNEYS) % V2_MONSTERS,
                    .command = block < book->aimed_count
                                   ? command_of_action(book->aimed[block])
                                   : command_of_goal((Goal){.type = GOAL_FIGHT})};
}

Command observation_v2_command(const Phrasebook *book, const View *view, int index) {
    Choice choice = find_choice(book, index);
    if (choice.is_spare || choice.row >= view->monster_count) {
        return command_of_action((Action){.type = ACTION_ATTACK, .target = UINT16_MAX});
    }
    if (choice.row >= 0) {
        Foes foes;
        observation_v2_list_foes(&foes, view);
        command_aim(&choice.command, foes.rows[choice.row]->id);
    }
    return choice.command;
}

int observation_v2_write_actions(Buffer *out, const Ruleset *rules) {
    Phrasebook book = {.rules = rules};
    phrasebook_list_actions(&book);
    int count = observation_v2_action_count(&book);
    assert(count <= V2_MASK);
    json_open(out, "actions", '[');
    for (int i = 0; i < count; i++) {
        char line[COMMAND_LINE_SIZE] = "";
        Choice choice = find_choice(&book, i);
        if (!choice.is_spare) {
            command_write_line(choice.command, line);
        }
        json_put_string(out, NULL, line);
    }
    json_close(out, ']');
    json_open(out, "targets", '[');
    for (int i = 0; i < count; i++) {
        json_put_integer(out, NULL, find_choice(&book, i).row);
    }
    json_close(out, ']');
    return count;
}
