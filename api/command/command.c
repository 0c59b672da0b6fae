#include "api/command/command.h"

#include "api/input/input.h"
#include "api/json/writer.h"

/* The verbs are the action types, and then these. */
enum {
    VERB_EXPLORE = ACTION_TYPE_COUNT,
    VERB_TRAVEL,
    VERB_FIGHT,
    VERB_TAKE,
    VERB_DESCEND,
    VERB_HOLD,
    VERB_COUNT
};

static const Verb VERBS[VERB_COUNT] = {
    [ACTION_MOVE] = {.info = {"move", "move forward|back|left|right",
                              "Step one tile without turning. Left and right are sidesteps."},
                     .operand = OPERAND_WORD,
                     .field = "direction",
                     .words = {[SIDE_AHEAD] = "forward",
                               [SIDE_RIGHT] = "right",
                               [SIDE_BEHIND] = "back",
                               [SIDE_LEFT] = "left"}},
    [ACTION_TURN] =
        {.info = {"turn", "turn left|right|around", "Turn on the spot."},
         .operand = OPERAND_WORD,
         .field = "direction",
         .words = {[SIDE_RIGHT] = "right", [SIDE_BEHIND] = "around", [SIDE_LEFT] = "left"}},
    [ACTION_ATTACK] =
        {.info = {"attack", "attack [TARGET]",
                  "Attack with the weapon in hand. Melee reaches only the tile ahead. With no "
                  "target, a shot takes the nearest monster in reach."},
         .takes_target = true},
    [ACTION_INTERACT] = {.info = {"interact", "interact",
                                  "Open, close, unlock, take, buy, drink, disarm or descend, ahead "
                                  "or underfoot, or from rules 2 accept a set piece. The state "
                                  "says beforehand which it will be."}},
    [ACTION_SEARCH] = {.info = {"search", "search", "Look for secret doors and traps nearby."}},
    [ACTION_WAIT] = {.info = {"wait", "wait",
                              "Let a turn pass. It heals nothing. From rules 2, it braces you."}},
    [ACTION_REST] =
        {.info = {"rest", "rest short|long",
                  "A short rest spends a hit die to heal, and restores features. A long rest eats "
                  "a ration and restores everything. Either fails if a hunting monster is near."},
         .operand = OPERAND_WORD,
         .field = "length",
         .words = {[REST_SHORT] = "short", [REST_LONG] = "long"}},
    [ACTION_UNEQUIP] = {.info = {"unequip", "unequip weapon|armor|shield|ring|amulet",
                                 "Put what is equipped into the backpack."},
                        .operand = OPERAND_NAME,
                        .field = "slot",
                        .vocabulary = NAMES_SLOT},
    [ACTION_FEATURE] = {.info = {"feature", "feature FEATURE", "Use a class feature."},
                        .operand = OPERAND_NAME,
                        .field = "feature",
                        .vocabulary = NAMES_FEATURE},
    [ACTION_USE] = {.info = {"use", "use ITEM [TARGET]",
                             "Use a potion or scroll, named by its backpack slot or its kind."},
                    .operand = OPERAND_ITEM,
                    .field = "item",
                    .takes_target = true},
    [ACTION_EQUIP] = {.info = {"equip", "equip ITEM",
                               "Wield or wear an item, named by its backpack slot or its kind."},
                      .operand = OPERAND_ITEM,
                      .field = "item"},
    [ACTION_DROP] = {.info = {"drop", "drop ITEM",
                              "Drop an item, named by its backpack slot or its kind."},
                     .operand = OPERAND_ITEM,
                     .field = "item"},
    [ACTION_CAST] = {.info = {"cast", "cast SPELL [TARGET]",
                              "Cast a spell from the lowest free slot that can carry it. With no "
                              "target, it takes the nearest monster in reach."},
                     .operand = OPERAND_NAME,
                     .field = "spell",
                     .vocabulary = NAMES_SPELL,
                     .takes_target = true},
    [ACTION_LEARN] = {.info = {"learn", "learn TALENT", "Learn one of the three talents on offer."},
                      .operand = OPERAND_NAME,
                      .field = "talent",
                      .vocabulary = NAMES_TALENT},
    [VERB_EXPLORE] = {.info = {"explore", "explore",
                               "Walk toward what is unexplored for up to 200 turns, until a "
                               "monster, damage or a find stops it. It opens doors, avoids known "
                               "traps, and gathers gold, keys and rations."},
                      .goal = GOAL_EXPLORE},
    [VERB_TRAVEL] =
        {.info = {"travel", "travel X Y, or travel stairs",
                  "Walk to a known tile or to the stairs for up to 200 turns, until a monster or "
                  "damage stops it. It ends facing a tile that cannot be entered."},
         .operand = OPERAND_PLACE,
         .field = "to",
         .words = {"stairs"},
         .goal = GOAL_STAIRS,
         .goal_on_tile = GOAL_TILE},
    [VERB_FIGHT] =
        {.info = {"fight", "fight [TARGET]",
                  "Close in on a monster, by default the nearest, and attack it with the weapon or "
                  "a better cantrip until it is dead or out of sight. It spends nothing, and stops "
                  "for a new monster, an intent aimed at you, a harmful condition, the loss of a "
                  "quarter of your HP, or any loss below a third."},
         .takes_target = true,
         .goal = GOAL_FIGHT},
    [VERB_TAKE] = {.info = {"take", "take [X Y]",
                            "Walk to the nearest free item, or chest that you can open, and take "
                            "or open it. It uses a key on a locked chest, leaves what is known to "
                            "be trapped, and stops as travel does. With X Y, it takes, buys or "
                            "opens what is on that tile."},
                   .operand = OPERAND_TILE,
                   .goal = GOAL_TAKE,
                   .goal_on_tile = GOAL_TAKE_TILE},
    [VERB_DESCEND] = {.info = {"descend", "descend",
                               "Travel to the stairs, and go down. There is no way back up."},
                      .goal = GOAL_DESCEND},
    [VERB_HOLD] =
        {.info =
             {"hold", "hold",
              "Wait for up to 20 turns, until a monster is next to you. It stops as fight does."},
         .goal = GOAL_HOLD},
};

