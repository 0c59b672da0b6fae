/* The spells and features that a hero can choose to use. */
#pragma once

#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

#include "client/game/words.h"

enum { MOST_POWERS = SPELL_COUNT + FEATURE_COUNT };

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
