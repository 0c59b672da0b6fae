/* Moving, sight, attack rolls, rests and endings. */
#include "tests/engine/support/scene.h"

#include "base/grid.h"
#include "world/sight.h"

SCENARIO_EACH(x_grows_east_y_grows_south_and_offsets_agree_in_each_facing, DIRECTION_COUNT) {
    static const Point ahead[DIRECTION_COUNT] = {
        [NORTH] = {0, -1}, [EAST] = {1, 0}, [SOUTH] = {0, 1}, [WEST] = {-1, 0}};
    static const Offset offsets[SIDE_COUNT] = {[SIDE_AHEAD] = {1, 0},
                                               [SIDE_RIGHT] = {0, 1},
                                               [SIDE_BEHIND] = {-1, 0},
                                               [SIDE_LEFT] = {0, -1}};
    Scene s = SCENE("...\n"
                    ".@.\n"
                    "...");
    s.game.hero.facing = (Direction)_i;
    scene_refresh(&s);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Point step = ahead[(_i + side) % DIRECTION_COUNT];
        Scene moved = s;
        scene_do(&moved, MOVE(side));
        Offset offset = view_offset(&s.game.view, moved.game.view.hero.at);
        ck_assert(point_equals(moved.game.view.hero.at, scene_at(1 + step.x, 1 + step.y)));
        ck_assert(offset.ahead == offsets[side].ahead && offset.right == offsets[side].right);
        ck_assert_int_eq(moved.game.view.hero.facing, _i);
        if (side != SIDE_AHEAD) {
            scene_do(&moved, TURN(side));
            ck_assert_int_eq(moved.game.view.hero.facing, (_i + side) % DIRECTION_COUNT);
        }
    }
}

SCENARIO(the_hero_sees_the_half_plane_ahead_to_seven_tiles_and_the_eight_around) {
    Scene s = SCENE("............\n"
                    "............\n"
                    "..@.........");
    const View *view = &s.game.view;
    ck_assert(view_in_sight(view, scene_at(9, 2)) && !view_in_sight(view, scene_at(10, 2)));
    ck_assert(view_in_sight(view, scene_at(2, 0)) && !view_in_sight(view, scene_at(1, 0)));
    ck_assert(view_in_sight(view, scene_at(1, 1)) && !view_in_sight(view, scene_at(0, 2)));
}

SCENARIO_EACH(walls_and_shut_doors_block_sight_and_fixtures_do_not, 7) {
    static const char *const drawings[] = {"@.#.", "@.+.", "@.=.", "@.S.", "@.'.", "@.C.", "@.~."};
    Scene s = SCENE(drawings[_i]);
    ck_assert_int_eq(view_in_sight(&s.game.view, scene_at(3, 0)), _i >= 4);
}

static TileSet seen_all_round(const TileSet *opaque, Point eye) {
    TileSet north;
    TileSet south;
    sight_cast(opaque, eye, NORTH, &north);
    sight_cast(opaque, eye, SOUTH, &south);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        north.rows[y] |= south.rows[y];
    }
    return north;
}

/* A quarter of the plane, for shadowcasting as it is usually written. Slopes are in 840ths. */
typedef struct Quarter {
    const TileSet *opaque;
    TileSet *seen;
    Point eye, outwards, across;
} Quarter;

static void cast_plainly(const Quarter *q, int depth, int start, int end) {
    for (int aside = -depth; aside <= depth && depth <= SIGHT_RANGE; aside++) {
        int low = greatest(start, 420 * (2 * aside - 1) / depth);
        int high = least(end, 420 * (2 * aside + 1) / depth);
        int centre = 840 * aside / depth;
        Point at = point_at(q->eye.x + depth * q->outwards.x + aside * q->across.x,
                            q->eye.y + depth * q->outwards.y + aside * q->across.y);
        if (low >= high) {
            continue;
        }
        bool is_opaque = tileset_has(q->opaque, at);
        if ((is_opaque || (centre >= start && centre <= end)) && sight_in_range(q->eye, at)) {
            tileset_add(q->seen, at);
        }
        if (!is_opaque) {
            cast_plainly(q, depth + 1, low, high);
        }
    }
}

