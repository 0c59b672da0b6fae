/* The odds of a monster's attacks. */
#include "content/sheet.h"
#include "knowledge/peers.h"

typedef struct Foe {
    const Ruleset *rules;
    const Hero *hero;
    const MonsterInfo *info;
    uint32_t tags;
    bool is_resisted; /* its plain attack */
    int rage;         /* that it adds to its damage once it is enraged */
} Foe;

static bool has_tag(const Foe *foe, Tag tag) {
    return (foe->tags & BIT(tag)) != 0;
}

static int pack_bonus(const Foe *foe, const View *view, const SeenMonster *monster) {
    int allies = 0;
    for (int i = 0; i < view->monster_count && has_tag(foe, TAG_PACK); i++) {
        const SeenMonster *ally = &view->monsters[i];
        allies += ally->id != monster->id && ally->aware &&
                  (monster_tags(foe->rules, ally) & BIT(TAG_PACK)) != 0 &&
                  point_distance(ally->at, view->hero.at) <= foe->rules->tactics->pack_range;
    }
    return allies * foe->rules->tactics->pack_bonus;
}

static Yield yield_of(const Foe *foe, const MonsterRule *peer, int bonus, int edge, int rage) {
    const CombatTuning *combat = foe->rules->combat;
    int blow = mean_of_dice(peer->damage) + WHOLE * rage;
    int more = (combat->critical_factor - 1) *
               mean_of_dice((Dice){peer->damage.count, peer->damage.sides, 0});
    Yield yield = {
        .chance = chance_of_hit(foe->rules, peer->attack_bonus + bonus, foe->hero->sheet.ac, edge),
        .blow = foe->is_resisted ? mean_resisted(blow) : blow};
    yield.turn = (yield.blow * yield.chance + (foe->is_resisted ? more / 2 : more) *
                                                  chance_of_die(combat->critical_die, edge)) /
                 WHOLE;
    return yield;
}

static int most_of(Dice dice, int dice_factor) {
    return dice_factor * dice.count * dice.sides + dice.bonus;
}

static int worst_blow(const Foe *foe, const MonsterRule *peer, int factor) {
    int most = factor * (most_of(peer->damage, foe->rules->combat->critical_factor) + foe->rage);
    return foe->is_resisted ? (most + 1) / 2 : most;
}

static int worst_spell(const Foe *foe, const MonsterRule *peer) {
    int worst = 0;
    for (int i = 0; i < MAX_PHASES && has_tag(foe, TAG_CASTER); i++) {
        const Phase *phase = &peer->phases[i];
        bool is_rolled = foe->rules->spells[phase->spell].effect.delivery == DELIVERY_ATTACK;
        int factor = is_rolled ? foe->rules->combat->critical_factor : 1;
        worst = greatest(worst, most_of(phase->spell_damage, factor));
    }
    return worst;
}

static int worst_intent(const Foe *foe) {
    int worst = 0;
    for (int i = 0; i < MAX_PHASES; i++) {
        const IntentInfo *intent = ruleset_intent(foe->rules, foe->info->intents[i]);
        worst = greatest(worst, intent != NULL ? most_of(intent->damage, foe->info->tier) : 0);
    }
    return worst;
}

/* An ambush is sprung in the turn that shows it, unless the hero gave the monsters no such turn. */
static bool may_spring(const Foe *foe) {
    Uses surges = foe->hero->feature_uses[FEATURE_ACTION_SURGE];
    return has_tag(foe, TAG_AMBUSHER) &&
           (hero_is(foe->hero, CONDITION_HASTED) || surges.left < surges.max);
}

/* Beside its own move, a turn may bring a riposte, and poison. */
static int worst_turn(const Foe *foe, const Peers *peers, const View *view) {
    int charge = has_tag(foe, TAG_CHARGER) ? foe->rules->tactics->charge_factor : 1;
    int blow = 0;
    int move = worst_intent(foe);
    for (int i = 0; i < peers->count; i++) {
        blow = greatest(blow, worst_blow(foe, peers->all[i], 1));
        move = greatest(move, worst_blow(foe, peers->all[i], charge));
        move = greatest(move, worst_spell(foe, peers->all[i]));
    }
    int ambush = may_spring(foe) ? 2 * blow : 0;
    int riposte = has_tag(foe, TAG_SHIELDED) ? blow : 0;
    int tier = foe->rules->floors[least(view->floor, FLOOR_COUNT)].tier;
    int poison = has_tag(foe, TAG_POISONER) || hero_is(foe->hero, CONDITION_POISONED)
                     ? foe->rules->combat->poison_damage[tier]
                     : 0;
    return greatest(greatest(move, ambush) + riposte + poison, 1);
}

Threat odds_of_monster(const View *view, const SeenMonster *monster) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *hero = &view->hero;
    Peers peers = peers_of(view, monster);
    if (peers.count == 0) {
        return (Threat){.worst_turn = 0};
    }
    const MonsterRule *rule = &rules->monsters[monster->kind];
    DamageType type = rule->damage_type != DAMAGE_NONE ? rule->damage_type : DAMAGE_PHYSICAL;
    Foe foe = {.rules = rules,
               .hero = hero,
               .info = &rule->info,
               .tags = monster_tags(rules, monster),
               .is_resisted = sheet_resists(rules, hero, type)};
    foe.rage = has_tag(&foe, TAG_BERSERKER) ? rules->tactics->rage_per_tier * rule->info.tier : 0;
    bool is_enraged = monster_is(monster, CONDITION_ENRAGED);
    bool is_reckless = rules->reckless_attacks && (is_enraged || has_tag(&foe, TAG_SWOOPER));
    int edge = (is_reckless || hero_is(hero, CONDITION_STUNNED)) - hero_is(hero, CONDITION_BLURRED);
    Survey chances = {0};
    Survey blows = {0};
    Survey turns = {0};
    for (int i = 0; i < peers.count; i++) {
        Yield yield = yield_of(&foe, peers.all[i], pack_bonus(&foe, view, monster), edge,
                               is_enraged ? foe.rage : 0);
        survey_add(&chances, yield.chance);
        survey_add(&blows, yield.blow);
        survey_add(&turns, turns_to_kill(WHOLE * hero->hp, yield, yield));
    }
    int worst = worst_turn(&foe, &peers, view);
    return (Threat){.melee = {.chance = survey_result(chances, WHOLE / 100),
                              .rolls = 1,
                              .damage = survey_result(blows, WHOLE).mean,
                              .turns = survey_result(turns, WHOLE)},
                    .worst_turn = worst,
                    .fewest_turns = greatest((hero->hp + worst - 1) / worst, 1)};
}
