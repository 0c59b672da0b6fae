/* `fight`, `hold`, `take` and `descend`. */
#include "tests/engine/support/travels.h"

#define FIGHT(id) ((Goal){.type = GOAL_FIGHT, .target = (id)})
#define HOLD ((Goal){.type = GOAL_HOLD})
#define TAKE ((Goal){.type = GOAL_TAKE})
#define TAKE_AT(column, row) ((Goal){.type = GOAL_TAKE_TILE, .at = scene_at(column, row)})
#define DESCEND ((Goal){.type = GOAL_DESCEND})

static Action first_step(const Scene *s, Goal goal) {
    Journey journey;
    Action action;
    EXPECT(journey_begin(&journey, &s->game.view, goal) == ACCEPTED);
    EXPECT(journey_next(&journey, &s->game.view, &action));
    return action;
}

static bool is_action(Action action, Action expected) {
    return action.type == expected.type && action.argument == expected.argument;
}

static void keep_asleep(Scene *s, int index) {
    scene_monster(s, index)->conditions[CONDITION_ASLEEP] = 250;
    scene_refresh(s);
}

SCENARIO(fight_closes_in_and_kills) {
    Scene s = SCENE("@....\n"
                    ".....\n"
                    "....Z",
                    .monster = MONSTER_GIANT_RAT);
    scene_set_monster_hp(&s, 0, 1);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_DONE);
    ck_assert_int_eq(s.game.hero.monsters_slain, 1);
    ck_assert_int_eq(answer_to(&s, FIGHT(0)), REFUSED_NO_FOE);
    ck_assert_int_eq(answer_to(&s, FIGHT(1)), REFUSED_UNSEEN_TARGET);
}

SCENARIO(fight_sidesteps_so_that_the_foe_is_ahead) {
    Scene s = SCENE("@.\n"
                    ".Z");
    ck_assert(is_action(first_step(&s, FIGHT(0)), MOVE(SIDE_RIGHT)));
}

SCENARIO(fight_faces_a_foe_at_the_side) {
    Scene s = SCENE("M\n"
                    "@");
    ck_assert(is_action(first_step(&s, FIGHT(0)), TURN(SIDE_LEFT)));
}

SCENARIO(of_two_neighbours_fight_takes_the_one_ahead) {
    Scene s = SCENE("M.\n"
                    "@M");
    ck_assert_int_eq(first_step(&s, FIGHT(0)).target, scene_monster(&s, 1)->id);
    ck_assert(is_action(first_step(&s, FIGHT(scene_monster(&s, 0)->id)), TURN(SIDE_LEFT)));
}

SCENARIO(of_two_that_are_alike_to_reach_fight_takes_the_more_wounded) {
    Scene s = SCENE("M\n"
                    "@\n"
                    "M");
    scene_set_monster_hp(&s, 1, 1);
    ck_assert(is_action(first_step(&s, FIGHT(0)), TURN(SIDE_RIGHT)));
}

SCENARIO(fight_uses_a_cantrip_where_that_is_better) {
    Scene wizard = SCENE("@M", .hero = CLASS_WIZARD, .level = 5);
    ck_assert(is_action(first_step(&wizard, FIGHT(0)), CAST(SPELL_FIRE_BOLT)));
    Scene near = SCENE("@M", .hero = CLASS_CLERIC);
    near.game.hero.equipment[SLOT_WEAPON].bonus = 3;
    scene_refresh(&near);
    ck_assert(is_action(first_step(&near, FIGHT(0)), ATTACK));
    Scene far = SCENE("@...M", .hero = CLASS_CLERIC);
    ck_assert(is_action(first_step(&far, FIGHT(0)), CAST(SPELL_SACRED_FLAME)));
}

SCENARIO(fight_chooses_the_cantrip_that_is_not_resisted) {
    MonsterKind kind = MONSTER_NONE;
    while (ruleset_monster(RULES, kind) == NULL ||
           ruleset_monster(RULES, kind)->resists != DAMAGE_FIRE) {
        EXPECT(++kind < MONSTER_KIND_COUNT);
    }
    Scene s = SCENE("@..M", .hero = CLASS_WIZARD, .monster = kind);
    ck_assert(is_action(first_step(&s, FIGHT(0)), CAST(SPELL_RAY_OF_FROST)));
}

SCENARIO(fight_is_refused_where_another_monster_or_a_trap_bars_the_way) {
    Scene s = SCENE("@ZZ");
    ck_assert_int_eq(answer_to(&s, FIGHT(scene_monster(&s, 1)->id)), REFUSED_MONSTER_IN_WAY);
    s = SCENE("@T.Z");
    keep_asleep(&s, 0);
    UNTIL(&s, SEARCH, .type = EVENT_FIND_TRAP);
    ck_assert_int_eq(answer_to(&s, FIGHT(0)), REFUSED_UNREACHABLE);
}

