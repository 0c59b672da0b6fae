/* What the hero carries and wears, in groups, with like items as one. */
#pragma once

#include "client/game/situation.h"

typedef struct Belonging {
    Item item;
    const char *name, *group;
    bool is_equipped;
    int slot;  /* of the equipment, or the first in the backpack that holds one */
    int count; /* of like items */
} Belonging;

typedef struct Belongings {
    Belonging all[BACKPACK_SLOTS + SLOT_COUNT];
    int count;
    int packed; /* the backpack's slots that are filled */
} Belongings;

static inline bool item_is_like(Item a, Item b) {
    return a.kind == b.kind && a.bonus == b.bonus && a.corrosion == b.corrosion;
}

/* The backpack's groups, and then what is equipped. The order does not depend on the slots. The
 * names point into the situation. */
Belongings belongings_of(const Situation *situation);
