/* Where a number or a condition's name, given bare, would mislead. */
#include "tests/engine/support/scene.h"

#include <stdio.h>

/* The same hit, with the same dice, on a hero with this much HP. */
static Event blow_on(Scene s, int hp) {
    scene_set_hp(&s, hp);
    return *UNTIL(&s, WAIT, ON_HERO, .roll.outcome = OUTCOME_HIT);
}

static void expect_ending(Event event, const char *ending) {
    char text[EVENT_TEXT_SIZE];
    size_t length = event_describe(RULES, &event, text);
    ck_assert_uint_ge(length, strlen(ending));
    ck_assert_str_eq(text + length - strlen(ending), ending);
}

SCENARIO(a_killing_blow_is_told_at_its_whole_size) {
    Scene s = SCENE(DUEL);
    Event whole = blow_on(s, SCENE_HP);
    Event last = blow_on(s, 1);
    ck_assert(whole.excess == 0 && last.damage == 1 && last.excess == whole.damage - 1);
    char ending[EVENT_TEXT_SIZE];
    snprintf(ending, sizeof ending, "Hit! %d damage, more than your 1 HP.", whole.damage);
    expect_ending(last, ending);
    snprintf(ending, sizeof ending, "Hit! %d damage.", whole.damage);
    expect_ending(blow_on(s, whole.damage), ending);
}

SCENARIO_EACH(a_blow_that_death_ward_cuts_is_told_at_its_whole_size, 2) {
    Scene s = SCENE(DUEL);
    scene_set_condition(&s, CONDITION_DEATH_WARD, 10);
    char ending[EVENT_TEXT_SIZE];
    snprintf(ending, sizeof ending, "Hit! %d damage, which Death Ward cuts to %d.",
             blow_on(s, SCENE_HP).damage, _i);
    expect_ending(blow_on(s, _i + 1), ending);
}

SCENARIO(hiding_tells_of_the_wait_for_the_next_try_and_the_wait_is_that_long) {
    Scene s = SCENE("@..", .hero = CLASS_ROGUE);
    expect_text(UNTIL(&s, FEATURE(FEATURE_HIDE), .condition = CONDITION_HIDDEN), "You are hidden.");
    expect_text(EVENT(&s, .condition = CONDITION_EXPOSED),
                "Your next try to hide must wait 4 turns.");
    scene_wait(&s, 3);
    ck_assert_int_eq(scene_refusal(&s, FEATURE(FEATURE_HIDE)), REFUSED_EXPOSED);
    scene_wait(&s, 1);
    expect_text(EVENT(&s, .condition = CONDITION_EXPOSED), "You may try to hide again.");
    scene_do(&s, FEATURE(FEATURE_HIDE));
}