SCENARIO(fight_stops_for_a_monster_that_is_first_seen) {
    Scene s = SCENE("@.....Z.Z");
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_MONSTER);
    ck_assert_int_eq(s.game.view.turn, 1);
}

SCENARIO(fight_gives_up_a_chase_that_gains_nothing) {
    Scene s = SCENE("@..M..............................");
    scene_monster(&s, 0)->conditions[CONDITION_FRIGHTENED] = 100;
    scene_refresh(&s);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_LIMIT);
    ck_assert_int_eq(s.game.view.turn, 8);
}

SCENARIO(fight_does_not_dance_with_a_foe_that_mirrors_the_hero) {
    Scene s = SCENE("@.\n"
                    ".M");
    scene_monster(&s, 0)->conditions[CONDITION_FRIGHTENED] = 100;
    scene_refresh(&s);
    Journey journey;
    ck_assert_int_eq(journey_begin(&journey, &s.game.view, FIGHT(0)), ACCEPTED);
    Point left = point_at(0, 0);
    for (Action action; journey_next(&journey, &s.game.view, &action);) {
        Point here = s.game.hero.at;
        scene_do(&s, action);
        ck_assert(action.type != ACTION_MOVE || !point_equals(s.game.hero.at, left));
        left = here;
    }
    ck_assert_int_gt(journey.turns, 2);
}

SCENARIO(fight_leaves_a_monster_at_hand_only_if_it_is_asked_again) {
    Scene s = SCENE("@.....Z\n"
                    "..M....");
    keep_asleep(&s, 0);
    Goal goal = FIGHT(scene_monster(&s, 0)->id);
    ck_assert_int_eq(go(&s, goal), STOP_MONSTER);
    ck_assert_int_eq(s.game.view.turn, 1);
    ck_assert_int_eq(point_distance(s.game.hero.at, scene_monster(&s, 1)->at), 1);
    ck_assert_int_eq(first_step(&s, goal).type, ACTION_MOVE);
}

SCENARIO(fight_closes_in_by_a_way_that_is_not_yet_seen) {
    Scene s = SCENE("@...###\n"
                    "###...Z");
    keep_asleep(&s, 0);
    ck_assert_int_eq(view_tile(&s.game.view, scene_at(3, 1)), TILE_UNKNOWN);
    ck_assert(is_action(first_step(&s, FIGHT(0)), MOVE(SIDE_AHEAD)));
}

SCENARIO(fight_loses_a_foe_that_gets_out_of_sight) {
    Scene s = SCENE("@.....M.\n"
                    "#######.\n"
                    "#######.\n"
                    "#######.\n"
                    "#######.");
    scene_monster(&s, 0)->conditions[CONDITION_FRIGHTENED] = 100;
    scene_refresh(&s);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_LOST);
}

SCENARIO_1(fight_stops_once_a_quarter_of_the_hp_is_lost) {
    Scene s = SCENE("@M");
    s.game.hero.max_hp = 100;
    scene_set_hp(&s, 100);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_HURT);
    ck_assert(s.game.hero.hp <= 75 && s.game.hero.hp > 50);
}

SCENARIO_1(below_a_third_fight_stops_at_every_wound) {
    Scene s = SCENE("@M");
    scene_set_hp(&s, 300);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_HURT);
    ck_assert_int_eq(s.game.hero.hp + EVENT(&s, .type = EVENT_ATTACK, ON_HERO)->damage, 300);
}

SCENARIO_1(fight_stops_when_a_harmful_condition_begins_and_waits_out_a_stun) {
    Scene s = SCENE("@M", .monster = MONSTER_GHOUL);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_CONDITION);
    ck_assert(hero_is(&s.game.hero, CONDITION_STUNNED));
    ck_assert(is_action(first_step(&s, FIGHT(0)), WAIT));
}

TEST(fight_stops_for_an_intent_and_goes_on_if_it_is_asked_again) {
    Scene s = SCENE(DUEL);
    ck_assert_int_eq(go(&s, FIGHT(0)), STOP_INTENT);
    ck_assert_ptr_nonnull(view_threat_at(&s.game.view, s.game.hero.at));
    ck_assert(is_action(first_step(&s, FIGHT(0)), ATTACK));
}

SCENARIO(hold_waits_until_a_monster_is_next_to_the_hero) {
    Scene s = SCENE("@....M", .monster = MONSTER_GIANT_RAT);
    ck_assert_int_eq(go(&s, HOLD), STOP_DONE);
    ck_assert(point_equals(scene_monster(&s, 0)->at, scene_at(1, 0)));
    ck_assert_int_eq(answer_to(&s, HOLD), REFUSED_FOE_AT_HAND);
}

SCENARIO(hold_waits_twenty_turns_at_most) {
    Scene s = SCENE("@.");
    ck_assert_int_eq(go(&s, HOLD), STOP_LIMIT);
    ck_assert_int_eq(s.game.view.turn, 20);
}

