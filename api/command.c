#include "api/command.h"

#include <stdio.h>

#include "api/input.h"
#include "api/json_writer.h"

/* The verbs are the action types, and then these. */
enum { VERB_EXPLORE = ACTION_TYPE_COUNT, VERB_TRAVEL, VERB_COUNT };

enum { MAX_WORDS = 4, MAX_KEYS = 6, LINE_SIZE = 128 };

typedef enum Operand {
    OPERAND_NONE,
    OPERAND_WORD, /* one of the verb's `words` */
    OPERAND_NAME, /* one of its `vocabulary` */
    OPERAND_ITEM, /* a backpack slot */
    OPERAND_PLACE /* x and y, or else one of its `words` */
} Operand;

typedef struct Verb {
    CommandInfo info;
    Operand operand;
    const char *field; /* the operand's, in an object */
    const char *words[MAX_WORDS];
    Vocabulary vocabulary;
    bool takes_target;
} Verb;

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
                                  "or underfoot. The state says beforehand which it will be."}},
    [ACTION_SEARCH] = {.info = {"search", "search", "Look for secret doors and traps nearby."}},
    [ACTION_WAIT] = {.info = {"wait", "wait", "Let a turn pass. It heals nothing."}},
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
                             "Use the potion or scroll in a backpack slot."},
                    .operand = OPERAND_ITEM,
                    .field = "item",
                    .takes_target = true},
    [ACTION_EQUIP] = {.info = {"equip", "equip ITEM", "Wield or wear what is in a backpack slot."},
                      .operand = OPERAND_ITEM,
                      .field = "item"},
    [ACTION_DROP] = {.info = {"drop", "drop ITEM", "Drop what is in a backpack slot."},
                     .operand = OPERAND_ITEM,
                     .field = "item"},
    [ACTION_CAST] = {.info = {"cast", "cast SPELL [TARGET]",
                              "Cast a spell from the lowest free slot that can carry it. With no "
                              "target, it takes the nearest monster in reach."},
                     .operand = OPERAND_NAME,
                     .field = "spell",
                     .vocabulary = NAMES_SPELL,
                     .takes_target = true},
    [VERB_EXPLORE] = {.info = {"explore", "explore",
                               "Walk toward what is unexplored for up to 200 turns, until a "
                               "monster, damage or a find stops it. It opens doors, avoids known "
                               "traps, and gathers gold, keys and rations."}},
    [VERB_TRAVEL] =
        {.info = {"travel", "travel X Y, or travel stairs",
                  "Walk to a known tile or to the stairs for up to 200 turns, until a monster or "
                  "damage stops it. It ends facing a tile that cannot be entered."},
         .operand = OPERAND_PLACE,
         .field = "to",
         .words = {"stairs"}},
};

static const Verb *verb_of(Command command) {
    if (!command.is_journey) {
        return &VERBS[command.action.type];
    }
    return &VERBS[command.goal.type == GOAL_EXPLORE ? VERB_EXPLORE : VERB_TRAVEL];
}

/* The word for an operand's value, or NULL if there is none. */
static const char *operand_word(const Verb *verb, int value) {
    if (verb->operand == OPERAND_NAME) {
        return input_offered_name(verb->vocabulary, value);
    }
    return value < MAX_WORDS ? verb->words[value] : NULL;
}

/* Starts a command with its type. */
static bool read_verb(const char *text, const char *name, Command *command, ApiError *error) {
    const char *types[VERB_COUNT];
    for (int i = 0; i < VERB_COUNT; i++) {
        types[i] = VERBS[i].info.type;
    }
    int index = 0;
    if (!input_choice(text, name, types, VERB_COUNT, &index, error)) {
        return false;
    }
    *command =
        index < ACTION_TYPE_COUNT
            ? command_of_action((Action){.type = (ActionType)index})
            : command_of_goal((Goal){.type = index == VERB_EXPLORE ? GOAL_EXPLORE : GOAL_STAIRS});
    return true;
}

static bool read_word(const char *text, Command *command, ApiError *error) {
    const Verb *verb = verb_of(*command);
    int value = 0;
    bool found = verb->operand == OPERAND_NAME
                     ? input_name(text, verb->field, verb->vocabulary, &value, error)
                     : input_choice(text, verb->field, verb->words, MAX_WORDS, &value, error);
    command->action.argument = (uint8_t)value;
    return found;
}

/* The line form. */

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Ends the text at the first of `separators`, and returns what follows them. */
static char *cut(char *text, const char *separators) {
    char *end = text + strcspn(text, separators);
    char *rest = end + strspn(end, separators);
    *end = '\0';
    return rest;
}

static const char SPACES[] = " \t\r\n";

static bool fail_usage(const Verb *verb, const char *line, ApiError *error) {
    return error_set(error, ERROR_INVALID_VALUE, "'%s' is not a command. Write: %s.",
                     error_echo(line).text, verb->info.usage);
}

