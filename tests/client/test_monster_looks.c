/* That each kind of monster can be told from the others, however far away it is. */
#include <twelvedeep/ruleset.h>

#include "client/draw/numbers.h"
#include "client/scene/miniatures.h"
#include "client/scene/scene.h"
#include "tests/client/sights.h"

/* With --ascii in colour, the letters are those of the second. */
static const Look LOOKS[] = {{0}, {.colorless = true}};

enum { FEWEST_CELLS = 12, LEAST_PERCENT_UNLIKE = 33, PLAIN_CONTRAST = 60 };

static Canvas draw_scene(const ReceivedReply *reply, bool is_large, Look look) {
    Rect size = sights_size(is_large);
    stage_canvas(0, 0, look);
    Canvas canvas = canvas_new(size.width, size.height, look);
    scene_draw(canvas, &reply->view, (Staging){0});
    return canvas;
}

/* Of the cells that either monster takes, the share that are plainly not the same. */
static int percent_unlike(Canvas a, Canvas b) {
    int taken = 0;
    int unlike = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        Cell one = a.cells[i];
        Cell other = b.cells[i];
        if (one.link != 0 || other.link != 0) {
            taken++;
            unlike +=
                a.look.colorless
                    ? one.glyph != other.glyph
                    : sights_contrast(one.style.ink, other.style.ink) >= PLAIN_CONTRAST ||
                          sights_contrast(one.style.paper, other.style.paper) >= PLAIN_CONTRAST;
        }
    }
    return 100 * unlike / greatest(taken, 1);
}

TEST_EACH(in_a_corridor_each_kind_is_unlike_every_other_at_every_distance, 4 * SIGHT_RANGE) {
    int distance = _i / 4 + 1;
    Canvas seen[MONSTER_KIND_COUNT];
    for (MonsterKind kind = MONSTER_UNKNOWN + 1; kind != MONSTER_KIND_COUNT; kind++) {
        ReceivedReply *reply = sights_corridor();
        const SeenMonster *monster = sights_add(reply, kind, (Offset){distance, 0});
        seen[kind] = draw_scene(reply, _i % 2 == 1, LOOKS[_i / 2 % 2]);
        ck_assert_msg(sights_count(seen[kind], monster) >= FEWEST_CELLS, "%s is a smudge",
                      name_of(NAMES_MONSTER, kind));
        for (MonsterKind other = MONSTER_UNKNOWN + 1; other != kind; other++) {
            int percent = percent_unlike(seen[kind], seen[other]);
            ck_assert_msg(percent >= LEAST_PERCENT_UNLIKE, "%d away, %s and %s differ by %d%%",
                          distance, name_of(NAMES_MONSTER, kind), name_of(NAMES_MONSTER, other),
                          percent);
        }
    }
    for (MonsterKind kind = MONSTER_UNKNOWN + 1; kind != MONSTER_KIND_COUNT; kind++) {
        canvas_free(&seen[kind]);
    }
}

TEST(each_kind_has_miniatures_of_its_own_whose_rows_are_of_one_length) {
    for (MonsterKind kind = MONSTER_UNKNOWN; kind != MONSTER_KIND_COUNT; kind++) {
        Miniature *rows = miniatures_find(kind);
        ck_assert((rows == miniatures_find(MONSTER_UNKNOWN)) == (kind == MONSTER_UNKNOWN));
        for (Cut cut = 0; cut != CUT_COUNT; cut++) {
            ck_assert_ptr_nonnull((*rows)[0][cut]);
            for (int y = 1; y < MINIATURE_ROWS && (*rows)[y][cut] != NULL; y++) {
                ck_assert_uint_eq(strlen((*rows)[y][cut]), strlen((*rows)[0][cut]));
            }
        }
    }
}

static int cells_of_first(const ReceivedReply *reply, Look look) {
    Canvas canvas = draw_scene(reply, false, look);
    int count = sights_count(canvas, &reply->view.monsters[0]);
    canvas_free(&canvas);
    return count;
}

TEST_EACH(neither_a_corridor_nor_its_neighbours_cut_a_far_monster, LENGTH(LOOKS)) {
    ReceivedReply *reply = sights_hall();
    sights_add(reply, MONSTER_SKELETON, (Offset){6, 1});
    int whole = cells_of_first(reply, LOOKS[_i]);
    sights_add(reply, MONSTER_GOBLIN, (Offset){6, 0});
    sights_add(reply, MONSTER_ORC, (Offset){6, -1});
    ck_assert_int_eq(cells_of_first(reply, LOOKS[_i]), whole);
    reply = sights_corridor();
    sights_add(reply, MONSTER_SKELETON, (Offset){6, 0});
    ck_assert_int_eq(cells_of_first(reply, LOOKS[_i]), whole);
}

TEST_EACH(a_far_monster_does_not_show_through_a_wall, LENGTH(LOOKS)) {
    ck_assert_int_eq(cells_of_first(REPLY("#g#", "#.#", "#.#", "#+#", "#.#", "#@#"), LOOKS[_i]), 0);
}