SCENARIO(take_gets_the_nearest_free_thing_each_time) {
    Scene s = SCENE("@P.!.$C");
    ck_assert_int_eq(go(&s, TAKE), STOP_DONE);
    ck_assert(s.game.hero.backpack[0].kind == ITEM_MACE && s.game.hero.gold == 0);
    ck_assert_int_eq(go(&s, TAKE), STOP_DONE);
    ck_assert_int_eq(s.game.hero.gold, SCENE_GOLD);
    ck_assert_int_eq(go(&s, TAKE), STOP_DONE);
    ck_assert_int_eq(view_tile(&s.game.view, scene_at(6, 0)), TILE_OPEN_CHEST);
    ck_assert_int_eq(go(&s, TAKE), STOP_DONE);
    ck_assert_int_eq(answer_to(&s, TAKE), REFUSED_NOTHING_TO_TAKE);
}

SCENARIO(take_opens_a_locked_chest_only_with_a_key) {
    Scene s = SCENE("@.L");
    ck_assert_int_eq(answer_to(&s, TAKE), REFUSED_NOTHING_TO_TAKE);
    ck_assert_int_eq(answer_to(&s, TAKE_AT(2, 0)), REFUSED_NO_KEY);
    s.game.hero.keys = 1;
    scene_refresh(&s);
    ck_assert_int_eq(go(&s, TAKE), STOP_DONE);
    ck_assert(s.game.hero.keys == 0 && s.game.hero.gold == SCENE_GOLD);
}

SCENARIO(take_leaves_a_chest_that_is_known_to_be_trapped_unless_it_is_named) {
    Scene s = SCENE("@N");
    UNTIL(&s, SEARCH, .type = EVENT_FIND_TRAP);
    ck_assert_int_eq(answer_to(&s, TAKE), REFUSED_NOTHING_TO_TAKE);
    ck_assert_int_eq(go(&s, TAKE_AT(1, 0)), STOP_DONE);
}

SCENARIO(take_stops_for_a_mimic) {
    Scene s = SCENE("@.A", .monster = MONSTER_MIMIC);
    Stop stop = go(&s, TAKE);
    ck_assert((stop == STOP_MONSTER || stop == STOP_DAMAGE) && s.game.view.monster_count == 1);
}

SCENARIO(take_says_when_only_room_is_lacking) {
    Scene s = SCENE("@.!");
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        s.game.hero.backpack[slot].kind = ITEM_DAGGER;
    }
    scene_refresh(&s);
    ck_assert_int_eq(answer_to(&s, TAKE), REFUSED_BACKPACK_FULL);
}

SCENARIO_EACH(take_gets_what_is_underfoot_whatever_lies_around, 2) {
    Scene s = SCENE(_i == 0 ? "...\n.@P\n..." : ".P.\nP@P\n.P.", .carried = ITEM_DAGGER);
    s.game.hero.gold = 1000;
    scene_do(&s, DROP(0));
    ck_assert_int_eq(go(&s, TAKE), STOP_DONE);
    ck_assert(s.game.hero.backpack[0].kind == ITEM_DAGGER && s.game.hero.gold == 1000);
}

SCENARIO(take_with_a_place_buys_a_ware) {
    Scene s = SCENE("@!.P");
    ck_assert_int_eq(answer_to(&s, TAKE_AT(3, 0)), REFUSED_NO_GOLD);
    ck_assert_int_eq(answer_to(&s, TAKE_AT(2, 0)), REFUSED_NOTHING_THERE);
    s.game.hero.gold = 1000;
    scene_refresh(&s);
    ck_assert_int_eq(go(&s, TAKE_AT(3, 0)), STOP_DONE);
    ck_assert(s.game.hero.gold < 1000 && s.game.view.item_count == 1);
}

SCENARIO(descend_travels_to_the_stairs_and_goes_down) {
    Scene s = SCENE("@..\n"
                    "..>");
    ck_assert_int_eq(go(&s, DESCEND), STOP_DONE);
    ck_assert_int_eq(s.game.view.floor, 2);
    s = SCENE("@..");
    ck_assert_int_eq(answer_to(&s, DESCEND), REFUSED_NO_STAIRS);
}

SCENARIO(in_a_fight_descend_takes_only_stairs_that_are_at_hand) {
    Scene s = SCENE("@.>.M");
    ck_assert_int_eq(answer_to(&s, DESCEND), REFUSED_THREATENED);
    s = SCENE("@>..M");
    ck_assert_int_eq(go(&s, DESCEND), STOP_DONE);
}

TEST(a_goal_of_no_known_type_is_refused) {
    Scene s = SCENE("@");
    ck_assert_int_eq(answer_to(&s, (Goal){.type = GOAL_TYPE_COUNT}), REFUSED_MALFORMED);
}
