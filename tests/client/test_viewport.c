#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/scene/bestiary.h"
#include "client/scene/scene.h"
#include "tests/client/sights.h"

enum { WIDTH = 60, HEIGHT = 18 };

static const Look LOOKS[] = {{0}, {.ascii = true, .colorless = true}};

static uint64_t picture_of(const ReceivedReply *reply, Look look) {
    Canvas canvas = stage_canvas(WIDTH, HEIGHT, look);
    scene_draw(canvas, &reply->view, (Staging){0});
    return stage_digest(canvas);
}

static Rect first_monster(const ReceivedReply *reply) {
    Canvas canvas = stage_canvas(WIDTH, HEIGHT, LOOKS[0]);
    scene_draw(canvas, &reply->view, (Staging){0});
    return sights_box(canvas, &reply->view.monsters[0]);
}

static ReceivedReply *corridor(void) {
    return REPLY("#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#@#");
}

static Tile *tile_at(ReceivedReply *reply, int ahead, int right) {
    return &reply->view.map.tiles[reply->view.hero.at.y - ahead][reply->view.hero.at.x + right];
}

static void assert_all_differ(const uint64_t *pictures, int count) {
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            ck_assert_msg(pictures[i] != pictures[j], "pictures %d and %d are the same", j, i);
        }
    }
}

TEST_EACH(a_wall_looks_different_at_each_of_six_depths, LENGTH(LOOKS)) {
    uint64_t pictures[6];
    for (int depth = 0; depth < LENGTH(pictures); depth++) {
        ReceivedReply *reply = corridor();
        *tile_at(reply, depth + 1, 0) = TILE_WALL;
        pictures[depth] = picture_of(reply, LOOKS[_i]);
    }
    assert_all_differ(pictures, LENGTH(pictures));
}

TEST_EACH(an_opening_shows_on_either_side_from_beside_the_hero_to_three_ahead, LENGTH(LOOKS)) {
    uint64_t pictures[9] = {[8] = picture_of(corridor(), LOOKS[_i])};
    for (int i = 0; i < 8; i++) {
        ReceivedReply *reply = corridor();
        *tile_at(reply, i / 2, i % 2 == 0 ? -1 : 1) = TILE_FLOOR;
        pictures[i] = picture_of(reply, LOOKS[_i]);
    }
    assert_all_differ(pictures, LENGTH(pictures));
}

TEST(each_step_down_a_plain_corridor_changes_the_picture) {
    uint64_t pictures[3];
    ReceivedReply *reply = corridor();
    for (int i = 0; i < LENGTH(pictures); i++, reply->view.hero.at.y--) {
        pictures[i] = picture_of(reply, LOOKS[0]);
    }
    assert_all_differ(pictures, LENGTH(pictures));
}

TEST_EACH(doors_fixtures_and_items_are_told_apart_without_colour, 2) {
    static const char things[] = ".#+'=<>^CLc~_$!/";
    uint64_t pictures[sizeof things - 1];
    for (int i = 0; i < LENGTH(pictures); i++) {
        const char row[] = {'#', things[i], '#', '\0'};
        pictures[i] = picture_of(
            _i == 0 ? REPLY("###", "#.#", row, "#@#") : REPLY("###", row, "#.#", "#@#"), LOOKS[1]);
    }
    assert_all_differ(pictures, LENGTH(pictures));
}

TEST(every_monster_has_a_drawing_of_its_own_from_twelve_bodies_or_more) {
    uint64_t pictures[MONSTER_KIND_COUNT - 1];
    int bodies = 0;
    for (MonsterKind kind = MONSTER_UNKNOWN; kind != MONSTER_KIND_COUNT; kind++) {
        ReceivedReply *reply = REPLY("#g#", "#@#");
        reply->view.monsters[0].kind = kind;
        pictures[kind - 1] = picture_of(reply, LOOKS[0]);
        MonsterKind first = MONSTER_UNKNOWN;
        while (bestiary_monster(first).layers[0] != bestiary_monster(kind).layers[0]) {
            first++;
        }
        bodies += first == kind;
    }
    assert_all_differ(pictures, LENGTH(pictures));
    ck_assert_int_ge(bodies, 12);
}

TEST_EACH(every_monster_shrinks_with_distance_down_to_its_miniature, MONSTER_KIND_COUNT - 1) {
    int areas[SIGHT_RANGE + 1];
    for (int distance = 1; distance <= SIGHT_RANGE; distance++) {
        ReceivedReply *reply = corridor();
        sights_add(reply, (MonsterKind)(_i + 1), (Offset){distance, 0});
        Rect box = first_monster(reply);
        areas[distance] = box.width * box.height;
    }
    ck_assert_int_gt(areas[1], areas[2]);
    ck_assert_int_gt(areas[1], 2 * areas[SIGHT_RANGE]);
    ck_assert_int_gt(areas[SIGHT_RANGE], 0);
}

TEST_EACH(what_is_on_the_left_is_drawn_on_the_left_in_every_facing, DIRECTION_COUNT) {
    ReceivedReply *reply = REPLY(".....", ".g...", "..@..", ".....", ".....");
    Hero *hero = &reply->view.hero;
    hero->facing = (Direction)_i;
    Point ahead = point_step(point_step(hero->at, hero->facing), hero->facing);
    reply->view.monsters[0].at = point_step(ahead, direction_turn(hero->facing, SIDE_LEFT));
    Rect drawn = first_monster(reply);
    ck_assert(drawn.width > 0 && drawn.x + drawn.width < WIDTH / 2);
}

TEST(walls_and_closed_doors_hide_what_an_open_door_shows) {
    ck_assert_int_eq(first_monster(REPLY("#g#", "###", "#@#")).width, 0);
    ck_assert_int_eq(first_monster(REPLY("#g#", "#+#", "#@#")).width, 0);
    ck_assert_int_gt(first_monster(REPLY("#g#", "#'#", "#@#")).width, 0);
}

TEST(a_monster_has_its_name_health_and_fresh_wound_over_it) {
    Canvas screen = stage_draw(stage_model(stage_hall()));
    assert_shows(screen, "Goblin  ●●○○ -9");
    assert_shows(screen, "Skeleton ●●●●");
    assert_shows(screen, "Space  Attack Goblin");
}

TEST(monsters_beside_and_behind_get_signs) {
    Canvas screen = stage_draw(stage_model(REPLY("...", "g@s", ".t.")));
    assert_shows(screen, "◄  Goblin");
    assert_shows(screen, "Skeleton ●●●●  ►");
    assert_shows(screen, "▼ Behind:  Troll");
}

TEST(the_hint_says_what_e_will_do_and_at_what_price) {
    ReceivedReply *reply = REPLY("#/#", "#@#");
    reply->view.items[0].price = 45;
    reply->view.interaction = (Interaction){INTERACTION_BUY, reply->view.items[0].at};
    snprintf(reply->labels.interaction, sizeof reply->labels.interaction, "Mace +1");
    Canvas screen = stage_draw(stage_model(reply));
    assert_shows(screen, " E  Buy Mace +1 for 45 gold");
    assert_shows(screen, "Attack +5 → +6.");
}

TEST(an_item_underfoot_is_drawn) {
    ReceivedReply *reply = REPLY("###", "#@#", "#/#");
    uint64_t bare = picture_of(reply, LOOKS[0]);
    reply->view.items[0].at = reply->view.hero.at;
    ck_assert_uint_ne(picture_of(reply, LOOKS[0]), bare);
}
