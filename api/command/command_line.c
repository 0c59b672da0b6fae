/* A command as a line: "cast fire_bolt 3". */
#include "api/command/command.h"

#include <stdio.h>

#include "api/input/input.h"

enum { LINE_SIZE = 128 };

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_number(const char *text) {
    return is_digit(text[0]) || text[0] == '-';
}

/* Ends the text at the first of `separators`, and returns what follows them. */
static char *cut(char *text, const char *separators) {
    char *end = text + strcspn(text, separators);
    char *rest = end + strspn(end, separators);
    *end = '\0';
    return rest;
}

static const char SPACES[] = " \t\r\n";

static bool fail_usage(const Verb *verb, const char *line, const char *fault, ApiError *error) {
    return error_set(error, ERROR_INVALID_VALUE, "'%s' %s. Write: %s.", error_echo(line).text,
                     fault, verb->info.usage);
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
    command->goal = (Goal){.type = verb_of(*command)->goal_on_tile, .at = point_at((int)x, (int)y)};
    return true;
}

static bool read_operand_text(char *text, Command *command, ApiError *error) {
    const Verb *verb = verb_of(*command);
    if (verb_takes_tile(verb) && is_number(text)) {
        return read_place_text(text, command, error);
    }
    if (verb->operand != OPERAND_ITEM) {
        return verb_read_word(text, command, error);
    }
    if (!is_number(text)) {
        return verb_read_item_kind(text, command, error);
    }
    uint64_t item = 0;
    bool valid = input_whole(text, verb->field, 0, BACKPACK_SLOTS - 1, &item, error);
    command->action.argument = (uint8_t)item;
    return valid;
}

static bool read_target_text(const char *text, Command *command, ApiError *error) {
    uint64_t target = 0;
    bool valid = text[0] == '\0' || input_whole(text, "target", 1, UINT16_MAX, &target, error);
    command_aim(command, (uint16_t)target);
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
    if (!verb_read(words, "command", command, error)) {
        return false;
    }
    const Verb *verb = verb_of(*command);
    if (verb->operand == OPERAND_NONE || (verb->operand == OPERAND_TILE && !is_number(rest))) {
        return verb->takes_target
                   ? read_target_text(rest, command, error)
                   : rest[0] == '\0' || fail_usage(verb, line, "has too many words", error);
    }
    if (rest[0] == '\0') {
        return fail_usage(verb, line, "is incomplete", error);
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
    if (command_has_tile(command)) {
        end = append_number(append_number(end, command.goal.at.x), command.goal.at.y);
    } else if (command.item != ITEM_NONE) {
        end = append_word(end, name_of(NAMES_ITEM, command.item));
    } else if (verb->operand == OPERAND_ITEM) {
        end = append_number(end, command.action.argument);
    } else if (verb->field != NULL) {
        end = append_word(end, verb_word(verb, command.action.argument));
    }
    if (command_target(command) != 0) {
        end = append_number(end, command_target(command));
    }
    return (size_t)(end - line);
}
