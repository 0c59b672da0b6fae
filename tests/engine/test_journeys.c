/* `explore` and `travel`. */
#include "tests/engine/support/travels.h"

#include <twelvedeep/route.h>

#define EXPLORE ((Goal){.type = GOAL_EXPLORE})
#define TO_STAIRS ((Goal){.type = GOAL_STAIRS})
#define TO(column, row) ((Goal){.type = GOAL_TILE, .at = scene_at(column, row)})

SCENARIO(travel_arrives_and_then_is_refused) {
    Scene s = SCENE("@..>");
    ck_assert_int_eq(go(&s, TO_STAIRS), STOP_ARRIVED);
    ck_assert(point_equals(s.game.hero.at, scene_at(3, 0)) && s.game.view.floor == 1);
    ck_assert_int_eq(answer_to(&s, TO_STAIRS), REFUSED_ARRIVED);
}

SCENARIO(travel_to_a_tile_that_cannot_be_entered_ends_facing_it) {
    Scene s = SCENE("@..\n"
                    "..C");
    ck_assert_int_eq(go(&s, TO(2, 1)), STOP_ARRIVED);
    ck_assert(point_equals(point_step(s.game.hero.at, s.game.hero.facing), scene_at(2, 1)));
}

SCENARIO(travel_goes_round_known_traps_and_sleepers) {
    Scene s = SCENE("@T.Z.\n"
                    ".....");
    scene_monster(&s, 0)->conditions[CONDITION_ASLEEP] = 100;
    UNTIL(&s, SEARCH, .type = EVENT_FIND_TRAP);
    ck_assert_int_eq(go(&s, TO(4, 0)), STOP_ARRIVED);
    ck_assert(point_equals(s.game.hero.at, scene_at(4, 0)) && s.game.hero.hp == SCENE_HP);
}

SCENARIO(explore_opens_doors_gathers_gold_and_leaves_locks) {
    Scene s = SCENE("@.+.$.=.$");
    ck_assert_int_eq(go(&s, EXPLORE), STOP_EXPLORED);
    ck_assert_int_eq(s.game.hero.gold, SCENE_GOLD);
    ck_assert_int_eq(answer_to(&s, EXPLORE), REFUSED_EXPLORED);
}

SCENARIO_EACH(explore_stops_once_for_each_find, 4) {
    static const char *const drawings[] = {"@+.!\n##............", "@+.C\n##............",
                                           "@+.~\n##............", "@+.>\n##............"};
    Scene s = SCENE(drawings[_i]);
    ck_assert_int_eq(go(&s, EXPLORE), STOP_FIND);
    ck_assert_int_eq(go(&s, EXPLORE), STOP_EXPLORED);
}

SCENARIO(explore_goes_elsewhere_when_a_sleeper_lies_on_the_gold) {
    Scene s = SCENE("..........@Z");
    scene_monster(&s, 0)->conditions[CONDITION_ASLEEP] = 100;
    level_add_item(&s.game.level, (FloorItem){.item.kind = ITEM_KEY, .at = scene_at(11, 0)});
    scene_refresh(&s);
    go(&s, EXPLORE);
    ck_assert_int_eq(view_tile(&s.game.view, scene_at(0, 0)), TILE_FLOOR);
}

SCENARIO(a_journey_stops_for_a_new_monster_and_for_damage) {
    Scene s = SCENE("@+....Z");
    ck_assert_int_eq(go(&s, EXPLORE), STOP_MONSTER);
    s = SCENE("@....>");
    s.game.hero.hp = (int16_t)(s.game.hero.max_hp / 2);
    scene_set_condition(&s, CONDITION_POISONED, 3);
    ck_assert_int_eq(go(&s, TO_STAIRS), STOP_DAMAGE);
    ck_assert_uint_eq(s.game.view.turn, 1);
}

SCENARIO(poison_stops_a_journey_at_once_or_at_half_of_the_heros_hp) {
    Scene s = SCENE("@.....>");
    s.game.hero.hp = (int16_t)(s.game.hero.max_hp / 2 + 3);
    scene_set_condition(&s, CONDITION_POISONED, 6);
    ck_assert_int_eq(go(&s, TO_STAIRS), STOP_DAMAGE);
    ck_assert_uint_eq(s.game.view.turn, s.game.view.rules == 1 ? 1 : 3);
}

