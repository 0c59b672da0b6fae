#include "agents/bot/reference/odds.h"

static const Foe typical[] = {
    [1] = {.hp = 900, .ac = 12, .save = 0, .attack_bonus = 3, .blow = 400},
    [2] = {.hp = 2200, .ac = 13, .save = 1, .attack_bonus = 5, .blow = 650},
    [3] = {.hp = 3800, .ac = 14, .save = 2, .attack_bonus = 7, .blow = 1000},
    [4] = {.hp = 5800, .ac = 15, .save = 4, .attack_bonus = 9, .blow = 1350},
};

Foe odds_typical_foe(const Situation *s) {
    return typical[(s->view->floor + 2) / 3];
}

static void allow_for_tags(Foe *foe) {
    if (foe_has_tag(foe, TAG_SWOOPER) || foe_has_tag(foe, TAG_PACK)) {
        foe->hp = foe->hp * 60 / 100;
        foe->blow = foe->blow * 80 / 100;
    }
    if (foe_has_tag(foe, TAG_ENGULFER) || foe_has_tag(foe, TAG_REGENERATOR)) {
        foe->hp = foe->hp * 130 / 100;
    }
    if (foe_has_tag(foe, TAG_CASTER) || foe_has_tag(foe, TAG_PARALYZER) ||
        foe_has_tag(foe, TAG_POISONER)) {
        foe->blow = foe->blow * 130 / 100;
    }
    foe->ac += foe_has_tag(foe, TAG_SWOOPER) ? 4 : foe_has_tag(foe, TAG_SHIELDED) ? 3 : 0;
    foe->ac -= foe_has_tag(foe, TAG_ENGULFER) ? 6 : 0;
    if (foe->info->boss) {
        foe->hp *= 3;
        foe->ac += 2;
        foe->save += 2;
    }
}

static void allow_for_state(const Situation *s, Foe *foe) {
    const SeenMonster *seen = foe->seen;
    foe->hp = foe->hp * (seen->champion != TAG_NONE ? 225 : 150) / 100;
    /* Bracing answers the reckless, which makes them no reason to spend. */
    if (foe_has_tag(foe, TAG_BERSERKER) && monster_is(seen, CONDITION_ENRAGED)) {
        foe->blow = foe->blow * 3 / 2;
    } else if (foe_has_tag(foe, TAG_BERSERKER) || foe_has_tag(foe, TAG_CHARGER)) {
        foe->blow = foe->blow * 3 / 4;
    }
    if (monster_is(seen, CONDITION_OFF_BALANCE)) {
        foe->exposure = hero_has_talent(s->hero, TALENT_OPPORTUNIST) ? 125 : 50;
    }
    foe->exposure +=
        monster_is(seen, CONDITION_SLOWED) && hero_has_talent(s->hero, TALENT_SHATTER) ? 50 : 0;
    foe->threat = odds_intent_harm(s, seen, s->hero->at);
}

static int turns_until_dangerous(const Situation *s, const Foe *foe) {
    const SeenMonster *seen = foe->seen;
    int turns = foe_has_tag(foe, TAG_CASTER) ? 0 : point_distance(s->hero->at, seen->at) - 1;
    turns += seen->aware ? 0 : 1;
    turns += monster_is(seen, CONDITION_STUNNED) || monster_is(seen, CONDITION_ASLEEP) ? 2 : 0;
    turns += monster_is(seen, CONDITION_FLEEING) || monster_is(seen, CONDITION_FRIGHTENED) ? 8 : 0;
    turns += monster_is(seen, CONDITION_OFF_BALANCE) ? 1 : 0;
    return 100 * turns;
}

Foe odds_size_up(const Situation *s, const SeenMonster *monster) {
    static const int percent_left[HEALTH_COUNT] = {100, 75, 38, 14};
    const MonsterInfo *info = ruleset_monster(s->rules, monster->kind);
    Foe foe = info != NULL ? typical[info->tier] : odds_typical_foe(s);
    foe.seen = monster;
    foe.info = info;
    foe.tags = s->style->ignores_tags ? 0 : monster_tags(s->rules, monster);
    if (s->footwork) {
        foe.tags &= ~(1U << TAG_CASTER); /* it announces its spells, and closes in between them */
    }
    if (info != NULL) {
        allow_for_tags(&foe);
    }
    if (s->footwork) {
        allow_for_state(s, &foe);
    }
    foe.hp = foe.hp * percent_left[monster->health] / 100;
    foe.delay = turns_until_dangerous(s, &foe);
    foe.regenerates =
        foe_has_tag(&foe, TAG_REGENERATOR) && !monster_is(monster, CONDITION_SCORCHED);
    return foe;
}

static int average_of(Dice dice) {
    return 50 * dice.count * (dice.sides + 1) + 100 * dice.bonus;
}

int odds_intent_harm(const Situation *s, const SeenMonster *monster, Point at) {
    const IntentInfo *intent = ruleset_intent(s->rules, monster->intent.kind);
    const MonsterInfo *info = ruleset_monster(s->rules, monster->kind);
    if (intent == NULL || info == NULL || s->style->ignores_intents ||
        !intent_covers(&monster->intent, at)) {
        return 0;
    }
    int harm = average_of(intent->damage) * info->tier;
    return intent->condition != CONDITION_NONE ? 2 * harm : harm;
}

static int chance_to_reach(int bonus, int number) {
    return min_of(max_of(5 * (21 + bonus - number), 5), 95);
}

