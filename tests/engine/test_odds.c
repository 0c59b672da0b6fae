/* The odds that a player is told, against what the dice then do. */
#include <twelvedeep/odds.h>

#include "tests/engine/support/scene.h"

enum { TRIALS = 1500, FIGHTS = 150, POINTS_OFF = 5 };

/* What one side's rolls came to. */
typedef struct Record {
    int rolls, landed, plain, plain_damage;
} Record;

static void play(Scene *scene, Action action) {
    EXPECT(game_do(&scene->game, action, &scene->result) == ACCEPTED);
}

static void fork_with_dice(Scene *trial, const Scene *scene, int dice_seed) {
    trial->game = scene->game;
    trial->game.dice = ruleset_stream(RULES, (uint64_t)dice_seed, STREAM_DICE);
}

/* Records the first roll by that side, with the extra damage that follows it. */
static void record(Record *record, const Result *result, Role role) {
    const Event *end = result->events + result->event_count;
    for (const Event *event = result->events; event < end; event++) {
        bool is_blow = event->type == EVENT_ATTACK || event->type == EVENT_SAVE ||
                       (event->type == EVENT_DAMAGE && role == ROLE_HERO);
        if (!is_blow || event->actor.role != role || event->tag == TAG_CASTER) {
            continue;
        }
        bool lands = event->roll.outcome != OUTCOME_MISS && event->roll.outcome != OUTCOME_SUCCESS;
        record->rolls++;
        record->landed += lands;
        if (lands && event->roll.outcome != OUTCOME_CRITICAL) {
            record->plain++;
            record->plain_damage += event->damage;
            for (event++; event < end && event->type == EVENT_DAMAGE && role == ROLE_HERO;
                 event++) {
                record->plain_damage += event->damage;
            }
        }
        return;
    }
}

static Record try_often(const Scene *scene, Action action, Role role) {
    static Scene trial;
    Record all = {0};
    for (int i = 0; i < TRIALS; i++) {
        fork_with_dice(&trial, scene, i);
        play(&trial, action);
        record(&all, &trial.result, role);
    }
    return all;
}

static void expect_chance(Record record, Odds odds) {
    ck_assert_int_gt(record.plain, 0);
    int percent = 100 * record.landed / record.rolls;
    ck_assert_int_ge(percent, odds.chance.least - POINTS_OFF);
    ck_assert_int_le(percent, odds.chance.most + POINTS_OFF);
}

static void expect_damage(Record record, Odds odds) {
    ck_assert_double_eq_tol((double)record.plain_damage / record.plain, odds.damage,
                            0.8 + odds.damage / 25.0);
}

typedef struct Case {
    Setting setting;
    Spell spell;
    Condition hero, monster;
    ItemKind worn;
} Case;

/* Each monster is alone among its peers, so that its odds are one number. */
#define BAT .drawing = DUEL, .monster = MONSTER_GIANT_BAT
#define BONES .drawing = DUEL, .monster = MONSTER_SKELETON
#define LICH .drawing = DUEL, .monster = MONSTER_LICH

static Scene scene_of(const Case *row) {
    Scene scene = scene_draw(row->setting);
    scene.game.hero.conditions[row->hero] = row->hero != CONDITION_NONE ? 5 : 0;
    if (row->monster != CONDITION_NONE) {
        scene_monster(&scene, 0)->conditions[row->monster] = 3;
        scene_monster(&scene, 0)->timed = BIT(row->monster);
    }
    if (row->worn != ITEM_NONE) {
        scene_wear(&scene, row->worn);
    }
    scene_refresh(&scene);
    return scene;
}

static const Case ATTACKS[] = {
    {.setting = {BAT}},
    {.setting = {BAT}, .hero = CONDITION_BLESSED},
    {.setting = {BAT}, .hero = CONDITION_FRIGHTENED},
    {.setting = {BAT}, .worn = ITEM_LONGBOW},
    {.setting = {BONES, .level = 5}, .worn = ITEM_FLAME_TONGUE},
    {.setting = {"@Z", .monster = MONSTER_SKELETON, .hero = CLASS_ROGUE, .level = 5}},
    {.setting = {BONES, .hero = CLASS_ROGUE}, .monster = CONDITION_STUNNED},
    {.setting = {LICH, .hero = CLASS_WIZARD, .level = 10}, .spell = SPELL_FIRE_BOLT},
    {.setting = {LICH, .hero = CLASS_WIZARD, .level = 10}, .spell = SPELL_VAMPIRIC_TOUCH},
    {.setting = {LICH, .hero = CLASS_WIZARD, .level = 10}, .spell = SPELL_CONE_OF_COLD},
    {.setting = {BAT, .hero = CLASS_WIZARD}, .spell = SPELL_MAGIC_MISSILE},
    {.setting = {BAT, .hero = CLASS_WIZARD, .level = 3}, .spell = SPELL_SCORCHING_RAY},
    {.setting = {BAT, .hero = CLASS_CLERIC, .level = 5}, .spell = SPELL_SACRED_FLAME},
};

