/* The numeric codes of actions. Stored games hold them, so a base never changes. */
#pragma once

#include <twelvedeep/action.h>
#include <twelvedeep/hero.h>

/* An action's code is its type's base plus its argument, which is from `lowest` to `end` - 1. */
typedef struct CodeRange {
    uint8_t base, lowest, end;
    bool aimed; /* may take a target */
} CodeRange;

static const CodeRange code_ranges[ACTION_TYPE_COUNT] = {
    [ACTION_MOVE] = {.base = 0, .end = SIDE_COUNT},
    [ACTION_TURN] = {.base = 3, .lowest = SIDE_RIGHT, .end = SIDE_COUNT},
    [ACTION_ATTACK] = {.base = 7, .end = 1, .aimed = true},
    [ACTION_INTERACT] = {.base = 8, .end = 1},
    [ACTION_SEARCH] = {.base = 9, .end = 1},
    [ACTION_WAIT] = {.base = 10, .end = 1},
    [ACTION_REST] = {.base = 11, .end = REST_LONG + 1},
    [ACTION_UNEQUIP] = {.base = 24, .end = SLOT_COUNT},
    [ACTION_FEATURE] = {.base = 32, .lowest = 1, .end = FEATURE_COUNT},
    [ACTION_USE] = {.base = 64, .end = BACKPACK_SLOTS, .aimed = true},
    [ACTION_EQUIP] = {.base = 84, .end = BACKPACK_SLOTS},
    [ACTION_DROP] = {.base = 104, .end = BACKPACK_SLOTS},
    [ACTION_CAST] = {.base = 128, .lowest = 1, .end = SPELL_COUNT, .aimed = true},
};

_Static_assert(FEATURE_COUNT <= 32 && SPELL_COUNT <= 64 && CONDITION_COUNT <= 32,
               "features, spells and conditions must fit their codes and their bit sets");
