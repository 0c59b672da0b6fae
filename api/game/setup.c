#include "api/game/setup.h"

static bool copy_name(Setup *setup, const char *text, size_t length) {
    if (length >= NAME_SIZE) {
        return false;
    }
    memcpy(setup->name, text, length);
    setup->name[length] = '\0';
    return game_name_is_valid(setup->name);
}

static bool take_name(Setup *setup, const char *text, ApiError *error) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return copy_name(setup, text, length) ||
           error_set(error, ERROR_INVALID_VALUE,
                     "'name' takes 1 to %d characters, none of them a control character.",
                     NAME_MAX_CHARACTERS);
}

static bool settle(Setup *setup, const GameOption *option, const GameOptions *asked,
                   ApiError *error) {
    bool is_named = game_option_is_named(option, asked);
    int rules = asked->rules != 0 ? asked->rules : RULES_DEFAULT;
    if (option->since_rules > rules) {
        return !is_named || error_set(error, ERROR_INVALID_VALUE,
                                      "Rules %d have no '%s'. Ask for rules %d, or leave it out.",
                                      rules, option->key, option->since_rules);
    }
    if (option->kind == OPTION_NAME) {
        return take_name(setup, is_named ? asked->name : option->otherwise, error);
    }
    uint64_t value = is_named ? game_option_get(option, asked) : option->preset;
    return game_option_set(option, &setup->options, value);
}

static bool check(const Setup *setup, ErrorCode code, ApiError *error) {
    GameOptions options = setup_options(setup);
    const char *fault = game_options_fault(&options);
    return fault == NULL || error_set(error, code, "%s", fault);
}

bool setup_from_options(Setup *setup, const GameOptions *options, uint64_t fresh_seed,
                        ApiError *error) {
    *setup = (Setup){0};
    GameOptions asked = *options;
    if (asked.sealed && (asked.has_seed || asked.has_dice_seed)) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "The server draws a sealed game's seeds. Leave out 'seed' and "
                         "'dice_seed', or else 'sealed'.");
    }
    if (asked.sealed) {
        game_options_prefer_newest(&asked, RULES_NEWEST);
    }
    const GameOption *option = NULL;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        if (!settle(setup, option, &asked, error)) {
            return false;
        }
    }
    setup->options.seed = options->has_seed ? options->seed : fresh_seed;
    setup->options.dice_seed = options->has_dice_seed ? options->dice_seed : setup->options.seed;
    return check(setup, ERROR_INVALID_VALUE, error);
}

GameOptions setup_options(const Setup *setup) {
    GameOptions options = setup->options;
    options.name = setup->name;
    options.has_seed = true;
    options.has_dice_seed = true;
    return options;
}

Game *setup_start(const Setup *setup, Result *result, ApiError *error) {
    if (!check(setup, ERROR_INVALID_REPLAY, error)) {
        return NULL;
    }
    GameOptions options = setup_options(setup);
    Game *game = game_new(&options, result);
    if (game == NULL) {
        error_set_out_of_memory(error);
    }
    return game;
}

void setup_write_members(Buffer *out, const Setup *setup) {
    GameOptions options = setup_options(setup);
    const GameOption *option = NULL;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        if (option->since_rules <= options.rules && !option->is_unrecorded) {
            game_option_write_json(out, option, &options);
        }
    }
}

bool setup_column_is_text(const GameOption *option) {
    return option->kind == OPTION_CHOICE || option->kind == OPTION_NAME;
}

const char *setup_get_text(const Setup *setup, const GameOption *option) {
    GameOptions options = setup_options(setup);
    return game_option_is_named(option, &options) ? game_option_text(option, &options) : "";
}

int64_t setup_get_integer(const Setup *setup, const GameOption *option) {
    return (int64_t)game_option_get(option, &setup->options);
}

bool setup_set_text(Setup *setup, const GameOption *option, const char *text) {
    if (text == NULL) {
        return false;
    }
    if (option->kind == OPTION_NAME) {
        return copy_name(setup, text, strlen(text));
    }
    int value = text[0] == '\0' ? 0 : name_find(option->vocabulary, text);
    return value >= (option->is_required ? 1 : 0) &&
           game_option_set(option, &setup->options, (uint64_t)value);
}

bool setup_set_integer(Setup *setup, const GameOption *option, int64_t integer) {
    return game_option_set(option, &setup->options, (uint64_t)integer);
}