static TileSet seen_plainly(const TileSet *opaque, Point eye, Direction facing) {
    TileSet seen = {0};
    Point ahead = point_step(point_at(0, 0), facing);
    Point right = point_at(-ahead.y, ahead.x);
    cast_plainly(&(Quarter){opaque, &seen, eye, ahead, right}, 1, -840, 840);
    cast_plainly(&(Quarter){opaque, &seen, eye, right, ahead}, 1, 0, 840);
    cast_plainly(&(Quarter){opaque, &seen, eye, point_at(-right.x, -right.y), ahead}, 1, 0, 840);
    for (int i = 0; i < 9; i++) {
        tileset_add(&seen, point_at(eye.x - 1 + i % 3, eye.y - 1 + i / 3));
    }
    return seen;
}

SCENARIO(sight_is_that_of_plain_shadowcasting_anywhere_on_the_map) {
    Rng rng = {0};
    for (int round = 0; round < 4000; round++) {
        TileSet opaque = level_interior();
        for (int y = 0; y < MAP_HEIGHT; y++) {
            opaque.rows[y] = ~opaque.rows[y];
        }
        for (int walls = round % 700; walls > 0; walls--) {
            int x = rng_below(&rng, MAP_WIDTH);
            tileset_add(&opaque, point_at(x, rng_below(&rng, MAP_HEIGHT)));
        }
        int x = rng_between(&rng, 1, MAP_WIDTH - 2);
        Point eye = point_at(x, rng_between(&rng, 1, MAP_HEIGHT - 2));
        Direction facing = (Direction)(round % DIRECTION_COUNT);
        TileSet expected = seen_plainly(&opaque, eye, facing);
        TileSet seen;
        sight_cast(&opaque, eye, facing, &seen);
        ck_assert_mem_eq(&seen, &expected, sizeof seen);
    }
}

SCENARIO(sight_is_symmetric_and_a_monster_that_is_seen_has_a_clear_line) {
    const Point eye = {16, 16};
    Rng rng = {0};
    Level level;
    for (int round = 0; round < 300; round++) {
        level_clear(&level, 1);
        for (int i = 0; i < 17 * 17; i++) {
            Point at = point_at(8 + i % 17, 8 + i / 17);
            bool wall = !point_equals(at, eye) && rng_percent(&rng, round % 30);
            level_set_tile(&level, at, wall ? TILE_WALL : TILE_FLOOR);
        }
        TileSet seen = seen_all_round(&level.opaque, eye);
        for (int i = 0; i < 17 * 17; i++) {
            Point at = point_at(8 + i % 17, 8 + i / 17);
            if (level_tile(&level, at) == TILE_FLOOR) {
                TileSet back = seen_all_round(&level.opaque, at);
                bool clear = grid_line_is_clear(&level.opaque, at, eye);
                EXPECT(tileset_has(&seen, at) == tileset_has(&back, eye));
                EXPECT(clear == grid_line_is_clear(&level.opaque, eye, at));
                EXPECT(tileset_has(&seen, at) == (clear && sight_in_range(at, eye)));
            }
        }
    }
}

SCENARIO(items_are_remembered_and_monsters_are_not) {
    Scene s = SCENE("@.!.Z");
    scene_do(&s, TURN(SIDE_BEHIND));
    ck_assert(s.game.view.item_count == 1 && s.game.view.monster_count == 0);
}

SCENARIO(an_unseen_id_reads_the_same_as_an_invented_one) {
    Scene s = SCENE("@...Z", .hero = CLASS_WIZARD);
    scene_do(&s, TURN(SIDE_BEHIND));
    for (uint16_t id = 1; id <= 2; id++) {
        ck_assert_int_eq(scene_refusal(&s, ACT(ACTION_ATTACK, .target = id)),
                         REFUSED_UNSEEN_TARGET);
        ck_assert_int_eq(
            scene_refusal(&s, ACT(ACTION_CAST, .argument = SPELL_FIRE_BOLT, .target = id)),
            REFUSED_UNSEEN_TARGET);
    }
}

SCENARIO(a_monster_shows_a_band_of_health) {
    static const int hp[HEALTH_COUNT] = {SCENE_HP, SCENE_HP - 1, SCENE_HP / 2, SCENE_HP / 4 - 1};
    Scene s = SCENE(DUEL);
    for (Health band = 0; band < HEALTH_COUNT; band++) {
        scene_set_monster_hp(&s, 0, hp[band]);
        ck_assert_int_eq(s.game.view.monsters[0].health, band);
    }
}

