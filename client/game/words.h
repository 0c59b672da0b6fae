#pragma once

#include "client/game/lore.h"

/* As printf() would write it, cut to what Words hold. */
__attribute__((format(printf, 1, 2))) Words words_of(const char *format, ...);
