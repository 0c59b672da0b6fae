#include "client/game/powers.h"

#include "client/draw/numbers.h"

static int list_spells(const View *view, Action *powers) {
    const Ruleset *rules = ruleset_find(view->rules);
    int count = 0;
    for (int level = 0; level <= MAX_LEVEL; level++) {
        for (Spell spell = 0; spell != SPELL_COUNT; spell++) {
            const SpellInfo *info = ruleset_spell(rules, spell);
            if (info != NULL && info->learned_at == level && hero_knows_spell(&view->hero, spell)) {
                powers[count++] = (Action){.type = ACTION_CAST, .argument = spell};
            }
        }
    }
    return count;
}

int powers_list(const View *view, Action powers[MOST_POWERS]) {
    int count = list_spells(view, powers);
    for (Feature feature = 0; feature != FEATURE_COUNT; feature++) {
        if (ruleset_feature(ruleset_find(view->rules), feature) != NULL &&
            hero_has_feature(&view->hero, feature) && view->hero.feature_uses[feature].max > 0) {
            powers[count++] = (Action){.type = ACTION_FEATURE, .argument = feature};
        }
    }
    return count;
}

const char *power_title(const View *view, Action power) {
    const Ruleset *rules = ruleset_find(view->rules);
    return power.type == ACTION_CAST ? ruleset_spell(rules, power.argument)->title
                                     : ruleset_feature(rules, power.argument)->title;
}

const char *power_description(const View *view, Action power) {
    const Ruleset *rules = ruleset_find(view->rules);
    return power.type == ACTION_CAST ? ruleset_spell(rules, power.argument)->description
                                     : ruleset_feature(rules, power.argument)->description;
}

Effect power_effect(const View *view, Action power) {
    return ruleset_hero_effect(ruleset_find(view->rules), &view->hero, power);
}

int power_slot_level(const View *view, Action power) {
    const SpellInfo *spell =
        power.type == ACTION_CAST ? ruleset_spell(ruleset_find(view->rules), power.argument) : NULL;
    return spell != NULL && spell->level > 0
               ? greatest(hero_spell_slot(&view->hero, spell->level), spell->level)
               : 0;
}

bool power_is_charged(const View *view, Action power) {
    if (power.type == ACTION_FEATURE) {
        return view->hero.feature_uses[power.argument].left > 0 &&
               view_check(view, power) != REFUSED_EXPOSED;
    }
    int level = ruleset_spell(ruleset_find(view->rules), power.argument)->level;
    return level == 0 || hero_spell_slot(&view->hero, level) > 0;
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
    }
    slots->powers[slot] = power;
}

void quick_slots_refresh(QuickSlots *slots, const View *view) {
    Action powers[MOST_POWERS];
    int count = powers_list(view, powers);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (find(powers, count, slots->powers[slot]) < 0) {
            slots->powers[slot] = (Action){0};
        }
    }
    for (int i = 0; i < count && powers[i].type == powers[0].type; i++) {
        int empty = quick_slots_find(slots, (Action){0});
        if (empty >= 0 && quick_slots_find(slots, powers[i]) < 0) {
            slots->powers[empty] = powers[i];
        }
    }
}

int powers_count_healing(const View *view) {
    int count = 0;
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        const ItemInfo *info =
            ruleset_item(ruleset_find(view->rules), view->hero.backpack[slot].kind);
        count +=
            info != NULL && info->category == CATEGORY_POTION && info->effect.kind == EFFECT_HEAL;
    }
    return count;
}