SCENARIO(nothing_that_happens_out_of_sight_is_logged) {
    Scene s = SCENE("@#W.+.'.M", .monster = MONSTER_TROLL);
    scene_set_monster_hp(&s, 0, 1);
    uint32_t events = s.game.view.event_count;
    scene_wait(&s, 200);
    ck_assert_uint_eq(s.game.view.event_count, events);
    ck_assert_int_gt(scene_monster(&s, 0)->hp, 1);
}

SCENARIO(a_20_hits_and_doubles_the_dice_and_a_1_misses) {
    Scene s = SCENE(DUEL, .monster = MONSTER_STONE_GOLEM);
    Dice doubled = s.game.hero.sheet.damage;
    doubled.count = (uint8_t)(2 * doubled.count);
    expect_dice(TALLY(&s, ATTACK, BY_HERO, .roll.die = 20), doubled);
    s.game.hero.equipment[SLOT_WEAPON].corrosion = 30;
    scene_refresh(&s);
    ck_assert_int_eq(UNTIL(&s, ATTACK, BY_HERO, .roll.die = 20)->damage, 1);
    s.game.hero.equipment[SLOT_WEAPON] = (Item){ITEM_LONGSWORD, .bonus = 30};
    scene_refresh(&s);
    ck_assert_int_eq(UNTIL(&s, ATTACK, BY_HERO, .roll.die = 1)->roll.outcome, OUTCOME_MISS);
}

SCENARIO(a_roll_that_equals_its_target_succeeds) {
    Scene s = SCENE(DUEL);
    uint8_t needed = (uint8_t)(RULES->monsters[MONSTER_ORC].ac - s.game.hero.sheet.attack_bonus);
    ck_assert_int_eq(UNTIL(&s, ATTACK, BY_HERO, .roll.die = needed)->roll.outcome, OUTCOME_HIT);
    ck_assert_int_eq(UNTIL(&s, ATTACK, BY_HERO, .roll.die = --needed)->roll.outcome, OUTCOME_MISS);
    Roll search = UNTIL(&s, SEARCH, BY_HERO)->roll;
    needed = (uint8_t)(search.against - search.bonus);
    ck_assert_int_eq(UNTIL(&s, SEARCH, BY_HERO, .roll.die = needed)->roll.outcome, OUTCOME_SUCCESS);
    ck_assert_int_eq(UNTIL(&s, SEARCH, BY_HERO, .roll.die = --needed)->roll.outcome,
                     OUTCOME_FAILURE);
}

SCENARIO(advantage_hits_more_often_and_cancels_disadvantage) {
    Scene aware = SCENE("@M");
    Scene asleep = SCENE("@Z");
    ck_assert_int_lt(TALLY(&asleep, ATTACK, BY_HERO, .roll.outcome = OUTCOME_MISS).games,
                     TALLY(&aware, ATTACK, BY_HERO, .roll.outcome = OUTCOME_MISS).games);
    scene_set_condition(&asleep, CONDITION_POISONED, 5);
    ck_assert_int_eq(UNTIL(&asleep, ATTACK, BY_HERO)->roll.edge, 0);
}

SCENARIO(melee_reaches_only_the_tile_ahead) {
    Scene s = SCENE("M@.M");
    ck_assert_int_eq(scene_refusal(&s, ATTACK), REFUSED_NO_MELEE_TARGET);
    ck_assert_int_eq(scene_refusal(&s, ACT(ACTION_ATTACK, .target = 1)), REFUSED_OUT_OF_REACH);
}

SCENARIO(a_shot_takes_the_nearest_and_has_disadvantage_next_to_an_enemy) {
    Scene s = SCENE("@..M.M", .carried = ITEM_ALCHEMISTS_FIRE);
    Scene crowded = SCENE("M@..M");
    scene_wear(&s, ITEM_LONGBOW);
    scene_wear(&crowded, ITEM_LONGBOW);
    ck_assert(view_target(&s.game.view, ATTACK)->id == 1 &&
              view_target(&s.game.view, USE(0))->id == 1);
    ck_assert_ptr_null(view_target(&s.game.view, WAIT));
    ck_assert_int_eq(UNTIL(&s, ATTACK, BY_HERO, .target.id = 1)->roll.edge, 0);
    ck_assert_int_eq(UNTIL(&crowded, ACT(ACTION_ATTACK, .target = 2), BY_HERO)->roll.edge, -1);
}