/* Ends the text before a number that is its last word, and returns that, or "". */
static const char *cut_last_number(char *text) {
    char *number = text + strlen(text);
    while (number > text && is_digit(number[-1])) {
        number--;
    }
    if (number == text || strchr(SPACES, number[-1]) == NULL) {
        return "";
    }
    number[-1] = '\0';
    return number;
}

static bool read_place_text(char *text, Command *command, ApiError *error) {
    uint64_t x = 0;
    uint64_t y = 0;
    const char *second = cut(text, ", \t\r\n");
    if (!input_whole(text, "x", 0, MAP_WIDTH - 1, &x, error) ||
        !input_whole(second, "y", 0, MAP_HEIGHT - 1, &y, error)) {
        return false;
    }
    command->goal = (Goal){.type = GOAL_TILE, .at = point_at((int)x, (int)y)};
    return true;
}

static bool read_operand_text(char *text, Command *command, ApiError *error) {
    const Verb *verb = verb_of(*command);
    if (verb->operand == OPERAND_PLACE && (is_digit(text[0]) || text[0] == '-')) {
        return read_place_text(text, command, error);
    }
    if (verb->operand != OPERAND_ITEM) {
        return read_word(text, command, error);
    }
    uint64_t item = 0;
    bool valid = input_whole(text, verb->field, 0, BACKPACK_SLOTS - 1, &item, error);
    command->action.argument = (uint8_t)item;
    return valid;
}

static bool read_target_text(const char *text, Command *command, ApiError *error) {
    uint64_t target = 0;
    bool valid = text[0] == '\0' || input_whole(text, "target", 1, UINT16_MAX, &target, error);
    command->action.target = (uint16_t)target;
    return valid;
}

bool command_read_line(const char *line, Command *command, ApiError *error) {
    char words[LINE_SIZE];
    size_t length = 0;
    line = input_trim(line, &length);
    if (length >= sizeof words) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'%s' is too long. Send one command at a time.", error_echo(line).text);
    }
    memcpy(words, line, length);
    words[length] = '\0';
    char *rest = cut(words, SPACES);
    if (!read_verb(words, "command", command, error)) {
        return false;
    }
    const Verb *verb = verb_of(*command);
    if (verb->operand == OPERAND_NONE) {
        return verb->takes_target ? read_target_text(rest, command, error)
                                  : rest[0] == '\0' || fail_usage(verb, line, error);
    }
    if (rest[0] == '\0') {
        return fail_usage(verb, line, error);
    }
    const char *target = verb->takes_target ? cut_last_number(rest) : "";
    return read_operand_text(rest, command, error) && read_target_text(target, command, error);
}

static char *append_word(char *end, const char *word) {
    *end = ' ';
    return stpcpy(end + 1, word);
}

static char *append_number(char *end, int number) {
    return end + snprintf(end, sizeof " 65535", " %d", number);
}

size_t command_write_line(Command command, char line[COMMAND_LINE_SIZE]) {
    const Verb *verb = verb_of(command);
    char *end = stpcpy(line, verb->info.type);
    if (command.is_journey && command.goal.type == GOAL_TILE) {
        end = append_number(append_number(end, command.goal.at.x), command.goal.at.y);
    } else if (verb->operand == OPERAND_ITEM) {
        end = append_number(end, command.action.argument);
    } else if (verb->operand != OPERAND_NONE) {
        end = append_word(end, operand_word(verb, command.action.argument));
    }
    if (command.action.target != 0) {
        end = append_number(end, command.action.target);
    }
    return (size_t)(end - line);
}

/* The object form. */

static bool check_keys(const Json *object, const Verb *verb, const char *extra_key,
                       ApiError *error) {
    const char *keys[MAX_KEYS] = {"type"};
    int count = 1;
    if (verb->operand == OPERAND_PLACE) {
        keys[count++] = "x";
        keys[count++] = "y";
    }
    if (verb->operand != OPERAND_NONE) {
        keys[count++] = verb->field;
    }
    if (verb->takes_target) {
        keys[count++] = "target";
    }
    keys[count] = extra_key;
    return input_object(object, "This type of action", keys, error);
}

static bool read_place_json(const Json *object, Command *command, ApiError *error) {
    uint32_t x = 0;
    uint32_t y = 0;
    if (json_member(object, "to") != NULL) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "Give 'x' and 'y', or else 'to', but not both.");
    }
    if (!input_require(object, "x", "a column of the map", error) ||
        !input_require(object, "y", "a row of the map", error) ||
        !input_json_whole(json_member(object, "x"), "x", 0, MAP_WIDTH - 1, &x, error) ||
        !input_json_whole(json_member(object, "y"), "y", 0, MAP_HEIGHT - 1, &y, error)) {
        return false;
    }
    command->goal = (Goal){.type = GOAL_TILE, .at = point_at((int)x, (int)y)};
    return true;
}