const Verb *verb_of(Command command) {
    if (!command.is_journey) {
        return &VERBS[command.action.type];
    }
    static const uint8_t verbs[GOAL_TYPE_COUNT] = {
        [GOAL_EXPLORE] = VERB_EXPLORE, [GOAL_TILE] = VERB_TRAVEL,   [GOAL_STAIRS] = VERB_TRAVEL,
        [GOAL_FIGHT] = VERB_FIGHT,     [GOAL_TAKE] = VERB_TAKE,     [GOAL_DESCEND] = VERB_DESCEND,
        [GOAL_HOLD] = VERB_HOLD,       [GOAL_TAKE_TILE] = VERB_TAKE};
    return &VERBS[verbs[command.goal.type]];
}

const char *verb_word(const Verb *verb, int value) {
    if (verb->operand == OPERAND_NAME) {
        return input_offered_name(verb->vocabulary, value);
    }
    return value < VERB_WORDS ? verb->words[value] : NULL;
}

bool verb_read(const char *text, const char *name, Command *command, ApiError *error) {
    const char *types[VERB_COUNT];
    for (int i = 0; i < VERB_COUNT; i++) {
        types[i] = VERBS[i].info.type;
    }
    int index = 0;
    if (!input_choice(text, name, types, VERB_COUNT, &index, error)) {
        return false;
    }
    *command = index < ACTION_TYPE_COUNT ? command_of_action((Action){.type = (ActionType)index})
                                         : command_of_goal((Goal){.type = VERBS[index].goal});
    return true;
}

