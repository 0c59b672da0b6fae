#include "client/game/quick_slots.h"

#include "client/draw/numbers.h"

/* The spells that most deserve a key come first: the wizard's, and then the cleric's. */
static const Spell BY_USEFULNESS[] = {
    SPELL_FIRE_BOLT,
    SPELL_FIREBALL,
    SPELL_MAGIC_MISSILE,
    SPELL_SCORCHING_RAY,
    SPELL_MAGE_ARMOR,
    SPELL_CONE_OF_COLD,
    SPELL_RAY_OF_FROST,
    SPELL_LIGHTNING_BOLT,
    SPELL_MISTY_STEP,
    SPELL_HASTE,
    SPELL_SLEEP,
    SPELL_BURNING_HANDS,
    SPELL_THUNDERWAVE,
    SPELL_VAMPIRIC_TOUCH,
    SPELL_STONESKIN,
    SPELL_HOLD_MONSTER,
    SPELL_BLUR,
    SPELL_SACRED_FLAME,
    SPELL_CURE_WOUNDS,
    SPELL_GUIDING_BOLT,
    SPELL_SPIRIT_GUARDIANS,
    SPELL_HEAL,
    SPELL_FLAME_STRIKE,
    SPELL_SPIRITUAL_WEAPON,
    SPELL_BEACON_OF_HOPE,
    SPELL_DEATH_WARD,
    SPELL_SHIELD_OF_FAITH,
    SPELL_LESSER_RESTORATION,
    SPELL_BLESS,
    SPELL_HOLD_PERSON,
};
_Static_assert(LENGTH(BY_USEFULNESS) == SPELL_COUNT - 1, "each spell has its place");

/* A feature is on a caster's key only by the player's wish, so it has none. */
static int rank_of(Action power) {
    for (int rank = 0; rank < LENGTH(BY_USEFULNESS); rank++) {
        if (power.type == ACTION_CAST && power.argument == BY_USEFULNESS[rank]) {
            return rank;
        }
    }
    return -1;
}

static int find(const Action *powers, int count, Action power) {
    for (int i = 0; i < count; i++) {
        if (powers[i].type == power.type && powers[i].argument == power.argument) {
            return i;
        }
    }
    return -1;
}

int quick_slots_find(const QuickSlots *slots, Action power) {
    return find(slots->powers, QUICK_SLOT_COUNT, power);
}

void quick_slots_assign(QuickSlots *slots, int slot, Action power) {
    int former = quick_slots_find(slots, power);
    if (former >= 0) {
        slots->powers[former] = slots->powers[slot];
        slots->is_kept[former] = true;
    }
    slots->powers[slot] = power;
    slots->is_kept[slot] = true;
}

void quick_slots_keep(QuickSlots *slots, Action used) {
    int slot = action_is_power(used) ? quick_slots_find(slots, used) : -1;
    if (slot >= 0) {
        slots->is_kept[slot] = true;
    }
}

/* The slot for a power that has none, or -1. */
static int place_for(const QuickSlots *slots, const View *view, Action power) {
    int place = quick_slots_find(slots, (Action){0});
    if (place >= 0 || power.type != ACTION_CAST ||
        ruleset_spell(ruleset_find(view->rules), power.argument)->learned_at <= slots->level) {
        return place;
    }
    int worst = rank_of(power);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (!slots->is_kept[slot] && rank_of(slots->powers[slot]) > worst) {
            worst = rank_of(slots->powers[slot]);
            place = slot;
        }
    }
    return place;
}

void quick_slots_refresh(QuickSlots *slots, const View *view) {
    Action powers[MOST_POWERS];
    int count = powers_list(view, powers);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (find(powers, count, slots->powers[slot]) < 0) {
            slots->powers[slot] = (Action){0};
            slots->is_kept[slot] = false;
        }
    }
    for (int i = 0; i < count && powers[i].type == powers[0].type; i++) {
        int place = quick_slots_find(slots, powers[i]) < 0 ? place_for(slots, view, powers[i]) : -1;
        if (place >= 0) {
            slots->powers[place] = powers[i];
        }
    }
    slots->level = view->hero.level;
}

bool quick_slot_gave_way(const QuickSlots *before, const QuickSlots *after, int slot) {
    return action_is_power(before->powers[slot]) && action_is_power(after->powers[slot]) &&
           !before->is_kept[slot] && before->powers[slot].type == ACTION_CAST &&
           quick_slots_find(after, before->powers[slot]) < 0;
}
