/* Which of the attacks that cost nothing is best against a monster. A monster's own numbers are
 * not known to the player, so its tier and its tags stand in for them. */
#include <twelvedeep/journey.h>

#include <stddef.h>

#include "base/numbers.h"
#include "content/casting.h"

/* All in hundredths: of HP, and of certainty. */
typedef struct Mark {
    const SeenMonster *monster;
    uint32_t tags;
    int ac, save;
    DamageType resists;
} Mark;

/* What keeping a Regenerator from healing is worth each turn, and a weapon from a Corroder. */
enum { SCORCHING_WORTH = 500, CORROSION_PERCENT = 50, RIPOSTE_PERCENT = 80 };

static Mark size_up(const Ruleset *rules, const SeenMonster *monster) {
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    uint32_t tags = monster_tags(rules, monster);
    int tier = info != NULL ? info->tier : 1;
    bool is_armored = (tags & (BIT(TAG_SHIELDED) | BIT(TAG_SWOOPER))) != 0;
    return (Mark){.monster = monster,
                  .tags = tags,
                  .ac = 11 + tier + (is_armored ? 3 : 0),
                  .save = tier,
                  .resists = info != NULL ? info->resists : (DamageType)DAMAGE_NONE};
}

static int mean_harm(const Mark *mark, Dice dice, DamageType type) {
    int mean = greatest(50 * dice.count * (dice.sides + 1) + 100 * dice.bonus, 0);
    bool scorches = mean > 0 && type == DAMAGE_FIRE && (mark->tags & BIT(TAG_REGENERATOR)) != 0 &&
                    !monster_is(mark->monster, CONDITION_SCORCHED);
    return (type == mark->resists ? mean / 2 : mean) + (scorches ? SCORCHING_WORTH : 0);
}

static int chance_to_reach(int bonus, int number) {
    return least(greatest(5 * (21 + bonus - number), 5), 95);
}

static int chance_to_hit(const Hero *hero, const Mark *mark, int bonus, bool is_awkward) {
    int chance = chance_to_reach(bonus, mark->ac);
    bool is_hampered =
        is_awkward || hero_is(hero, CONDITION_POISONED) || hero_is(hero, CONDITION_FRIGHTENED);
    return is_hampered ? chance * chance / 100 : chance;
}

static int weigh_weapon(const Ruleset *rules, const Hero *hero, const Mark *mark) {
    const ItemInfo *weapon = &rules->items[hero->equipment[SLOT_WEAPON].kind];
    bool is_melee = hero->sheet.range == 1;
    bool is_awkward = !is_melee && point_distance(hero->at, mark->monster->at) == 1;
    int hit = mean_harm(mark, hero->sheet.damage, DAMAGE_PHYSICAL) +
              mean_harm(mark, weapon->extra_damage, weapon->extra_type);
    if (is_melee && hero_has_talent(hero, TALENT_SMITE)) {
        Dice smite = {.count = rules->levels[hero->level].cantrip_dice,
                      .sides = (uint8_t)talent_amount(rules, hero, TALENT_SMITE)};
        hit += mean_harm(mark, smite, DAMAGE_RADIANT);
    }
    if (is_melee && (mark->tags & BIT(TAG_CORRODER)) != 0) {
        hit = hit * CORROSION_PERCENT / 100;
    } else if (is_melee && (mark->tags & BIT(TAG_SHIELDED)) != 0) {
        hit = hit * RIPOSTE_PERCENT / 100;
    }
    return (int)((int64_t)hero->sheet.attacks * hit *
                 chance_to_hit(hero, mark, hero->sheet.attack_bonus, is_awkward) / 100);
}

static int weigh_cantrip(const Ruleset *rules, const Hero *hero, const Mark *mark, Spell spell) {
    const Effect *effect = &rules->spells[spell].effect;
    Dice dice = casting_of_spell(rules, hero, spell, 0).dice;
    int chance = effect->delivery == DELIVERY_ATTACK
                     ? chance_to_hit(hero, mark, hero->sheet.spell_attack, false)
                     : 100 - chance_to_reach(mark->save, hero->sheet.spell_dc);
    if (spell == SPELL_SACRED_FLAME) {
        chance += (100 - chance) * talent_amount(rules, hero, TALENT_SEARING_FLAME) / 100;
    }
    return mean_harm(mark, dice, effect->damage_type) * chance / 100;
}

bool journey_blow(const View *view, const SeenMonster *monster, Action *action) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *hero = &view->hero;
    Mark mark = size_up(rules, monster);
    *action = (Action){.type = ACTION_ATTACK, .target = monster->id};
    /* A weapon that is only a turn away still counts, for the turn is taken once. */
    Refusal refusal = view_check(view, *action);
    bool is_at_hand = refusal == ACCEPTED || (point_distance(hero->at, monster->at) == 1 &&
                                              !hero_is(hero, CONDITION_ENGULFED));
    int best = is_at_hand ? weigh_weapon(rules, hero, &mark) : 0;
    for (uint64_t spells = hero->spells; spells != 0;) {
        Action cast = {ACTION_CAST, (uint8_t)bits_pop(&spells), monster->id};
        if (rules->spells[cast.argument].level > 0 || view_check(view, cast) != ACCEPTED) {
            continue;
        }
        int worth = weigh_cantrip(rules, hero, &mark, cast.argument);
        if (worth > best) {
            best = worth;
            *action = cast;
            refusal = ACCEPTED;
        }
    }
    return refusal == ACCEPTED;
}