bool verb_read_word(const char *text, Command *command, ApiError *error) {
    const Verb *verb = verb_of(*command);
    int value = 0;
    bool found = verb->operand == OPERAND_NAME
                     ? input_name(text, verb->field, verb->vocabulary, &value, error)
                     : input_choice(text, verb->field, verb->words, VERB_WORDS, &value, error);
    command->action.argument = (uint8_t)value;
    return found;
}

bool verb_read_item_kind(const char *text, Command *command, ApiError *error) {
    int kind = ITEM_NONE;
    if (!input_name(text, "item", NAMES_ITEM, &kind, error)) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'item' cannot be '%s'. It takes a backpack slot, as a number from 0 to "
                         "%d without quotes, or a kind, such as potion_of_healing.",
                         error_echo(text).text, BACKPACK_SLOTS - 1);
    }
    command->item = (ItemKind)kind;
    return true;
}

Refusal command_resolve(const View *view, Command command, Action *action) {
    *action = command.action;
    if (command.item == ITEM_NONE || view->status != STATUS_PLAYING) {
        return ACCEPTED;
    }
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        if (view->hero.backpack[slot].kind == command.item) {
            action->argument = (uint8_t)slot;
            return ACCEPTED;
        }
    }
    return REFUSED_NOT_CARRIED;
}

const CommandInfo *command_info(int index) {
    return index >= 0 && index < VERB_COUNT ? &VERBS[index].info : NULL;
}

bool command_is_in_rules(const Ruleset *rules, int index) {
    return index >= ACTION_TYPE_COUNT || ruleset_has_action_type(rules, (ActionType)index);
}

void command_write_members(Buffer *out, Command command) {
    const Verb *verb = verb_of(command);
    json_put_string(out, "type", verb->info.type);
    if (command_has_tile(command)) {
        json_put_integer(out, "x", command.goal.at.x);
        json_put_integer(out, "y", command.goal.at.y);
    } else if (command.item != ITEM_NONE) {
        json_put_string(out, verb->field, name_of(NAMES_ITEM, command.item));
    } else if (verb->operand == OPERAND_ITEM) {
        json_put_integer(out, verb->field, command.action.argument);
    } else if (verb->field != NULL) {
        json_put_string(out, verb->field, verb_word(verb, command.action.argument));
    }
    if (command_target(command) != 0) {
        json_put_integer(out, "target", command_target(command));
    }
}

static void write_number_field(Buffer *out, const char *name, bool required, int low, int high) {
    json_open(out, NULL, '{');
    json_put_string(out, "name", name);
    json_put_bool(out, "required", required);
    json_put_integer(out, "low", low);
    json_put_integer(out, "high", high);
    json_close(out, '}');
}

static void write_word_field(Buffer *out, const Ruleset *rules, const Verb *verb) {
    int count =
        verb->operand == OPERAND_NAME ? ruleset_name_count(rules, verb->vocabulary) : VERB_WORDS;
    json_open(out, NULL, '{');
    json_put_string(out, "name", verb->field);
    json_put_bool(out, "required", verb->operand != OPERAND_PLACE);
    json_open(out, "values", '[');
    for (int value = 0; value < count; value++) {
        if (verb_word(verb, value) != NULL) {
            json_put_string(out, NULL, verb_word(verb, value));
        }
    }
    json_close(out, ']');
    json_close(out, '}');
}

void command_write_fields(Buffer *out, const char *key, const Ruleset *rules, int index) {
    const Verb *verb = &VERBS[index];
    json_open(out, key, '[');
    if (verb_takes_tile(verb)) {
        write_number_field(out, "x", false, 0, MAP_WIDTH - 1);
        write_number_field(out, "y", false, 0, MAP_HEIGHT - 1);
    }
    if (verb->operand == OPERAND_ITEM) {
        write_number_field(out, verb->field, true, 0, BACKPACK_SLOTS - 1);
    } else if (verb->field != NULL) {
        write_word_field(out, rules, verb);
    }
    if (verb->takes_target) {
        write_number_field(out, "target", false, 1, UINT16_MAX);
    }
    json_close(out, ']');
}