SCENARIO(a_short_rest_spends_a_hit_die_and_waiting_heals_nothing) {
    Scene s = SCENE("@");
    scene_set_hp(&s, 1);
    scene_wait(&s, 100);
    ck_assert_int_eq(s.game.hero.hp, 1);
    expect_dice(TALLY(&s, SHORT_REST, .type = EVENT_SHORT_REST), (Dice){1, 10, 1});
    scene_do(&s, SHORT_REST);
    ck_assert_int_eq(scene_refusal(&s, SHORT_REST), REFUSED_NO_HIT_DICE);
}

SCENARIO(a_long_rest_eats_a_ration_and_restores_everything) {
    Scene s = SCENE("@", .hero = CLASS_WIZARD, .level = 3);
    const Hero *hero = &s.game.view.hero;
    scene_set_hp(&s, 1);
    scene_do(&s, SHORT_REST);
    scene_do(&s, CAST(SPELL_MAGE_ARMOR));
    scene_do(&s, FEATURE(FEATURE_DETECT_MAGIC));
    scene_set_hp(&s, 1);
    scene_set_condition(&s, CONDITION_POISONED, 5);
    scene_do(&s, LONG_REST);
    ck_assert(hero->hp == SCENE_HP && hero->hit_dice == 3 && hero->rations == 1);
    ck_assert(hero->spell_slots[0].left == 4 && hero->feature_uses[FEATURE_DETECT_MAGIC].left == 1);
    ck_assert(!hero_is(hero, CONDITION_POISONED) && !hero_is(hero, CONDITION_MAGE_ARMOR));
    scene_set_hp(&s, 1);
    scene_do(&s, LONG_REST);
    ck_assert_int_eq(scene_refusal(&s, LONG_REST), REFUSED_NO_RATION);
}

SCENARIO_EACH(a_rest_is_refused_with_an_awake_monster_in_sight, 2) {
    Action rest = _i == 0 ? SHORT_REST : LONG_REST;
    Scene watched = SCENE("@...W");
    Scene quiet = SCENE("@...Z");
    ck_assert_int_eq(scene_refusal(&watched, rest), REFUSED_WATCHED);
    scene_set_hp(&quiet, 1);
    scene_do(&quiet, rest);
}

static bool rest_fails(const char *drawing, MonsterKind kind, Action rest) {
    Scene s = SCENE(drawing, .monster = kind);
    const Hero *hero = &s.game.hero;
    scene_set_hp(&s, 500);
    scene_do(&s, rest);
    bool failed = COUNT(&s, .type = EVENT_REST_FAILED) == 1;
    ck_assert_int_eq(hero->hp == 500 && hero->hit_dice == 1 && hero->rations == 2, failed);
    return failed;
}

SCENARIO_EACH(a_rest_fails_with_a_hunter_within_eight_steps_by_path, 2) {
    Action rest = _i == 0 ? SHORT_REST : LONG_REST;
    ck_assert(rest_fails("M...+...@", MONSTER_ORC, rest));
    ck_assert(!rest_fails("M....+...@", MONSTER_ORC, rest));
    ck_assert(!rest_fails("W...+...@", MONSTER_ORC, rest));
    ck_assert(!rest_fails("M.#.@", MONSTER_ORC, rest));
    ck_assert(rest_fails("M.#.@", MONSTER_SPECTER, rest));
}

SCENARIO(stairs_lead_to_a_fresh_floor_and_add_to_the_score) {
    Scene s = SCENE("M.!@>");
    expect_text(UNTIL(&s, INTERACT, .type = EVENT_FLOOR), "You descend to floor 2.");
    ck_assert(s.game.view.floor == 2 && s.game.view.score == RULES->score->per_floor);
    ck_assert_int_eq(view_tile(&s.game.view, s.game.hero.at), TILE_ENTRANCE);
    ck_assert_int_eq(s.game.view.monster_count, 0);
}

static void expect_cause(const Scene *s, const char *kind, const char *text) {
    char actual[EVENT_TEXT_SIZE];
    view_describe_cause(&s->game.view, actual);
    ck_assert_str_eq(view_cause_kind(&s->game.view), kind);
    ck_assert_str_eq(actual, text);
}

