/* A reader of the text view, who notes each fact that it states. It knows nothing but the words. */
#pragma once

#include <stdbool.h>

enum { MOST_NOTES = 400, NOTE_KEY_SIZE = 64, NOTE_VALUE_SIZE = 400 };

typedef enum Shelf {
    SHELF_GAME,  /* holds until it is told otherwise */
    SHELF_FLOOR, /* until then, or the next floor */
    SHELF_REPLY, /* until the next text */
} Shelf;

typedef struct Jotting {
    char key[NOTE_KEY_SIZE];
    char value[NOTE_VALUE_SIZE];
    Shelf shelf;
    bool may_linger; /* a text that leaves it out does not deny it */
    bool is_bare;    /* a ware, told without what it would do */
} Jotting;

typedef struct Notebook {
    Jotting notes[MOST_NOTES];
    int count;
} Notebook;

/* Takes in one text of either detail. Of what happened, it heeds only what was taken. It passes
 * over the map, advice and the commands. A line that it does not know is a fact like any other. */
void notebook_read(Notebook *book, const char *text);

/* NULL if there is none. */
const Jotting *notebook_find(const Notebook *book, const char *key);
