#pragma once

#include "client/game/lore.h"

/* As printf() would write it, cut to what Words hold. */
__attribute__((format(printf, 1, 2))) Words words_of(const char *format, ...);

/* The same, after what they already hold. */
__attribute__((format(printf, 2, 3))) void words_add(Words *words, const char *format, ...);
