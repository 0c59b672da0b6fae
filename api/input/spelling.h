/* Names compared as a reader would, whatever their case, spaces and marks. */
#pragma once

#include "api/input/input.h"

/* "fire_bolt", "Fire Bolt" and "fireBolt" all give "firebolt". Text too long to be any name gives
 * "". Bytes outside ASCII are kept. */
typedef struct Spelling {
    char letters[WORD_SIZE];
} Spelling;

Spelling spelling_of(const char *text);

/* Whether one slip at most parts them: a letter added, lost or changed, or two in a row swapped. */
bool spelling_is_close(const Spelling *spelling, const char *letters);