static int with_disadvantage(int chance) {
    return chance * chance / 100;
}

static int chance_to_hit(const Hero *hero, int bonus, const Foe *foe) {
    int chance = chance_to_reach(bonus + (hero_is(hero, CONDITION_BLESSED) ? 2 : 0), foe->ac);
    bool hampered = hero_is(hero, CONDITION_POISONED) || hero_is(hero, CONDITION_FRIGHTENED);
    return hampered ? with_disadvantage(chance) : chance;
}

/* Smite is left out: a Cleric who counts on it wins 2 to 3 points less often. */
int odds_weapon_damage(const Situation *s, const Hero *hero, const Foe *foe) {
    const ItemInfo *weapon = ruleset_item(s->rules, hero->equipment[SLOT_WEAPON].kind);
    int hit = max_of(average_of(hero->sheet.damage), 100);
    hit += weapon != NULL ? average_of(weapon->extra_damage) : 0;
    if (hero_has_feature(hero, FEATURE_SNEAK_ATTACK)) {
        bool off_guard =
            foe->seen != NULL && (!foe->seen->aware || monster_is(foe->seen, CONDITION_STUNNED) ||
                                  monster_is(foe->seen, CONDITION_OFF_BALANCE));
        hit += (hero->level + 1) / 2 * (off_guard ? 450 : 150);
    }
    return hero->sheet.attacks * hit * chance_to_hit(hero, hero->sheet.attack_bonus, foe) / 100;
}

static int chance_to_save(const Hero *hero, const Foe *foe) {
    int chance = chance_to_reach(foe->save, hero->sheet.spell_dc);
    bool reeling = foe->seen != NULL && monster_is(foe->seen, CONDITION_OFF_BALANCE);
    return reeling ? with_disadvantage(chance) : chance;
}

int odds_effect_chance(const Hero *hero, const Effect *effect, const Foe *foe) {
    if (foe->info != NULL && effect_spares(effect, foe->info)) {
        return 0;
    }
    switch (effect->delivery) {
    case DELIVERY_CERTAIN:
        return 100;
    case DELIVERY_ATTACK:
        return chance_to_hit(hero, hero->sheet.spell_attack, foe);
    default:
        return 100 - chance_to_save(hero, foe);
    }
}

int odds_effect_damage(const Hero *hero, const Effect *effect, const Foe *foe) {
    int chance = odds_effect_chance(hero, effect, foe);
    if (effect->delivery == DELIVERY_SAVE_HALVES) {
        chance = (chance + 100) / 2;
    } else if (effect->delivery == DELIVERY_SAVE_NEGATES &&
               hero_has_talent(hero, TALENT_SEARING_FLAME)) {
        chance += (100 - chance) * 30 / 100;
    }
    int modifier = effect->adds_modifier ? hero->sheet.spell_attack - hero->sheet.proficiency : 0;
    if (foe->info != NULL && effect->damage_type != DAMAGE_NONE &&
        foe->info->resists == effect->damage_type) {
        chance /= 2;
    }
    return (average_of(effect->dice) + 100 * modifier) * max_of(effect->rays, 1) * chance / 100;
}

Effect odds_spell_effect(const Situation *s, const Hero *hero, Spell spell) {
    const SpellInfo *info = ruleset_spell(s->rules, spell);
    Effect effect = info->effect;
    int extra = info->level == 0 ? (hero->level - 1) / 4
                                 : max_of(hero_spell_slot(hero, info->level) - info->level, 0);
    if (effect.rays > 0) {
        effect.rays = (uint8_t)(effect.rays + extra);
    } else if (effect.dice.count > 0) {
        effect.dice.count = (uint8_t)(effect.dice.count + extra);
    }
    if (info->level > 0 && effect.damage_type != DAMAGE_NONE &&
        hero_has_talent(hero, TALENT_EMPOWER)) {
        effect.dice.bonus = (int8_t)(effect.dice.bonus + effect.dice.count);
    }
    return effect;
}

int odds_steady_damage(const Situation *s, const Hero *hero, const Foe *foe) {
    int best = odds_weapon_damage(s, hero, foe);
    for (uint64_t spells = hero->spells; spells != 0; spells &= spells - 1) {
        Spell spell = (Spell)__builtin_ctzll(spells);
        if (ruleset_spell(s->rules, spell)->level == 0) {
            Effect effect = odds_spell_effect(s, hero, spell);
            best = max_of(best, odds_effect_damage(hero, &effect, foe));
        }
    }
    best += hero_is(hero, CONDITION_SPIRITUAL_WEAPON) ? 500 : 0;
    best += hero_is(hero, CONDITION_SPIRIT_GUARDIANS) ? 800 : 0;
    return best;
}

int odds_harm(const Hero *hero, const Foe *foe) {
    int chance = chance_to_reach(foe->attack_bonus, hero->sheet.ac);
    chance = hero_is(hero, CONDITION_BLURRED) ? with_disadvantage(chance) : chance;
    int harm = foe->blow * (chance + 5) / 100;
    harm = hero_is(hero, CONDITION_STONESKIN) ? harm * 60 / 100 : harm;
    if (foe_has_tag(foe, TAG_CASTER) || foe_has_tag(foe, TAG_ENGULFER)) {
        harm = (harm + foe->blow * 75 / 100) / 2; /* armor does little against these */
    }
    return hero_is(hero, CONDITION_HASTED) ? harm / 2 : harm;
}
