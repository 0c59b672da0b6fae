/* A few sentences. */
#pragma once

#include <twelvedeep/event.h>

/* Returned by value, so that it can be used in place: `lore_dice(dice).text`. */
typedef struct Words {
    char text[EVENT_TEXT_SIZE];
} Words;

/* As printf() would write it, cut to what Words hold. */
__attribute__((format(printf, 1, 2))) Words words_of(const char *format, ...);

/* The same, after what they already hold. */
__attribute__((format(printf, 2, 3))) void words_add(Words *words, const char *format, ...);