static bool read_operand_json(const Json *object, Command *command, ApiError *error) {
    const Verb *verb = verb_of(*command);
    if (verb->operand == OPERAND_PLACE &&
        (json_member(object, "x") != NULL || json_member(object, "y") != NULL)) {
        return read_place_json(object, command, error);
    }
    const Json *value = json_member(object, verb->field);
    if (value == NULL) {
        return error_set(error, ERROR_MISSING_FIELD, "'%s' is required, as in: %s.", verb->field,
                         verb->info.usage);
    }
    if (verb->operand != OPERAND_ITEM) {
        const char *text = "";
        return input_json_string(value, verb->field, &text, error) &&
               read_word(text, command, error);
    }
    uint32_t item = 0;
    bool valid = input_json_whole(value, verb->field, 0, BACKPACK_SLOTS - 1, &item, error);
    command->action.argument = (uint8_t)item;
    return valid;
}

static bool read_typed_object(const Json *object, const char *extra_key, Command *command,
                              ApiError *error) {
    const char *type = "";
    if (!input_json_string(json_member(object, "type"), "type", &type, error) ||
        !read_verb(type, "type", command, error)) {
        return false;
    }
    const Verb *verb = verb_of(*command);
    uint32_t target = 0;
    if (!check_keys(object, verb, extra_key, error) ||
        (verb->operand != OPERAND_NONE && !read_operand_json(object, command, error)) ||
        !input_json_whole(json_member(object, "target"), "target", 1, UINT16_MAX, &target, error)) {
        return false;
    }
    command->action.target = (uint16_t)target;
    return true;
}

static bool fail_untyped(const Json *object, const char *extra_key, ApiError *error) {
    const char *const keys[] = {"type",    "command", "direction", "target", "spell",
                                "feature", "item",    "slot",      "length", "x",
                                "y",       "to",      extra_key,   NULL};
    return input_object(object, "An action", keys, error) &&
           error_set(error, ERROR_MISSING_FIELD,
                     "An action needs 'type' or 'command', as in {\"command\":\"move forward\"}.");
}

bool command_read_json(const Json *value, const char *extra_key, Command *command,
                       ApiError *error) {
    if (json_type(value) == JSON_STRING) {
        return command_read_line(json_string(value), command, error);
    }
    if (json_member(value, "command") != NULL) {
        const char *const keys[] = {"command", extra_key, NULL};
        const char *line = "";
        return input_object(value, "An action with 'command'", keys, error) &&
               input_json_string(json_member(value, "command"), "command", &line, error) &&
               command_read_line(line, command, error);
    }
    return json_member(value, "type") != NULL ? read_typed_object(value, extra_key, command, error)
                                              : fail_untyped(value, extra_key, error);
}

void command_write_members(Buffer *out, Command command) {
    const Verb *verb = verb_of(command);
    json_put_string(out, "type", verb->info.type);
    if (command.is_journey && command.goal.type == GOAL_TILE) {
        json_put_integer(out, "x", command.goal.at.x);
        json_put_integer(out, "y", command.goal.at.y);
    } else if (verb->operand == OPERAND_ITEM) {
        json_put_integer(out, verb->field, command.action.argument);
    } else if (verb->operand != OPERAND_NONE) {
        json_put_string(out, verb->field, operand_word(verb, command.action.argument));
    }
    if (command.action.target != 0) {
        json_put_integer(out, "target", command.action.target);
    }
}

/* The manual. */

const CommandInfo *command_info(int index) {
    return index >= 0 && index < VERB_COUNT ? &VERBS[index].info : NULL;
}

static void write_number_field(Buffer *out, const char *name, bool required, int low, int high) {
    json_open(out, NULL, '{');
    json_put_string(out, "name", name);
    json_put_bool(out, "required", required);
    json_put_integer(out, "low", low);
    json_put_integer(out, "high", high);
    json_close(out, '}');
}

static void write_word_field(Buffer *out, const Verb *verb) {
    int count = verb->operand == OPERAND_NAME ? name_count(verb->vocabulary) : MAX_WORDS;
    json_open(out, NULL, '{');
    json_put_string(out, "name", verb->field);
    json_put_bool(out, "required", verb->operand != OPERAND_PLACE);
    json_open(out, "values", '[');
    for (int value = 0; value < count; value++) {
        if (operand_word(verb, value) != NULL) {
            json_put_string(out, NULL, operand_word(verb, value));
        }
    }
    json_close(out, ']');
    json_close(out, '}');
}

void command_write_fields(Buffer *out, const char *key, int index) {
    const Verb *verb = &VERBS[index];
    json_open(out, key, '[');
    if (verb->operand == OPERAND_PLACE) {
        write_number_field(out, "x", false, 0, MAP_WIDTH - 1);
        write_number_field(out, "y", false, 0, MAP_HEIGHT - 1);
    }
    if (verb->operand == OPERAND_ITEM) {
        write_number_field(out, verb->field, true, 0, BACKPACK_SLOTS - 1);
    } else if (verb->operand != OPERAND_NONE) {
        write_word_field(out, verb);
    }
    if (verb->takes_target) {
        write_number_field(out, "target", false, 1, UINT16_MAX);
    }
    json_close(out, ']');
}
