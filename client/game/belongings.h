/* What the hero carries and wears, in groups, with like items as one. */
#pragma once

#include "client/game/situation.h"

typedef struct Belonging {
    Item item;
    const char *name, *group;
    bool is_equipped;
    int slot;   /* of the equipment, or the first in the backpack that holds one */
    int count;  /* of like items */
    int letter; /* from 0, if it is in the backpack */
} Belonging;

typedef struct Belongings {
    Belonging all[BACKPACK_SLOTS + SLOT_COUNT];
    int count;
    int packed;          /* the backpack's slots that are filled */
    Lettering lettering; /* the situation's, brought up to date */
} Belongings;

/* The backpack's groups, and then what is equipped. The order does not depend on the slots. The
 * names point into the situation. */
Belongings belongings_of(const Situation *situation);
