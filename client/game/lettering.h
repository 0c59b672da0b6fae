/* The letters of the backpack's stacks. Each keeps its own for as long as it is carried, and one
 * that is freed is the last to be given out again. A zeroed Lettering has given none. */
#pragma once

#include <twelvedeep/view.h>

enum { LETTER_COUNT = BACKPACK_SLOTS + 1 };

typedef struct Lettering {
    Item of[LETTER_COUNT];
    int next;
} Lettering;

static inline bool item_is_like(Item a, Item b) {
    return a.kind == b.kind && a.bonus == b.bonus && a.corrosion == b.corrosion;
}

/* Frees the letters of what is no longer in the backpack. */
void lettering_prune(Lettering *lettering, const Hero *hero);

/* The number of the item's letter, from 0. It is given one if it has none. */
int lettering_give(Lettering *lettering, Item item);
