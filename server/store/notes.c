#include "server/store/notes.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4, ALLOCATION_OVERHEAD = 24 };

void notes_free(Notes *notes) {
    while (notes->count > 0) {
        notes_remove_last(notes);
    }
    free(notes->items);
    *notes = (Notes){0};
}

static bool grow(Notes *notes) {
    uint32_t capacity = notes->capacity > 0 ? 2 * notes->capacity : FIRST_CAPACITY;
    Note *items = reallocarray(notes->items, capacity, sizeof *items);
    if (items != NULL) {
        notes->items = items;
        notes->capacity = capacity;
    }
    return items != NULL;
}

bool notes_add(Notes *notes, uint32_t turn, const char *text, size_t size) {
    char *copy = notes->count < notes->capacity || grow(notes) ? strndup(text, size) : NULL;
    if (copy != NULL) {
        notes->items[notes->count++] = (Note){.turn = turn, .size = (uint32_t)size, .text = copy};
        notes->bytes += (uint32_t)size;
    }
    return copy != NULL;
}

void notes_remove_last(Notes *notes) {
    const Note *last = &notes->items[--notes->count];
    notes->bytes -= last->size;
    free(last->text);
}

static int by_turn(const void *a, const void *b) {
    uint32_t first = ((const Note *)a)->turn;
    uint32_t second = ((const Note *)b)->turn;
    return (first > second) - (first < second);
}

const char *notes_find(const Notes *notes, uint32_t turn) {
    const Note *found = notes->count == 0 ? NULL
                                          : bsearch(&(Note){.turn = turn}, notes->items,
                                                    notes->count, sizeof(Note), by_turn);
    return found != NULL ? found->text : NULL;
}

size_t notes_memory(const Notes *notes) {
    return notes->bytes + (size_t)notes->count * ALLOCATION_OVERHEAD +
           notes->capacity * sizeof(Note);
}
