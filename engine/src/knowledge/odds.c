/* The odds of the hero's attacks. */
#include "knowledge/peers.h"

enum { MOST_PARTS = 3 };

/* One of the hero's attacks, at one moment of the fight. */
typedef struct Assault {
    Delivery delivery;
    int bonus, edge, rolls;
    int saved_percent;   /* of the damage, which a save lets through */
    int exposed_percent; /* more damage */
    bool is_critical;    /* whenever it hits */
    struct {
        Dice dice;
        DamageType type;
    } parts[MOST_PARTS];
    Dice sneak; /* joins the first part */
} Assault;

static bool is_off_guard(const SeenMonster *monster) {
    return !monster->aware || monster_is(monster, CONDITION_STUNNED) ||
           monster_is(monster, CONDITION_OFF_BALANCE);
}

static int edge_of_attack(const Hero *hero, const SeenMonster *monster, bool is_awkward) {
    return is_off_guard(monster) -
           (is_awkward || hero_is(hero, CONDITION_POISONED) || hero_is(hero, CONDITION_FRIGHTENED));
}

static bool is_crowded(const View *view) {
    int neighbours = 0;
    for (int i = 0; i < view->monster_count; i++) {
        neighbours += point_distance(view->monsters[i].at, view->hero.at) == 1;
    }
    return neighbours > (hero_has_talent(&view->hero, TALENT_POINT_BLANK) ? 1 : 0);
}

static Assault assault_of_weapon(const Ruleset *rules, const View *view,
                                 const SeenMonster *monster) {
    const Hero *hero = &view->hero;
    const ItemInfo *weapon = ruleset_item(rules, hero->equipment[SLOT_WEAPON].kind);
    const LevelRule *level = &rules->levels[hero->level];
    Assault assault = {
        .delivery = DELIVERY_ATTACK,
        .bonus = hero->sheet.attack_bonus,
        .edge = edge_of_attack(hero, monster, hero->sheet.range > 1 && is_crowded(view)),
        .rolls = hero->sheet.attacks,
        .is_critical = hero_has_talent(hero, TALENT_ASSASSIN) && !monster->aware &&
                       monster->health == HEALTH_UNHURT,
        .parts = {{hero->sheet.damage, DAMAGE_PHYSICAL}},
    };
    if (weapon != NULL) {
        assault.parts[1].dice = weapon->extra_damage;
        assault.parts[1].type = weapon->extra_type;
    }
    if (hero->sheet.range == 1 && talent_amount(rules, hero, TALENT_SMITE) > 0) {
        assault.parts[2].dice = (Dice){level->cantrip_dice, rules->talents[TALENT_SMITE].amount, 0};
        assault.parts[2].type = DAMAGE_RADIANT;
    }
    if (is_off_guard(monster) && hero_has_feature(hero, FEATURE_SNEAK_ATTACK)) {
        assault.sneak = rules->features[FEATURE_SNEAK_ATTACK].dice;
        assault.sneak.count = level->sneak_dice;
    }
    return assault;
}

static Assault assault_of_effect(const Ruleset *rules, const Hero *hero, const SeenMonster *monster,
                                 Action action) {
    Effect effect = ruleset_hero_effect(rules, hero, action);
    bool is_flame = action.type == ACTION_CAST && action.argument == SPELL_SACRED_FLAME;
    int edge = effect.delivery == DELIVERY_ATTACK ? edge_of_attack(hero, monster, false)
                                                  : monster_is(monster, CONDITION_OFF_BALANCE);
    return (Assault){
        .delivery = effect.delivery,
        .bonus = hero->sheet.spell_attack,
        .edge = effect.delivery != DELIVERY_CERTAIN ? edge : 0,
        .rolls = effect.damage_type != DAMAGE_NONE ? greatest(effect.rays, 1) : 0,
        .saved_percent = effect.delivery == DELIVERY_SAVE_HALVES ? 50
                         : is_flame ? talent_amount(rules, hero, TALENT_SEARING_FLAME)
                                    : 0,
        .parts = {{effect.dice, effect.damage_type}},
    };
}

static Assault assault_of(const View *view, const SeenMonster *monster, Action action) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *hero = &view->hero;
    Assault assault = action.type == ACTION_ATTACK
                          ? assault_of_weapon(rules, view, monster)
                          : assault_of_effect(rules, hero, monster, action);
    if (monster_is(monster, CONDITION_OFF_BALANCE)) {
        assault.exposed_percent = greatest(rules->combat->opening_percent,
                                           talent_amount(rules, hero, TALENT_OPPORTUNIST));
    }
    if (monster_is(monster, CONDITION_SLOWED)) {
        assault.exposed_percent += talent_amount(rules, hero, TALENT_SHATTER);
    }
    return assault;
}

