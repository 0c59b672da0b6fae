/* The numbers that ruleset_hero_effect() foretells, against those that are then rolled. */
#include "tests/engine/support/scene.h"

static Effect foretell(const Scene *s, Action action) {
    return ruleset_hero_effect(RULES, &s->game.view.hero, action);
}

static void expect_as_foretold(Scene *s, Action action) {
    static const Outcome landed[] = {[DELIVERY_ATTACK] = OUTCOME_HIT,
                                     [DELIVERY_SAVE_HALVES] = OUTCOME_FAILURE,
                                     [DELIVERY_SAVE_NEGATES] = OUTCOME_FAILURE};
    scene_set_hp(s, SCENE_HP / 2);
    Effect effect = foretell(s, action);
    Event blow = {BY_HERO, .damage_type = effect.damage_type,
                  .roll.outcome = landed[effect.delivery]};
    ck_assert(effect.kind != EFFECT_NONE && !effect.adds_modifier);
    if (effect.kind == EFFECT_HEAL) {
        expect_dice(TALLY(s, action, .type = EVENT_HEAL), effect.dice);
    } else if (effect.dice.count > 0) {
        expect_dice(scene_tally(s, action, blow), effect.dice);
        scene_until(s, action, blow);
        ck_assert_int_eq(COUNT(s, BY_HERO, .damage_type = effect.damage_type),
                         greatest(effect.rays, 1));
    } else if (effect.kind == EFFECT_BOON) {
        scene_do(s, action);
        ck_assert_int_eq(EVENT(s, .type = EVENT_CONDITION, .condition = effect.condition)->amount,
                         effect.turns);
    }
}

#define SLEEPER \
    ".....\n"   \
    ".@Z..\n"   \
    "....."

SCENARIO_EACH(each_spell_in_the_highest_slot_and_with_talents_rolls_as_foretold, SPELL_COUNT - 1) {
    Spell spell = (Spell)(_i + 1);
    Scene s = SCENE(SLEEPER, .hero = RULES->spells[spell].hero_class, .level = MAX_LEVEL);
    for (int level = 1; level < SPELL_LEVELS; level++) {
        s.game.hero.spell_slots[level - 1].left = 0;
    }
    if (scene_rules > 1) {
        s.game.hero.talents = UINT64_C(1) << TALENT_EMPOWER | UINT64_C(1) << TALENT_LASTING_SPELLS;
        memset(s.game.hero.talent_offer, 0, sizeof s.game.hero.talent_offer);
    }
    expect_as_foretold(&s, CAST(spell));
}

SCENARIO(a_fire_bolt_at_level_ten_is_three_dice) {
    Scene s = SCENE(SLEEPER, .hero = CLASS_WIZARD, .level = MAX_LEVEL);
    Dice dice = foretell(&s, CAST(SPELL_FIRE_BOLT)).dice;
    ck_assert(dice.count == 3 && dice.sides == 8 && dice.bonus == 0);
}

SCENARIO(a_spell_with_no_slot_left_is_foretold_at_its_own_level) {
    Scene s = SCENE(SLEEPER, .hero = CLASS_WIZARD, .level = MAX_LEVEL);
    memset(s.game.view.hero.spell_slots, 0, sizeof s.game.view.hero.spell_slots);
    ck_assert_int_eq(foretell(&s, CAST(SPELL_FIREBALL)).dice.count, 6);
}

SCENARIO(a_scroll_and_second_wind_roll_as_foretold_and_other_actions_have_no_effect) {
    Scene s = SCENE(SLEEPER, .level = 7, .carried = ITEM_SCROLL_OF_FIREBALL);
    ck_assert_int_eq(foretell(&s, USE(1)).kind, EFFECT_NONE);
    ck_assert_int_eq(foretell(&s, USE(BACKPACK_SLOTS)).kind, EFFECT_NONE);
    ck_assert_int_eq(foretell(&s, ATTACK).kind, EFFECT_NONE);
    expect_as_foretold(&s, FEATURE(FEATURE_SECOND_WIND));
    expect_as_foretold(&s, USE(0));
}

SCENARIO(gear_that_adds_to_healing_is_foretold) {
    Scene s = SCENE(SLEEPER, .carried = ITEM_POTION_OF_HEALING);
    int bare = foretell(&s, USE(0)).dice.bonus;
    for (ItemKind kind = 0; kind != ITEM_KIND_COUNT; kind++) {
        if (ruleset_item(RULES, kind) != NULL && RULES->items[kind].perks.healing > 0) {
            scene_wear(&s, kind);
        }
    }
    ck_assert_int_gt(foretell(&s, USE(0)).dice.bonus, bare);
    expect_as_foretold(&s, USE(0));
}

SCENARIO(a_spiritual_weapon_strikes_as_foretold) {
    Scene s = SCENE(DUEL, .hero = CLASS_CLERIC, .level = 3);
    scene_set_condition(&s, CONDITION_SPIRITUAL_WEAPON, 5);
    expect_dice(TALLY(&s, WAIT, BY_HERO, .roll.outcome = OUTCOME_HIT),
                ruleset_hero_pulse(RULES, &s.game.view.hero, CONDITION_SPIRITUAL_WEAPON).dice);
}
