/* What the hero could still have used, for the end screen. */
#pragma once

#include "remote/reading/view_labels.h"

typedef enum LeftoverKind {
    LEFTOVER_ITEM,  /* a stack of potions or scrolls */
    LEFTOVER_CHARGE /* the spell slots of one level, or the uses of a feature */
} LeftoverKind;

typedef struct Leftover {
    LeftoverKind kind;
    char text[ITEM_NAME_SIZE + 16]; /* "Potion of Healing ×3" */
} Leftover;

typedef struct Leftovers {
    int count;
    Leftover all[BACKPACK_SLOTS + SPELL_LEVELS + FEATURE_COUNT];
} Leftovers;

/* Potions, scrolls, spell slots and then features. */
Leftovers leftovers_list(const View *view, const ViewLabels *labels);
