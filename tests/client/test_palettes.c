/* That each theme has its own colours, and that what matters shows against them. */
#include "client/draw/numbers.h"
#include "client/scene/masonry.h"
#include "client/scene/scene.h"
#include "tests/client/sights.h"

enum { PLAIN_CONTRAST = 90 };

static Canvas draw_scene(ReceivedReply *reply, Theme theme) {
    Rect size = sights_size(false);
    stage_canvas(0, 0, (Look){0});
    Canvas canvas = canvas_new(size.width, size.height, (Look){0});
    reply->view.theme = theme;
    scene_draw(canvas, &reply->view, (Staging){0});
    return canvas;
}

typedef struct Change {
    int any, plain; /* in pixels */
} Change;

/* Frees the second canvas. */
static Change change_from(Canvas before, Canvas after) {
    Change change = {0};
    for (int row = 0; row < 2 * before.height; row++) {
        for (int column = 0; column < before.width; column++) {
            int contrast = sights_contrast(sights_pixel(before, column, row),
                                           sights_pixel(after, column, row));
            change.any += contrast > 0;
            change.plain += contrast >= PLAIN_CONTRAST;
        }
    }
    canvas_free(&after);
    return change;
}

TEST_EACH(no_two_themes_share_the_colour_of_a_wall_a_floor_a_ceiling_or_a_light, THEME_COUNT - 2) {
    Theme theme = (Theme)(_i + 2);
    const Masonry *one = masonry_of(theme);
    Canvas canvas = draw_scene(sights_corridor(), theme);
    for (Theme earlier = 1; earlier != theme; earlier++) {
        const Masonry *other = masonry_of(earlier);
        ck_assert(one->floor.seam != other->floor.seam && one->ceiling.seam != other->ceiling.seam);
        ck_assert(one->flame != other->flame && one->glow != other->glow);
        ck_assert_int_gt(change_from(canvas, draw_scene(sights_corridor(), earlier)).plain,
                         canvas.width * canvas.height * 2 / 3);
    }
    canvas_free(&canvas);
}

static void assert_stands_out(Canvas bare, ReceivedReply *reply, Theme theme, const char *what) {
    Change change = change_from(bare, draw_scene(reply, theme));
    ck_assert_msg(change.plain >= 12 && change.plain * 3 >= change.any,
                  "%s in the %s: %d of %d pixels", what, name_of(NAMES_THEME, theme), change.plain,
                  change.any);
}

TEST_EACH(every_monster_stands_out_from_near_and_far_walls, 2 * (THEME_COUNT - 1)) {
    Theme theme = (Theme)(_i / 2 + 1);
    Canvas bare = draw_scene(sights_corridor(), theme);
    for (MonsterKind kind = MONSTER_UNKNOWN; kind != MONSTER_KIND_COUNT; kind++) {
        ReceivedReply *reply = sights_corridor();
        sights_add(reply, kind, (Offset){_i % 2 == 0 ? 2 : 6, 0});
        assert_stands_out(bare, reply, theme, name_of(NAMES_MONSTER, kind));
    }
    canvas_free(&bare);
}

TEST_EACH(doors_items_and_threats_stand_out, THEME_COUNT - 1) {
    Theme theme = (Theme)(_i + 1);
    Canvas bare = draw_scene(REPLY("###", "#.#", "#.#", "#@#"), theme);
    assert_stands_out(bare, REPLY("#+#", "#.#", "#.#", "#@#"), theme, "a door");
    assert_stands_out(bare, REPLY("###", "#$#", "#.#", "#@#"), theme, "gold");
    assert_stands_out(bare, REPLY("###", "#!#", "#.#", "#@#"), theme, "a potion");
    assert_stands_out(bare, REPLY("###", "#/#", "#.#", "#@#"), theme, "a mace");
    ReceivedReply *reply = REPLY("###", "#.#", "#.#", "#@#");
    sights_add(reply, MONSTER_ORC, (Offset){-1, 0})->intent =
        (Intent){INTENT_SWEEP, 1, {point_step(reply->view.hero.at, NORTH)}};
    assert_stands_out(bare, reply, theme, "a threat");
    canvas_free(&bare);
}
