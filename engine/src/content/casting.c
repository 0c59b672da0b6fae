#include "content/casting.h"

#include "content/sheet.h"

static void strengthen(Effect *effect, int levels) {
    if (effect->rays > 0) {
        effect->rays = (uint8_t)(effect->rays + levels);
    } else if (effect->dice.count > 0) {
        effect->dice.count = (uint8_t)(effect->dice.count + levels);
    }
}

static Dice with_bonus(Dice dice, int bonus) {
    dice.bonus = (int8_t)(dice.bonus + bonus);
    return dice;
}

Effect casting_of_spell(const Ruleset *rules, const Hero *hero, Spell spell, int slot) {
    const SpellInfo *info = &rules->spells[spell];
    Effect effect = info->effect;
    strengthen(&effect,
               slot == 0 ? rules->levels[hero->level].cantrip_dice - 1 : slot - info->level);
    if (effect.shape == SHAPE_SELF) {
        int percent = talent_amount(rules, hero, TALENT_LASTING_SPELLS);
        effect.turns = (uint16_t)(effect.turns + effect.turns * percent / 100);
    }
    if (slot > 0 && effect.damage_type != DAMAGE_NONE) {
        effect.dice =
            with_bonus(effect.dice, effect.dice.count * talent_amount(rules, hero, TALENT_EMPOWER));
    }
    return effect;
}

Dice casting_dice(const Ruleset *rules, const Hero *hero, const Effect *effect) {
    return effect->adds_modifier
               ? with_bonus(effect->dice, hero_modifier(hero, sheet_casting_ability(rules, hero)))
               : effect->dice;
}

Dice casting_second_wind(const Ruleset *rules, const Hero *hero) {
    return with_bonus(rules->features[FEATURE_SECOND_WIND].dice, hero->level);
}

static bool is_known(const Ruleset *rules, const Hero *hero) {
    return ruleset_class(rules, hero->hero_class) != NULL && hero->level >= 1 &&
           hero->level <= MAX_LEVEL;
}

static Effect summed(const Ruleset *rules, const Hero *hero, Effect effect) {
    effect.dice = with_bonus(casting_dice(rules, hero, &effect),
                             effect.kind == EFFECT_HEAL ? sheet_healing(rules, hero) : 0);
    effect.adds_modifier = false;
    return effect;
}

static Effect effect_of(const Ruleset *rules, const Hero *hero, Action action) {
    const SpellInfo *spell =
        action.type == ACTION_CAST ? ruleset_spell(rules, action.argument) : NULL;
    if (spell != NULL) {
        int slot = spell->level > 0 ? hero_spell_slot(hero, spell->level) : 0;
        return casting_of_spell(rules, hero, action.argument, greatest(slot, spell->level));
    }
    if (action.type == ACTION_FEATURE && action.argument == FEATURE_SECOND_WIND) {
        return (Effect){.kind = EFFECT_HEAL, .dice = casting_second_wind(rules, hero)};
    }
    const Effect *effect = action.type == ACTION_USE && action.argument < BACKPACK_SLOTS
                               ? ruleset_item_effect(rules, hero->backpack[action.argument].kind)
                               : NULL;
    return effect != NULL ? *effect : (Effect){0};
}

Effect ruleset_hero_effect(const Ruleset *rules, const Hero *hero, Action action) {
    return is_known(rules, hero) ? summed(rules, hero, effect_of(rules, hero, action))
                                 : (Effect){0};
}

Effect ruleset_hero_pulse(const Ruleset *rules, const Hero *hero, Condition condition) {
    return is_known(rules, hero) && ruleset_condition(rules, condition) != NULL
               ? summed(rules, hero, rules->conditions[condition].pulse)
               : (Effect){0};
}
