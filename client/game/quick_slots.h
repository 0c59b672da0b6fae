/* The keys 1 to 7, and the powers that they hold. */
#pragma once

#include "client/game/powers.h"

enum { QUICK_SLOT_COUNT = 7 };

/* A zeroed slot is empty. */
typedef struct QuickSlots {
    Action powers[QUICK_SLOT_COUNT];
    bool is_kept[QUICK_SLOT_COUNT]; /* the player has used or assigned it, so it never gives way */
    uint8_t level;                  /* the hero's, at the last refresh */
} QuickSlots;

/* The slot that holds the power, or -1. */
int quick_slots_find(const QuickSlots *slots, Action power);

/* If the power is in another slot, the two change places. Both are then kept. */
void quick_slots_assign(QuickSlots *slots, int slot, Action power);

/* Keeps the slot that holds this action, if one does. */
void quick_slots_keep(QuickSlots *slots, Action used);

/* Empties slots of what the hero lacks, and fills empty ones: with spells for a hero who has any,
 * and otherwise with features. A spell learned since the last refresh, for which none is empty,
 * takes the slot of the least useful spell that is not kept, if it is more useful itself. So a hero
 * who starts at a level has the keys of one who grew to it. */
void quick_slots_refresh(QuickSlots *slots, const View *view);

/* Whether the power that this slot held has lost its key to another. */
bool quick_slot_gave_way(const QuickSlots *before, const QuickSlots *after, int slot);
