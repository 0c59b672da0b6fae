#include "api/text/text_commands.h"

#include "api/command/command.h"
#include "api/text/text_remains.h"
#include "api/text/text_words.h"

/* Actions of one type share an entry: "turn left|right", "drop 0-4". */
static void write_choices(Buffer *out, const Action *actions, int count) {
    ActionType type = actions[0].type;
    if (type == ACTION_USE || type == ACTION_EQUIP || type == ACTION_DROP) {
        uint32_t slots = 0;
        for (int i = 0; i < count; i++) {
            slots |= UINT32_C(1) << actions[i].argument;
        }
        buffer_format(out, "%s ", command_info(type)->type);
        text_write_slots(out, slots);
        return;
    }
    for (int i = 0; i < count; i++) {
        char line[COMMAND_LINE_SIZE];
        command_write_line(command_of_action(actions[i]), line);
        buffer_add_text(out, i > 0 ? "|" : "");
        buffer_add_text(out, i > 0 ? line + strcspn(line, " ") + 1 : line);
    }
}

/* By code, but with `learn`, whose codes lie between the others, at the end. */
static int list_by_type(const View *view, Action actions[ACTION_CODE_COUNT]) {
    Action legal[ACTION_CODE_COUNT];
    int total = view_legal_actions(view, legal);
    int count = 0;
    for (int learns = 0; learns <= 1; learns++) {
        for (int i = 0; i < total; i++) {
            if ((legal[i].type == ACTION_LEARN) == learns) {
                actions[count++] = legal[i];
            }
        }
    }
    return count;
}

static void write_plain_commands(Buffer *out, const View *view, int *count) {
    Action actions[ACTION_CODE_COUNT];
    int total = list_by_type(view, actions);
    for (int first = 0, end = 1; end <= total; end++) {
        if (end == total || actions[end].type != actions[first].type) {
            text_begin_element(out, count, "");
            write_choices(out, &actions[first], end - first);
            first = end;
        }
    }
}

static void write_command(Buffer *out, Command command, int *count) {
    text_begin_element(out, count, "");
    text_write_command(out, command);
}

static Refusal offer_journey(Buffer *out, const View *view, GoalType type, int *count) {
    Journey journey;
    Goal goal = {.type = type};
    Refusal refusal = journey_begin(&journey, view, goal);
    if (refusal == ACCEPTED) {
        write_command(out, command_of_goal(goal), count);
    }
    return refusal;
}

/* With nothing in sight, to hold is seldom of use. Returns whether the hero is free to travel. */
static bool write_journeys(Buffer *out, const View *view, bool all, int *count) {
    offer_journey(out, view, GOAL_FIGHT, count);
    if (all || view->monster_count > 0) {
        offer_journey(out, view, GOAL_HOLD, count);
    }
    if (all) {
        offer_journey(out, view, GOAL_TAKE, count);
    } else {
        text_remains_write_fetching(out, view, count);
    }
    Refusal explore = offer_journey(out, view, GOAL_EXPLORE, count);
    offer_journey(out, view, GOAL_DESCEND, count);
    if (all) {
        offer_journey(out, view, GOAL_STAIRS, count);
    }
    return explore == ACCEPTED || explore == REFUSED_EXPLORED || explore == REFUSED_MONSTER_IN_WAY;
}

void text_commands_write_all(Buffer *out, const View *view) {
    if (view->status != STATUS_PLAYING) {
        buffer_add_text(out, "The game has ended, and takes no more commands.\n");
        return;
    }
    int count = 0;
    buffer_add_text(out, "Commands (a|b is a choice): ");
    if (write_journeys(out, view, true, &count)) {
        text_begin_element(out, &count, "");
        buffer_add_text(out, "travel X Y");
        buffer_add_text(out, view->item_count > 0 ? ", take X Y" : "");
    }
    write_plain_commands(out, view, &count);
    buffer_add_text(out, view->monster_count > 1 ? ". To aim, add a monster's id.\n" : ".\n");
    if (view->turn == 0) {
        buffer_add_text(out,
                        "fight, take, explore, descend and hold each play many turns, and stop "
                        "when there is something to decide. An item may be named by its kind: "
                        "use potion_of_healing.\n");
    }
}

static void write_legal_of_type(Buffer *out, const View *view, ActionType type, int *count) {
    Action actions[ACTION_CODE_COUNT];
    int total = view_legal_actions(view, actions);
    int kept = 0;
    for (int i = 0; i < total; i++) {
        if (actions[i].type == type) {
            actions[kept++] = actions[i];
        }
    }
    if (kept > 0) {
        text_begin_element(out, count, "");
        write_choices(out, actions, kept);
    }
}

/* Whatever heals the hero now: features, spells, and each kind of item once. */
static void write_cures(Buffer *out, const View *view, int *count) {
    const Ruleset *rules = ruleset_find(view->rules);
    Action actions[ACTION_CODE_COUNT];
    bool is_named[ITEM_KIND_COUNT] = {0};
    int total = view_legal_actions(view, actions);
    for (int i = 0; i < total; i++) {
        Command command = command_of_action(actions[i]);
        uint8_t argument = actions[i].argument;
        bool heals = actions[i].type == ACTION_FEATURE && argument == FEATURE_SECOND_WIND;
        if (actions[i].type == ACTION_CAST) {
            heals = ruleset_spell(rules, argument)->effect.kind == EFFECT_HEAL;
        } else if (actions[i].type == ACTION_USE) {
            command.item = view->hero.backpack[argument].kind;
            const Effect *effect = ruleset_item_effect(rules, command.item);
            heals = !is_named[command.item] && effect != NULL && effect->kind == EFFECT_HEAL;
            is_named[command.item] = true;
        }
        if (heals) {
            write_command(out, command, count);
        }
    }
}

void text_commands_write_likely(Buffer *out, const View *view) {
    if (view->status != STATUS_PLAYING) {
        text_commands_write_all(out, view);
        return;
    }
    int count = 0;
    buffer_add_text(out, "Next: ");
    write_journeys(out, view, false, &count);
    if (view->monster_count > 0) {
        write_legal_of_type(out, view, ACTION_MOVE, &count);
    }
    if (4 * view->hero.hp <= 3 * view->hero.max_hp) {
        write_legal_of_type(out, view, ACTION_REST, &count);
    }
    if (2 * view->hero.hp <= view->hero.max_hp) {
        write_cures(out, view, &count);
    }
    buffer_format(out, "%s.\n", count > 0 ? "" : "wait");
}
