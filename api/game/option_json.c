#include "api/game/option_json.h"

#include "api/input/input.h"
#include "api/json/writer.h"

static bool read_number(const GameOption *option, const Json *value, uint64_t *number,
                        ApiError *error) {
    uint32_t whole = 0;
    bool is_on = false;
    int choice = 0;
    const char *text = "";
    bool valid = false;
    switch (option->kind) {
    case OPTION_WHOLE:
        valid = input_json_whole(value, option->key, option->low, option->high, &whole, error);
        *number = whole;
        return valid;
    case OPTION_SWITCH:
        valid = input_json_bool(value, option->key, &is_on, error);
        *number = is_on;
        return valid;
    case OPTION_CHOICE:
        valid = input_json_string(value, option->key, &text, error) &&
                input_name(text, option->key, option->vocabulary, &choice, error);
        *number = (uint64_t)choice;
        return valid;
    default:
        return input_json_seed(value, option->key, number, error);
    }
}

static bool check_optional(const GameOption *option, const Json *object, ApiError *error) {
    if (!option->is_required) {
        return true;
    }
    char hint[OPTION_HELP_SIZE];
    game_option_describe(option, hint);
    return input_require(object, option->key, hint, error);
}

static bool read_option(const GameOption *option, const Json *object, GameOptions *options,
                        ApiError *error) {
    const Json *value = json_member(object, option->key);
    if (value == NULL) {
        return check_optional(option, object, error);
    }
    if (option->kind == OPTION_NAME) {
        return input_json_string(value, option->key, &options->name, error);
    }
    uint64_t number = 0;
    return read_number(option, value, &number, error) && game_option_set(option, options, number);
}

bool game_options_read_json(const Json *object, GameOptions *options, ApiError *error) {
    *options = (GameOptions){0};
    const GameOption *option = NULL;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        if (!read_option(option, object, options, error)) {
            return false;
        }
    }
    return true;
}

int game_options_keys(const char *keys[MOST_GAME_OPTIONS + 1]) {
    int count = 0;
    for (; game_option(count) != NULL; count++) {
        keys[count] = game_option(count)->key;
    }
    keys[count] = NULL;
    return count;
}

static void write_choices(Buffer *out, Vocabulary vocabulary) {
    json_open(out, "enum", '[');
    for (int value = 0; value < name_count(vocabulary); value++) {
        if (input_offered_name(vocabulary, value) != NULL) {
            json_put_string(out, NULL, name_of(vocabulary, value));
        }
    }
    json_close(out, ']');
}

static void write_property(Buffer *out, const GameOption *option) {
    static const char *const types[] = {[OPTION_WHOLE] = "integer",
                                        [OPTION_SEED] = "string",
                                        [OPTION_SWITCH] = "boolean",
                                        [OPTION_CHOICE] = "string",
                                        [OPTION_NAME] = "string"};
    char description[OPTION_HELP_SIZE];
    game_option_describe(option, description);
    json_open(out, option->key, '{');
    json_put_string(out, "type", types[option->kind]);
    json_put_string(out, "description", description);
    if (option->kind == OPTION_CHOICE) {
        write_choices(out, option->vocabulary);
    }
    json_close(out, '}');
}

void game_options_write_schema(Buffer *out, const char *key) {
    const GameOption *option = NULL;
    json_open(out, key, '{');
    json_put_string(out, "type", "object");
    json_open(out, "properties", '{');
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        write_property(out, option);
    }
    json_close(out, '}');
    json_open(out, "required", '[');
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        if (option->is_required) {
            json_put_string(out, NULL, option->key);
        }
    }
    json_close(out, ']');
    json_close(out, '}');
}
