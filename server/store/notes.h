/* Some of a game's notes, in the order of their turns. A note is the player's own text, kept beside
 * the turn that it came with. A turn has at most one, and it never changes. */
#pragma once

#include "api/base/buffer.h"

typedef struct Note {
    uint32_t turn, size;
    char *text; /* terminated */
} Note;

/* A zeroed one is empty. */
typedef struct Notes {
    Note *items;
    uint32_t count, capacity;
    uint32_t bytes; /* of their texts */
} Notes;

/* So many turns: `first`, `first + every`, and so on. Zeroed, it has none. */
typedef struct NoteRange {
    uint32_t first, every, count;
} NoteRange;

/* Leaves it empty. */
void notes_free(Notes *notes);

/* Copies the text, for a turn after that of the last. False if memory runs out. */
bool notes_add(Notes *notes, uint32_t turn, const char *text, size_t size);
void notes_remove_last(Notes *notes);

/* NULL if the turn has none. */
const char *notes_find(const Notes *notes, uint32_t turn);

/* The bytes that it takes from the allocator, roughly. */
size_t notes_memory(const Notes *notes);