static const Case ATTACKS_OF_RULES_2[] = {
    {.setting = {BAT, .hero = CLASS_ROGUE}, .monster = CONDITION_OFF_BALANCE},
    {.setting = {BAT, .hero = CLASS_CLERIC},
     .spell = SPELL_SACRED_FLAME,
     .monster = CONDITION_OFF_BALANCE},
    {.setting = {BAT, .hero = CLASS_CLERIC, .level = 5, .talent = TALENT_SMITE}},
    {.setting = {BAT, .talent = TALENT_POINT_BLANK}, .worn = ITEM_LONGBOW},
    {.setting = {BAT, .hero = CLASS_WIZARD, .level = 5, .talent = TALENT_SHATTER},
     .spell = SPELL_FIREBALL,
     .monster = CONDITION_SLOWED},
};

static void check_attack(const Case *row) {
    Scene scene = scene_of(row);
    Action action = row->spell != SPELL_NONE ? CAST(row->spell) : ATTACK;
    Odds odds = odds_of_action(&scene.game.view, &scene.game.view.monsters[0], action);
    Record seen = try_often(&scene, action, ROLE_HERO);
    ck_assert_int_eq(odds.chance.least, odds.chance.most);
    expect_chance(seen, odds);
    expect_damage(seen, odds);
}

SCENARIO_EACH(the_heros_odds_are_what_the_dice_give, LENGTH(ATTACKS)) {
    check_attack(&ATTACKS[_i]);
}

TEST_EACH(the_heros_odds_count_openings_and_talents, LENGTH(ATTACKS_OF_RULES_2)) {
    check_attack(&ATTACKS_OF_RULES_2[_i]);
}

static const Case THREATS[] = {
    {.setting = {BAT}},
    {.setting = {BONES}},
    {.setting = {BONES}, .hero = CONDITION_BLURRED},
    {.setting = {BONES}, .hero = CONDITION_STONESKIN},
    {.setting = {BONES}, .hero = CONDITION_MAGE_ARMOR},
    {.setting = {".M.\nM@M\n.M.", .monster = MONSTER_HOBGOBLIN, .floor = 4}},
};

/* To turn is not to brace. */
SCENARIO_EACH(a_monsters_odds_are_what_the_dice_give, LENGTH(THREATS)) {
    Scene scene = scene_of(&THREATS[_i]);
    Odds odds = odds_of_monster(&scene.game.view, &scene.game.view.monsters[0]).melee;
    Record seen = try_often(&scene, TURN(SIDE_LEFT), ROLE_MONSTER);
    ck_assert_int_eq(odds.chance.least, odds.chance.most);
    expect_chance(seen, odds);
    expect_damage(seen, odds);
}

static Scene duel_with(MonsterKind kind, Tag champion) {
    const MonsterRule *rule = &RULES->monsters[kind];
    Scene scene = SCENE(DUEL, .monster = kind, .floor = greatest(rule->first_floor, 1),
                        .level = least(2 * rule->info.tier, MAX_LEVEL), .champion = champion);
    Monster *monster = scene_monster(&scene, 0);
    monster->hp = monster->max_hp = (int16_t)(rule->hp * (champion != TAG_NONE ? 3 : 2) / 2);
    scene_refresh(&scene);
    return scene;
}

/* The monster is kept at hand and the hero on their feet, as the odds suppose. */
static double mean_turns_to_kill(const Scene *scene) {
    static Scene trial;
    int turns = 0;
    for (int i = 0; i < FIGHTS; i++) {
        int hp = scene->game.level.monsters[0].hp;
        for (int turn = 0; hp > 0 && turn < ODDS_NEVER; turn++, turns++) {
            fork_with_dice(&trial, scene, i * ODDS_NEVER + turn);
            scene_monster(&trial, 0)->hp = (int16_t)hp;
            play(&trial, ATTACK);
            const Monster *monster = scene_monster(&trial, 0);
            hp = monster->kind == scene->game.level.monsters[0].kind ? monster->hp : 0;
        }
    }
    return (double)turns / FIGHTS;
}

SCENARIO(every_kind_takes_as_long_to_kill_as_is_said) {
    for (MonsterKind kind = 0; kind != MONSTER_KIND_COUNT; kind++) {
        if (ruleset_monster(RULES, kind) == NULL) {
            continue;
        }
        Scene scene = duel_with(kind, scene_rules > 1 && kind % 3 == 0 ? TAG_POISONER : TAG_NONE);
        Estimate said =
            odds_of_action(&scene.game.view, &scene.game.view.monsters[0], ATTACK).turns;
        double seen = mean_turns_to_kill(&scene);
        ck_assert_msg(seen > 0.9 * said.least - 0.5 && seen < 1.1 * said.most + 0.5,
                      "%s: %.1f turns, not %d to %d", RULES->monsters[kind].info.title, seen,
                      said.least, said.most);
    }
}

static Threat threat_in(const Scene *scene) {
    return odds_of_monster(&scene->game.view, &scene->game.view.monsters[0]);
}

