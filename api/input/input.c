#include "api/input/input.h"

#include <ctype.h>
#include <inttypes.h>

#include <twelvedeep/utf8.h>

enum { MAX_CHOICES = 256, MAX_LIST_LENGTH = 160 };

static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static char to_lower(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

const char *input_trim(const char *text, size_t *length) {
    while (is_space(*text)) {
        text++;
    }
    *length = strlen(text);
    while (*length > 0 && is_space(text[*length - 1])) {
        --*length;
    }
    return text;
}

void input_fold(const char *text, char word[WORD_SIZE]) {
    size_t length = 0;
    size_t written = 0;
    text = input_trim(text, &length);
    for (size_t i = 0; i < length; i++) {
        if (written == WORD_SIZE - 1) {
            written = 0;
            break;
        }
        if (!is_space(text[i])) {
            word[written++] = to_lower(text[i]);
        } else if (!is_space(text[i + 1])) {
            word[written++] = '_';
        }
    }
    word[written] = '\0';
}

static bool parse_digits(const char *text, uint64_t *value) {
    size_t length = 0;
    text = input_trim(text, &length);
    *value = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] < '0' || text[i] > '9' || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, text[i] - '0', value)) {
            return false;
        }
    }
    return length > 0;
}

bool input_whole(const char *text, const char *name, uint64_t low, uint64_t high, uint64_t *value,
                 ApiError *error) {
    uint64_t whole = 0;
    if (!parse_digits(text, &whole) || whole < low || whole > high) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'%s' takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'.",
                         name, low, high, error_echo(text).text);
    }
    *value = whole;
    return true;
}

const char *input_list_words(Buffer *list, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (words[i] == NULL) {
            continue;
        }
        if (list->length + strlen(words[i]) > MAX_LIST_LENGTH) {
            buffer_add_text(list, " and others that the rules list");
            break;
        }
        buffer_add_text(list, list->length > 0 ? ", " : "");
        buffer_add_text(list, words[i]);
    }
    return buffer_text(list);
}

bool input_choice(const char *text, const char *name, const char *const *choices, int count,
                  int *index, ApiError *error) {
    char word[WORD_SIZE];
    input_fold(text, word);
    for (int i = 0; i < count; i++) {
        if (choices[i] != NULL && choices[i][0] == word[0] && strcmp(choices[i], word) == 0) {
            *index = i;
            return true;
        }
    }
    Buffer list = {0};
    error_set(error, ERROR_INVALID_VALUE, "'%s' cannot be '%s'. It takes one of: %s.", name,
              error_echo(text).text, input_list_words(&list, choices, count));
    buffer_free(&list);
    return false;
}

const char *input_offered_name(Vocabulary vocabulary, int value) {
    const char *name = name_of(vocabulary, value);
    return strcmp(name, "none") == 0 || strcmp(name, "unknown") == 0 ? NULL : name;
}

bool input_name(const char *text, const char *name, Vocabulary vocabulary, int *value,
                ApiError *error) {
    char word[WORD_SIZE];
    input_fold(text, word);
    int found = name_find(vocabulary, word);
    if (input_offered_name(vocabulary, found) != NULL) {
        *value = found;
        return true;
    }
    const char *choices[MAX_CHOICES];
    int count = 0;
    for (; count < name_count(vocabulary) && count < MAX_CHOICES; count++) {
        choices[count] = input_offered_name(vocabulary, count);
    }
    return input_choice(text, name, choices, count, value, error);
}

static bool fold_uuid(const char *text, size_t length, char id[GAME_ID_SIZE]) {
    enum { DIGITS = 32 };
    if (length != GAME_ID_SIZE - 1 || text[8] != '-' || text[13] != '-' || text[18] != '-' ||
        text[23] != '-') {
        return false;
    }
    /* With a whole number of vectors and no branch, the compiler does 16 bytes at a time. */
    uint8_t bytes[48] = {0};
    uint8_t digits = 0;
    memcpy(bytes, text, length);
    for (size_t i = 0; i < sizeof bytes; i++) {
        uint8_t lower = bytes[i] | ('a' - 'A'); /* 0 to 9 and the dash have this bit already */
        digits += (uint8_t)(((uint8_t)(bytes[i] - '0') < 10) | ((uint8_t)(lower - 'a') < 6));
        bytes[i] = lower;
    }
    memcpy(id, bytes, length);
    id[length] = '\0';
    return digits == DIGITS;
}

bool input_game_id(const char *text, char id[GAME_ID_SIZE], ApiError *error) {
    char folded[GAME_ID_SIZE];
    size_t length = 0;
    const char *trimmed = input_trim(text, &length);
    if (!fold_uuid(trimmed, length, folded)) {
        return error_set(
            error, ERROR_GAME_NOT_FOUND,
            "There is no game '%s'. A game's id is the UUID that came when it was made.",
            error_echo(text).text);
    }
    memcpy(id, folded, GAME_ID_SIZE);
    return true;
}

bool input_label(const char *text, const char *name, int least, int most, char *label,
                 ApiError *error) {
    size_t length = 0;
    const char *start = input_trim(text, &length);
    int count = utf8_count_plain(start, length);
    if (count < least || count > most) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'%s' takes %d to %d characters, none of them a control character.", name,
                         least, most);
    }
    memcpy(label, start, length);
    label[length] = '\0';
    return true;
}

bool input_refuse_cursor(const char *text, ApiError *error) {
    return error_set(error, ERROR_INVALID_VALUE,
                     "'cursor' takes the 'next' of an earlier page, not '%s'.",
                     error_echo(text).text);
}
