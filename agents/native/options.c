#include "agents/native/options.h"

#include "api/game/option.h"
#include "api/input/input.h"

const char *options_text(PyObject *text) {
    const char *bytes = NULL;
    return PyArg_Parse(text, "s", &bytes) ? bytes : NULL;
}

static bool read_value(const GameOption *option, const char *text, GameOptions *options,
                       ApiError *error) {
    uint64_t number = 0;
    int choice = 0;
    switch (option->kind) {
    case OPTION_NAME:
        options->name = text;
        return true;
    case OPTION_CHOICE:
        return input_name(text, option->key, option->vocabulary, &choice, error) &&
               game_option_set(option, options, (uint64_t)choice);
    case OPTION_SWITCH:
        return input_choice(text, option->key, (const char *const[]){"false", "true"}, 2, &choice,
                            error) &&
               game_option_set(option, options, (uint64_t)choice);
    default:
        return input_whole(text, option->key, option->low,
                           option->kind == OPTION_SEED ? UINT64_MAX : option->high, &number,
                           error) &&
               game_option_set(option, options, number);
    }
}

static bool read_option(const char *key, const char *text, GameOptions *options, ApiError *error) {
    const GameOption *option = NULL;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        if (strcmp(option->key, key) == 0) {
            return read_value(option, text, options, error);
        }
    }
    return error_set(error, ERROR_UNKNOWN_FIELD, "A game has no option '%s'.",
                     error_echo(key).text);
}

bool options_read(PyObject *dict, GameOptions *options) {
    *options = (GameOptions){0};
    PyObject *key = NULL;
    PyObject *value = NULL;
    for (Py_ssize_t at = 0; PyDict_Next(dict, &at, &key, &value);) {
        const char *name = options_text(key);
        const char *text = name != NULL ? options_text(value) : NULL;
        ApiError error;
        if (text == NULL) {
            return false;
        }
        if (!read_option(name, text, options, &error)) {
            bridge_raise(&error);
            return false;
        }
    }
    return true;
}
