/* The spells and features that a hero can choose to use, and the keys 1 to 7 that hold them. */
#pragma once

#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

#include "client/game/words.h"

enum { QUICK_SLOT_COUNT = 7, MOST_POWERS = SPELL_COUNT + FEATURE_COUNT };

/* A zeroed slot is empty. */
typedef struct QuickSlots {
    Action powers[QUICK_SLOT_COUNT];
    bool is_kept[QUICK_SLOT_COUNT]; /* the player has used or assigned it, so it never gives way */
    uint8_t level;                  /* the hero's, at the last refresh */
} QuickSlots;

static inline bool action_is_power(Action action) {
    return action.type == ACTION_CAST || action.type == ACTION_FEATURE;
}

/* Spells in the order in which they are learned, and then features. Returns their count. */
int powers_list(const View *view, Action powers[MOST_POWERS]);

/* These take only what powers_list() gives. */
const char *power_title(const View *view, Action power);
const char *power_description(const View *view, Action power);

/* What a spell, Second Wind, or a carried potion or scroll (ACTION_USE) would do now, with the
 * numbers that this hero would roll. See ruleset_hero_effect(). */
Effect power_effect(const View *view, Action power);

/* The level of the slot that a spell would spend, or needs if none is left. Otherwise 0. */
int power_slot_level(const View *view, Action power);

/* Whether a use or a spell slot is left for it. */
bool power_is_charged(const View *view, Action power);

/* The dice that it would roll: "3d8", "3×2d6" for rays, "3d6/turn", or "". */
Words power_dice(const View *view, Action power);

/* What goes with those dice, "fire" or "HP", or without any how long it lasts: "8 turns", or "". */
Words power_yield(const View *view, Action power);

/* What it would cost, or why it cannot be used: "free", "L2", "2 uses", "spent" or "wait 3". */
Words power_cost(const View *view, Action power);

/* Hide is never used up, but has a wait after each try. */
static inline bool power_is_hiding(Action power) {
    return power.type == ACTION_FEATURE && power.argument == FEATURE_HIDE;
}

/* The healing potions in the backpack. */
int powers_count_healing(const View *view);

static inline bool hero_is_in_peril(const Hero *hero) {
    return hero->hp * 3 <= hero->max_hp;
}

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