/* A View may come from anywhere, so it is capped where no product can overflow. */
static int mean_of_blow(const Assault *assault, DamageType resists, int dice_factor) {
    enum { MOST_HP = 1000 };
    int sum = 0;
    for (int i = 0; i < MOST_PARTS; i++) {
        Dice dice = assault->parts[i].dice;
        dice.count = (uint8_t)(dice.count * dice_factor);
        int mean = dice.count > 0 ? greatest(mean_of_dice(dice), WHOLE) : 0;
        mean += i == 0 ? dice_factor * mean_of_dice(assault->sneak) : 0;
        mean = least(mean, MOST_HP * WHOLE / MOST_PARTS);
        mean += mean * assault->exposed_percent / 100;
        sum += assault->parts[i].type == resists ? mean_resisted(mean) : mean;
    }
    return sum;
}

static int chance_to_land(const View *view, const Assault *assault, const MonsterRule *peer) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (assault->delivery == DELIVERY_CERTAIN) {
        return WHOLE;
    }
    if (assault->delivery != DELIVERY_ATTACK) {
        return WHOLE - chance_of_die(view->hero.sheet.spell_dc - peer->save, -assault->edge);
    }
    if (!hero_is(&view->hero, CONDITION_BLESSED)) {
        return chance_of_hit(rules, assault->bonus, peer->ac, assault->edge);
    }
    int sum = 0;
    for (int face = 1; face <= rules->combat->blessing.sides; face++) {
        sum += chance_of_hit(rules, assault->bonus + face, peer->ac, assault->edge);
    }
    return sum / greatest(rules->combat->blessing.sides, 1);
}

static bool scorches(const Assault *assault) {
    return assault->parts[0].type == DAMAGE_FIRE || assault->parts[1].type == DAMAGE_FIRE;
}

static Yield yield_of(const View *view, const SeenMonster *monster, const Assault *assault,
                      const MonsterRule *peer) {
    const Ruleset *rules = ruleset_find(view->rules);
    DamageType resists = rules->monsters[monster->kind].info.resists;
    int critical = mean_of_blow(assault, resists, rules->combat->critical_factor);
    Yield yield = {.chance = chance_to_land(view, assault, peer),
                   .blow = assault->is_critical ? critical : mean_of_blow(assault, resists, 1)};
    int share = yield.chance + (WHOLE - yield.chance) * assault->saved_percent / 100;
    int roll = yield.blow * share / WHOLE;
    if (assault->delivery == DELIVERY_ATTACK) {
        roll += (critical - yield.blow) *
                chance_of_die(rules->combat->critical_die, assault->edge) / WHOLE;
    }
    bool heals = (monster_tags(rules, monster) & BIT(TAG_REGENERATOR)) != 0 && !scorches(assault) &&
                 !monster_is(monster, CONDITION_SCORCHED);
    yield.turn = assault->rolls * roll - (heals ? WHOLE * rules->tactics->regeneration : 0);
    return yield;
}

/* The percentages of its full HP that the band of its health allows. */
static Estimate share_left(const CombatTuning *combat, Health health) {
    const int edges[HEALTH_COUNT + 1] = {100, 100, combat->badly_wounded_percent,
                                         combat->near_death_percent, 0};
    int band = least(health, HEALTH_COUNT - 1);
    return (Estimate){edges[band + 1], (edges[band] + edges[band + 1]) / 2, edges[band]};
}

/* After the first turn it is awake, and no condition can be counted on. */
static SeenMonster on_guard(SeenMonster monster) {
    monster.aware = true;
    monster.conditions = 0;
    return monster;
}

Odds odds_of_action(const View *view, const SeenMonster *monster, Action action) {
    const Ruleset *rules = ruleset_find(view->rules);
    Peers peers = peers_of(view, monster);
    if (peers.count == 0 || view->hero.level > MAX_LEVEL) {
        return (Odds){.rolls = 0};
    }
    SeenMonster roused = on_guard(*monster);
    Assault now = assault_of(view, monster, action);
    Assault then = assault_of(view, &roused, action);
    Estimate left = share_left(rules->combat, monster->health);
    bool is_champion = monster->champion != TAG_NONE && rules->champions != NULL;
    Survey chances = {0};
    Survey turns[3] = {0}; /* with the least, the mean and the most HP */
    Yield first = {0};
    for (int i = 0; i < peers.count; i++) {
        first = yield_of(view, monster, &now, peers.all[i]);
        Yield later = yield_of(view, &roused, &then, peers.all[i]);
        int percent = peers.all[i]->hp * (is_champion ? rules->champions->hp_percent : 100) *
                      (WHOLE / 100) / 100;
        survey_add(&chances, first.chance);
        survey_add(&turns[0], turns_to_kill(percent * left.least, first, later));
        survey_add(&turns[1], turns_to_kill(percent * left.mean, first, later));
        survey_add(&turns[2], turns_to_kill(percent * left.most, first, later));
    }
    return (Odds){.chance = survey_result(chances, WHOLE / 100),
                  .rolls = now.rolls,
                  .damage = (first.blow + WHOLE / 2) / WHOLE,
                  .turns = {survey_result(turns[0], WHOLE).least,
                            survey_result(turns[1], WHOLE).mean,
                            survey_result(turns[2], WHOLE).most}};
}
