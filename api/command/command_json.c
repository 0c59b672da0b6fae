/* Reads a command as an object: {"type":"cast","spell":"fire_bolt","target":3}. */
#include "api/command/command.h"

#include "api/input/input.h"

enum { MAX_KEYS = 14 + COMMAND_EXTRA_KEYS };

/* `keys` has room for MAX_KEYS, and is NULL from its end on. */
static bool check_object(const Json *object, const char *what, const char **keys,
                         const char *const *extra_keys, ApiError *error) {
    int count = 0;
    while (keys[count] != NULL) {
        count++;
    }
    for (int i = 0; extra_keys != NULL && extra_keys[i] != NULL; i++) {
        keys[count++] = extra_keys[i];
    }
    return input_object(object, what, keys, error);
}

static bool check_keys(const Json *object, const Verb *verb, const char *const *extra_keys,
                       ApiError *error) {
    const char *keys[MAX_KEYS] = {"type"};
    int count = 1;
    if (verb_takes_tile(verb)) {
        keys[count++] = "x";
        keys[count++] = "y";
    }
    if (verb->field != NULL) {
        keys[count++] = verb->field;
    }
    if (verb->takes_target) {
        keys[count] = "target";
    }
    return check_object(object, "This type of action", keys, extra_keys, error);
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
    command->goal = (Goal){.type = verb_of(*command)->goal_on_tile, .at = point_at((int)x, (int)y)};
    return true;
}

static bool read_operand_json(const Json *object, Command *command, ApiError *error) {
    const Verb *verb = verb_of(*command);
    if (verb_takes_tile(verb) &&
        (json_member(object, "x") != NULL || json_member(object, "y") != NULL)) {
        return read_place_json(object, command, error);
    }
    if (verb->field == NULL) {
        return true;
    }
    const Json *value = json_member(object, verb->field);
    if (value == NULL) {
        return error_set(error, ERROR_MISSING_FIELD, "'%s' is required, as in: %s.", verb->field,
                         verb->info.usage);
    }
    if (verb->operand != OPERAND_ITEM) {
        const char *text = "";
        return input_json_string(value, verb->field, &text, error) &&
               verb_read_word(text, command, error);
    }
    if (json_type(value) == JSON_STRING) {
        return verb_read_item_kind(json_string(value), command, error);
    }
    uint32_t item = 0;
    bool valid = input_json_whole(value, verb->field, 0, BACKPACK_SLOTS - 1, &item, error);
    command->action.argument = (uint8_t)item;
    return valid;
}

static bool read_typed_object(const Json *object, const char *const *extra_keys, Command *command,
                              ApiError *error) {
    const char *type = "";
    if (!input_json_string(json_member(object, "type"), "type", &type, error) ||
        !verb_read(type, "type", command, error)) {
        return false;
    }
    const Verb *verb = verb_of(*command);
    uint32_t target = 0;
    if (!check_keys(object, verb, extra_keys, error) ||
        !read_operand_json(object, command, error) ||
        !input_json_whole(json_member(object, "target"), "target", 1, UINT16_MAX, &target, error)) {
        return false;
    }
    command_aim(command, (uint16_t)target);
    return true;
}

static bool fail_untyped(const Json *object, const char *const *extra_keys, ApiError *error) {
    const char *keys[MAX_KEYS] = {"type",    "command", "direction", "target", "spell",
                                  "feature", "item",    "slot",      "length", "x",
                                  "y",       "to",      "talent"};
    return check_object(object, "An action", keys, extra_keys, error) &&
           error_set(error, ERROR_MISSING_FIELD,
                     "An action needs 'type' or 'command', as in {\"command\":\"move forward\"}.");
}

bool command_read_json(const Json *value, const char *const *extra_keys, Command *command,
                       ApiError *error) {
    if (json_type(value) == JSON_STRING) {
        return command_read_line(json_string(value), command, error);
    }
    if (json_member(value, "command") != NULL) {
        const char *keys[MAX_KEYS] = {"command"};
        const char *line = "";
        return check_object(value, "An action with 'command'", keys, extra_keys, error) &&
               input_json_string(json_member(value, "command"), "command", &line, error) &&
               command_read_line(line, command, error);
    }
    return json_member(value, "type") != NULL ? read_typed_object(value, extra_keys, command, error)
                                              : fail_untyped(value, extra_keys, error);
}
