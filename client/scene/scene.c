#include "client/scene/scene.h"

#include <twelvedeep/ruleset.h>

#include "client/scene/camera.h"
#include "client/scene/crowd.h"
#include "client/scene/props.h"
#include "client/scene/ray.h"
#include "client/scene/set_pieces.h"
#include "client/scene/walls.h"

/* In tiles. Things stand forward of their tile's centre, where they are larger. */
static const double FIXTURE_LEAD = 0.24;
static const double ITEM_LEAD = 0.28;

/* `lift` is how far it is above the floor, in figures. */
static void draw_raised(Picture *picture, const Sprite *sprite, Offset offset, double lead,
                        double lift) {
    Placement place = camera_place(camera_for(picture), offset, lead);
    place.ground -= lift * place.height;
    sprite_draw(picture, sprite, place);
}

static void draw_sprite(Picture *picture, const Sprite *sprite, Offset offset, double lead) {
    draw_raised(picture, sprite, offset, lead, 0);
}

static void draw_set_piece(Picture *picture, const View *view, const SetPiece *piece) {
    Offset offset = view_offset(view, piece->at);
    Sprite sprite = set_pieces_sprite(piece->kind);
    draw_sprite(picture, &sprite, offset, FIXTURE_LEAD);
    if (piece->item.kind != ITEM_NONE) {
        sprite = props_item(ruleset_find(view->rules), piece->item.kind);
        draw_raised(picture, &sprite, offset, ITEM_LEAD, set_pieces_shelf());
    }
}

static void draw_tile(Picture *picture, const View *view, Offset offset) {
    Point at = camera_tile(view->hero.at, view->hero.facing, offset.ahead, offset.right);
    Sprite sprite;
    if (props_fixture(view, at, &sprite)) {
        draw_sprite(picture, &sprite, offset, FIXTURE_LEAD);
    }
    const SetPiece *piece = view_set_piece_at(view, at);
    if (piece != NULL) {
        draw_set_piece(picture, view, piece);
    }
    const FloorItem *item = view_item_at(view, at);
    if (item != NULL) {
        sprite = props_item(ruleset_find(view->rules), item->item.kind);
        draw_sprite(picture, &sprite, offset, ITEM_LEAD);
    }
}

/* The hero's own tile is below the picture, so what lies there stands on its lower edge. */
static void draw_underfoot(Picture *picture, const View *view) {
    const FloorItem *item = view_item_at(view, view->hero.at);
    if (item != NULL) {
        Camera camera = camera_for(picture);
        Sprite sprite = props_item(ruleset_find(view->rules), item->item.kind);
        sprite_draw(picture, &sprite,
                    (Placement){.x = camera.middle,
                                .ground = picture->rows * picture->pixel_height - 2,
                                .height = FIGURE_SIZE * camera.focus * 0.8,
                                .depth = EYE_SETBACK});
    }
}

static void redden_edges(Picture *picture) {
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < picture->columns; column++) {
            int across = least(column, picture->columns - 1 - column);
            int inset = least(across, least(row, picture->rows - 1 - row));
            if (picture_is_lettered(picture) ? across == 0 : inset == 0) {
                picture_plot(picture, column, row,
                             (Pixel){.color = hue_color(HUE_RED, 4), .glyph = '!'});
            } else if (!picture_is_lettered(picture) && inset == 1) {
                picture_plot(picture, column, row, (Pixel){.color = hue_color(HUE_RED, 1)});
            }
        }
    }
}

void scene_draw(Canvas canvas, const View *view, Staging staging) {
    Picture picture = picture_new(canvas);
    if (picture.rows == 0) {
        return;
    }
    walls_paint(&picture, view);
    Crowd crowd = crowd_gather(&picture, view, 2 * (canvas.height - staging.covered_lines));
    for (int ahead = SIGHT_RANGE; ahead > 0; ahead--) {
        for (int right = -RAY_RANGE; right <= RAY_RANGE; right++) {
            draw_tile(&picture, view, (Offset){ahead, right});
        }
        crowd_draw_rank(&picture, &crowd, ahead);
    }
    if (view_monster_at(view, point_step(view->hero.at, view->hero.facing)) == NULL) {
        draw_underfoot(&picture, view);
    }
    if (staging.is_hurt) {
        redden_edges(&picture);
    }
    picture_show(&picture, canvas);
    picture_free(&picture);
}
