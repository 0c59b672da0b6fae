#include "client/game/powers.h"

#include "client/draw/numbers.h"
#include "client/game/lore.h"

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

/* What it goes on doing each turn. */
static Effect pulse_of(const View *view, Action power) {
    return ruleset_hero_pulse(ruleset_find(view->rules), &view->hero,
                              power_effect(view, power).condition);
}

Words power_dice(const View *view, Action power) {
    Effect effect = power_effect(view, power);
    Effect pulse = pulse_of(view, power);
    if (pulse.dice.count > 0) {
        return words_of("%s/turn", lore_dice(pulse.dice).text);
    }
    if (effect.rays > 1) {
        return words_of("%d×%s", effect.rays, lore_dice(effect.dice).text);
    }
    return effect.dice.count > 0 ? lore_dice(effect.dice) : (Words){""};
}

Words power_yield(const View *view, Action power) {
    Effect pulse = pulse_of(view, power);
    Effect effect = pulse.dice.count > 0 ? pulse : power_effect(view, power);
    if (effect.dice.count == 0) {
        return effect.turns > 0 ? words_of("%d turns", effect.turns) : (Words){""};
    }
    return words_of(
        "%s", effect.kind == EFFECT_HEAL ? "HP" : name_of(NAMES_DAMAGE_TYPE, effect.damage_type));
}

Words power_cost(const View *view, Action power) {
    if (power_is_hiding(power) && hero_is(&view->hero, CONDITION_EXPOSED)) {
        return words_of("wait %d", view->hero.conditions[CONDITION_EXPOSED]);
    }
    if (!power_is_charged(view, power)) {
        return (Words){"spent"};
    }
    if (power.type == ACTION_FEATURE && !power_is_hiding(power)) {
        int left = view->hero.feature_uses[power.argument].left;
        return words_of("%d use%s", left, left == 1 ? "" : "s");
    }
    int level = power_slot_level(view, power);
    return level > 0 ? words_of("L%d", level) : (Words){"free"};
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
