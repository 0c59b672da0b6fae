#include "base/text.h"

#include <string.h>

Text text_in(char *buffer, size_t size) {
    buffer[0] = '\0';
    return (Text){.start = buffer, .size = size};
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    size_t room = text->size - 1 - text->length;
    count = count < room ? count : room;
    memcpy(text->start + text->length, bytes, count);
    text->length += count;
    text->start[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_number(Text *text, int number) {
    char digits[12];
    size_t first = sizeof digits;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        digits[--first] = '-';
    }
    text_add_bytes(text, digits + first, sizeof digits - first);
}

static void change_case(Text *text, size_t from, size_t end, char old_a, char new_a) {
    for (size_t i = from; i < end && i < text->length; i++) {
        if (text->start[i] >= old_a && text->start[i] < old_a + 26) {
            text->start[i] = (char)(text->start[i] - old_a + new_a);
        }
    }
}

void text_capitalize(Text *text, size_t from) {
    change_case(text, from, from + 1, 'a', 'A');
}

void text_uppercase(Text *text, size_t from) {
    change_case(text, from, text->length, 'a', 'A');
}

void text_lowercase(Text *text, size_t from) {
    change_case(text, from, text->length, 'A', 'a');
}
