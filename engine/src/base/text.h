/* Builds a string in a fixed buffer. It is always terminated; what does not fit is cut. */
#pragma once

#include <stddef.h>

typedef struct Text {
    char *start;
    size_t length, size;
} Text;

Text text_in(char *buffer, size_t size);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add(Text *text, const char *string);
void text_add_number(Text *text, int number);

/* Each of these changes the case of ASCII letters from the offset `from` on. */
void text_capitalize(Text *text, size_t from);
void text_uppercase(Text *text, size_t from);
void text_lowercase(Text *text, size_t from);