SCENARIO(travel_stops_when_a_trap_comes_to_light_in_the_only_way) {
    Scene s = SCENE("@...T.>");
    s.game.hero.abilities[ABILITY_WIS] = 60;
    scene_refresh(&s);
    ck_assert_int_eq(go(&s, TO_STAIRS), STOP_FIND);
    ck_assert_int_eq(answer_to(&s, TO_STAIRS), REFUSED_NO_PATH);
}

SCENARIO(a_journey_stops_when_the_game_ends) {
    Scene s = SCENE("@....>");
    s.game.view.max_turns = 2;
    ck_assert_int_eq(go(&s, TO_STAIRS), STOP_ENDED);
    ck_assert_int_eq(answer_to(&s, TO_STAIRS), REFUSED_ENDED);
}

SCENARIO(a_journey_stops_after_200_turns) {
    Scene s = SCENE("@");
    for (int row = 0; row < 14; row += 2) {
        for (int column = 0; column < 40; column++) {
            level_set_tile(&s.game.level, scene_at(column, row), TILE_FLOOR);
        }
        level_set_tile(&s.game.level, scene_at(row % 4 == 0 ? 39 : 0, row + 1), TILE_FLOOR);
    }
    scene_refresh(&s);
    ck_assert_int_eq(go(&s, EXPLORE), STOP_LIMIT);
    ck_assert_uint_eq(s.game.view.turn, 200);
}

SCENARIO(a_journey_is_refused_when_it_can_take_no_step) {
    Scene s = SCENE("@Z..");
    ck_assert_int_eq(answer_to(&s, TO_STAIRS), REFUSED_NO_STAIRS);
    ck_assert_int_eq(answer_to(&s, TO(20, 20)), REFUSED_NO_PATH);
    ck_assert_int_eq(answer_to(&s, TO(-9, 100)), REFUSED_NO_PATH);
    ck_assert_int_eq(answer_to(&s, TO(3, 0)), REFUSED_MONSTER_IN_WAY);
    scene_set_condition(&s, CONDITION_STUNNED, 1);
    ck_assert_int_eq(answer_to(&s, EXPLORE), REFUSED_STUNNED);
}

SCENARIO(only_an_aware_monster_that_can_reach_the_hero_forbids_a_journey) {
    Scene open = SCENE("@...M");
    Scene barred = SCENE("@.~.M");
    Scene caster = SCENE("@.~.M", .monster = MONSTER_CULTIST);
    ck_assert_int_eq(answer_to(&open, TO(1, 0)), REFUSED_THREATENED);
    ck_assert_int_eq(answer_to(&barred, TO(1, 0)), ACCEPTED);
    ck_assert_int_eq(answer_to(&caster, TO(1, 0)), REFUSED_THREATENED);
}

SCENARIO(a_route_leads_to_the_nearest_of_several_goals) {
    Scene s = SCENE("@...\n"
                    "....");
    TileSet goals = {0};
    Route route;
    tileset_add(&goals, scene_at(3, 0));
    tileset_add(&goals, scene_at(1, 1));
    ck_assert(route_find(&s.game.view, &goals, NULL, &route));
    ck_assert(route.steps == 2 && route.first == EAST && point_equals(route.goal, scene_at(1, 1)));
}

SCENARIO_EACH(exploring_an_emptied_floor_comes_to_an_end_and_finds_the_stairs, FLOOR_COUNT - 1) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Scene s = scene_from_seed(CLASS_FIGHTER, seed);
        scene_go_to_floor(&s, _i + 1);
        FOR_EACH_MONSTER(monster, &s.game.level) {
            level_remove_monster(&s.game.level, monster);
        }
        s.game.hero.hp = s.game.hero.max_hp = SCENE_HP;
        scene_refresh(&s);
        while (answer_to(&s, EXPLORE) != REFUSED_EXPLORED) {
            go(&s, EXPLORE);
            EXPECT(s.game.view.turn < 3000);
        }
        Refusal answer = answer_to(&s, TO_STAIRS);
        EXPECT(answer == ACCEPTED || answer == REFUSED_ARRIVED);
    }
}