static void expect_no_worse_turn(const Scene *scene) {
    static Scene trial;
    int worst = threat_in(scene).worst_turn;
    for (int i = 0; i < FIGHTS; i++) {
        fork_with_dice(&trial, scene, i);
        for (int turn = 0; turn < 4 && trial.game.level.monster_count == 1; turn++) {
            int hp = trial.game.hero.hp;
            play(&trial, view_check(&trial.game.view, ATTACK) == ACCEPTED ? ATTACK : WAIT);
            EXPECT(hp - trial.game.hero.hp <= worst);
        }
    }
}

/* A hero of HP to spare fights each kind, which is near death, and so enraged and in its last
 * phase. */
SCENARIO(no_turn_is_worse_than_the_worst_that_is_said) {
    static const Tag champions[] = {TAG_NONE, TAG_BERSERKER, TAG_SHIELDED, TAG_POISONER};
    for (MonsterKind kind = 0; kind != MONSTER_KIND_COUNT; kind++) {
        const MonsterInfo *info = ruleset_monster(RULES, kind);
        int count = info == NULL ? 0 : scene_rules > 1 && !info->boss ? LENGTH(champions) : 1;
        for (int i = 0; i < count; i++) {
            Scene scene = duel_with(kind, champions[i]);
            scene_monster(&scene, 0)->max_hp = SCENE_HP;
            scene_set_monster_hp(&scene, 0, SCENE_HP * 3 / 10);
            expect_no_worse_turn(&scene);
        }
    }
}

/* The dice all but never show their most, so these are worked out. */
SCENARIO(the_worst_turn_covers_every_spell_and_intent) {
    for (MonsterKind kind = 0; kind != MONSTER_KIND_COUNT; kind++) {
        const MonsterInfo *info = ruleset_monster(RULES, kind);
        if (info == NULL) {
            continue;
        }
        Scene scene = duel_with(kind, TAG_NONE);
        int worst = threat_in(&scene).worst_turn;
        for (int i = 0; i < MAX_PHASES; i++) {
            const Phase *phase = &RULES->monsters[kind].phases[i];
            Dice spell = phase->spell_damage;
            int factor = RULES->spells[phase->spell].effect.delivery == DELIVERY_ATTACK ? 2 : 1;
            ck_assert_int_ge(worst, factor * spell.count * spell.sides + spell.bonus);
            SeenMonster poised = {.kind = kind, .intent.kind = info->intents[i]};
            Dice intent = monster_intent_damage(RULES, &poised);
            ck_assert_int_ge(worst, intent.count * intent.sides + intent.bonus);
        }
    }
}

SCENARIO(the_worst_turn_has_both_blows_of_an_ambush_that_is_still_due) {
    Scene scene = SCENE("@A", .monster = MONSTER_CLOAKER, .level = 5, .floor = 10);
    scene_monster(&scene, 0)->passed = true;
    Scene sprung = scene;
    scene_do(&sprung, FORWARD);
    ck_assert_int_eq(COUNT(&sprung, .type = EVENT_ATTACK, ON_HERO), 2);
    scene_do(&scene, FEATURE(FEATURE_ACTION_SURGE));
    scene_do(&scene, FORWARD);
    ck_assert_int_eq(threat_in(&scene).worst_turn, 2 * threat_in(&sprung).worst_turn);
    scene_do(&scene, TURN(SIDE_LEFT));
    ck_assert_int_eq(COUNT(&scene, .type = EVENT_ATTACK, ON_HERO), 2);
}

SCENARIO(one_worst_turn_kills_a_hero_who_has_no_more_hp) {
    Scene scene = SCENE(DUEL);
    int worst = threat_in(&scene).worst_turn;
    scene_set_hp(&scene, worst);
    ck_assert_int_eq(threat_in(&scene).fewest_turns, 1);
    scene_set_hp(&scene, worst + 1);
    ck_assert_int_eq(threat_in(&scene).fewest_turns, 2);
}

SCENARIO(wounds_shorten_the_fight_and_only_fire_outruns_a_troll) {
    Scene scene = SCENE(DUEL, .monster = MONSTER_TROLL, .hero = CLASS_WIZARD, .floor = 7);
    const View *view = &scene.game.view;
    ck_assert_int_eq(odds_of_action(view, view->monsters, CAST(SPELL_RAY_OF_FROST)).turns.least,
                     ODDS_NEVER);
    Estimate unhurt = odds_of_action(view, view->monsters, CAST(SPELL_FIRE_BOLT)).turns;
    ck_assert_int_lt(unhurt.most, ODDS_NEVER);
    scene_set_monster_hp(&scene, 0, SCENE_HP / 5);
    ck_assert_int_lt(odds_of_action(view, view->monsters, CAST(SPELL_FIRE_BOLT)).turns.most,
                     unhurt.least);
    ck_assert_int_eq(odds_of_action(view, view->monsters, CAST(SPELL_SLEEP)).rolls, 0);
}
