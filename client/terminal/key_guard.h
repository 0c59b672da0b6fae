/* Keeps a key that is held down from playing on into danger.
 *
 * A terminal does not say when a key is let go, so a held key is known by its pace. A zeroed
 * KeyGuard is down, and admits every key. */
#pragma once

#include <stdbool.h>

#include "client/terminal/key.h"

enum {
    REPEAT_GAP_MS = 150,   /* a keyboard repeats faster than this, and few fingers do */
    FIRST_REPEAT_MS = 700, /* it begins to repeat within this */
};

typedef struct KeyGuard {
    bool is_raised;
    bool is_strict; /* while it is raised, no second press passes that could be a first repeat */
    Key last;
    int64_t last_at;
} KeyGuard;

/* From now the last key does not repeat, until it has been let go or another is pressed. */
void key_guard_raise(KeyGuard *guard, int64_t now);

/* Takes every key that comes, with the time in milliseconds. False if it is to be dropped. */
bool key_guard_admits(KeyGuard *guard, Key key, int64_t now);
