#include "agents/bot/reference/supplies.h"

#include "agents/bot/reference/odds.h"

int supplies_slot_percent(const Hero *hero) {
    int left = 0;
    int most = 0;
    for (int i = 0; i < SPELL_LEVELS; i++) {
        left += (i + 1) * hero->spell_slots[i].left;
        most += (i + 1) * hero->spell_slots[i].max;
    }
    return most > 0 ? 100 * left / most : 100;
}

int supplies_stamina_percent(const Situation *s) {
    const Hero *hero = s->hero;
    int die = ruleset_class(s->rules, hero->hero_class)->hit_die / 2 + 1 +
              hero_modifier(hero, ABILITY_CON);
    return 100 * (hero->hp + die * hero->hit_dice) / (hero->max_hp + die * hero->level);
}

static int count_carried(const Hero *hero, ItemKind kind) {
    int count = 0;
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        count += hero->backpack[slot].kind == kind;
    }
    return count;
}

int supplies_worth(const Situation *s, ItemKind kind) {
    const Effect *effect = ruleset_item_effect(s->rules, kind);
    int value = ruleset_item(s->rules, kind)->value;
    bool casts = ruleset_class(s->rules, s->hero->hero_class)->casts;
    if (effect->kind == EFFECT_HEAL) {
        return 2 * value;
    }
    if (effect->kind == EFFECT_ENCHANT) {
        return s->hero->hero_class == CLASS_WIZARD ? 0 : 2 * value;
    }
    if (kind == ITEM_ALCHEMISTS_FIRE && s->hero->hero_class != CLASS_WIZARD) {
        return count_carried(s->hero, kind) <= 2 && s->view->floor >= 4 ? 3 * value : value;
    }
    return effect->condition == CONDITION_MIGHTY && casts ? value / 8 : value / 2;
}

static bool matches(const Effect *effect, EffectKind kind, Condition condition) {
    return effect != NULL && effect->kind == kind && effect->condition == condition;
}

bool supplies_invoke(const Situation *s, EffectKind kind, Condition condition, Action *action) {
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        if (hero_knows_spell(s->hero, spell) &&
            matches(&ruleset_spell(s->rules, spell)->effect, kind, condition) &&
            move_try(s, ACTION_CAST, spell, action)) {
            return true;
        }
    }
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        if (matches(ruleset_item_effect(s->rules, s->hero->backpack[slot].kind), kind, condition) &&
            move_try(s, ACTION_USE, slot, action)) {
            return true;
        }
    }
    return false;
}

static int healing_of(const Situation *s, Action action) {
    static const Foe nobody = {0};
    Effect effect = {0};
    if (action.type == ACTION_CAST) {
        effect = odds_spell_effect(s, s->hero, action.argument);
    } else if (action.type == ACTION_USE) {
        effect = *ruleset_item_effect(s->rules, s->hero->backpack[action.argument].kind);
    } else if (action.type == ACTION_FEATURE && action.argument == FEATURE_SECOND_WIND) {
        return 550 + 100 * s->hero->level;
    }
    return effect.kind == EFFECT_HEAL ? odds_effect_damage(s->hero, &effect, &nobody) : 0;
}

int supplies_healing(const Situation *s, bool with_potions, Action *action) {
    int wounds = 100 * (s->hero->max_hp - s->hero->hp);
    int best = 0;
    int best_merit = INT32_MIN;
    Action legal[ACTION_CODE_COUNT];
    for (int i = 0, count = view_legal_actions(s->view, legal); i < count; i++) {
        bool potion = legal[i].type == ACTION_USE;
        int healing = potion && !with_potions ? 0 : healing_of(s, legal[i]);
        int merit = min_of(healing, wounds) - max_of(healing - wounds, 0) - (potion ? 200 : 0);
        if (healing > 0 && merit > best_merit) {
            *action = legal[i];
            best = healing;
            best_merit = merit;
        }
    }
    return best;
}