static void expect_death(Scene s, Action action, const char *kind, const char *text) {
    scene_set_hp(&s, 1);
    UNTIL(&s, action, .type = EVENT_DEATH);
    ck_assert_int_eq(s.result.events[s.result.event_count - 1].type, EVENT_DEATH);
    expect_cause(&s, kind, text);
}

SCENARIO(a_death_names_its_cause) {
    expect_death(SCENE("M@M"), WAIT, "orc", "Killed by an Orc on floor 1.");
    Scene boss = SCENE("@M", .monster = MONSTER_LICH);
    scene_monster(&boss, 0)->cooldown = 2;
    expect_death(boss, WAIT, "lich", "Killed by the Lich on floor 1.");
    expect_death(SCENE("@T"), FORWARD, "pit", "Killed by a Spiked Pit on floor 1.");
    expect_death(SCENE("@N"), INTERACT, "needle", "Killed by a Poison Needle on floor 1.");
    Scene poisoned = SCENE("@");
    scene_set_condition(&poisoned, CONDITION_POISONED, 2);
    expect_death(poisoned, WAIT, "poisoned", "Killed by poison on floor 1.");
}

SCENARIO(the_turn_limit_is_an_ending_of_its_own) {
    Scene s = scene_from_options(
        (GameOptions){.hero_class = CLASS_FIGHTER, .has_seed = true, .max_turns = 2});
    scene_do(&s, WAIT);
    UNTIL(&s, WAIT, .type = EVENT_TIMEOUT);
    ck_assert_int_eq(s.game.view.status, STATUS_TIMED_OUT);
    expect_cause(&s, "turn_limit", "Ran out of turns on floor 1.");
    ck_assert_int_eq(scene_refusal(&s, WAIT), REFUSED_ENDED);
}

SCENARIO(the_first_death_decides_even_on_the_last_turn) {
    Scene s = SCENE("@M", .monster = MONSTER_LICH, .carried = ITEM_ALCHEMISTS_FIRE, .floor = 12);
    s.game.view.max_turns = 1;
    scene_set_hp(&s, 1);
    scene_set_monster_hp(&s, 0, 1);
    scene_set_condition(&s, CONDITION_POISONED, 5);
    ck_assert_int_eq(TALLY(&s, USE(0), .type = EVENT_VICTORY).games, TALLY_GAMES);
    ck_assert_int_eq(TALLY(&s, WAIT, .type = EVENT_DEATH).games, TALLY_GAMES);
}

SCENARIO_EACH(no_cycle_of_actions_raises_the_score_twice, 4) {
    const Action cycles[][2] = {{DROP(0), INTERACT},
                                {FORWARD, MOVE(SIDE_BEHIND)},
                                {INTERACT, INTERACT},
                                {SHORT_REST, LONG_REST}};
    static const char *const drawings[] = {"@", "@$", "@+", "@"};
    Scene s = SCENE(drawings[_i], .carried = ITEM_PLATE);
    s.game.hero.rations = 100;
    scene_refresh(&s);
    for (int round = 0; round < 100; round++) {
        scene_set_hp(&s, 1);
        scene_do(&s, cycles[_i][0]);
        scene_do(&s, cycles[_i][1]);
        EXPECT(s.game.view.score == (_i == 1 ? SCENE_GOLD * RULES->score->per_gold : 0));
    }
}

SCENARIO(killing_summons_gives_no_xp_loot_or_score) {
    Scene s = SCENE("@...M", .monster = MONSTER_WIGHT);
    int slain = 0;
    for (int round = 0; round < 100; round++) {
        /* Kept at bay, the summoner calls all that it can. */
        level_move_monster(&s.game.level, scene_monster(&s, 0), scene_at(4, 0));
        s.game.hero.backpack[0].kind = ITEM_SCROLL_OF_MAGIC_MISSILE;
        scene_refresh(&s);
        scene_do(&s, s.game.view.monster_count > 1 ? USE(0) : WAIT);
        slain += COUNT(&s, .type = EVENT_SLAIN);
        EXPECT(s.game.view.score == 0 && s.game.level.item_count == 0);
    }
    ck_assert_int_eq(slain, RULES->monsters[MONSTER_WIGHT].phases[0].minions);
}
