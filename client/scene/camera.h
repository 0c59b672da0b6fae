/* The perspective. The world is measured in tiles and the picture in cell widths. */
#pragma once

#include <twelvedeep/view.h>

#include "client/draw/numbers.h"
#include "client/scene/sprite.h"

/* The eye is at the back of the hero's tile, so that the openings to each side show. */
#define EYE_SETBACK 0.45
#define EYE_HEIGHT 0.45
#define DOOR_HEIGHT 0.98 /* with its frame */
#define WALL_HEIGHT 1.37
#define FIGURE_SIZE 0.84

typedef struct Camera {
    double middle, horizon;
    double focus; /* the width of a tile that is one tile away */
} Camera;

static inline Camera camera_for(const Picture *picture) {
    double height = picture->rows * picture->pixel_height;
    return (Camera){.middle = picture->columns / 2.0,
                    .horizon = round_down(height * 0.5),
                    .focus = at_most(height * 0.92, picture->columns * 0.56)};
}

/* The tile at an offset from the hero. */
static inline Point camera_tile(Point hero, Direction facing, int ahead, int right) {
    Point forward = point_step(point_at(0, 0), facing);
    return point_at(hero.x + ahead * forward.x - right * forward.y,
                    hero.y + ahead * forward.y + right * forward.x);
}

/* Where a figure goes that stands `lead` tiles forward of the centre of a tile ahead. */
static inline Placement camera_place(Camera camera, Offset offset, double lead) {
    double depth = offset.ahead + EYE_SETBACK - lead;
    double scale = camera.focus / depth;
    /* The bearing is that of the tile's centre, which is what the rules of sight go by. */
    double bearing = offset.right / (offset.ahead + EYE_SETBACK);
    return (Placement){.x = camera.middle + bearing * camera.focus,
                       .ground = camera.horizon + EYE_HEIGHT * scale,
                       .height = FIGURE_SIZE * scale,
                       .depth = depth,
                       .gloom = depth > 3.5};
}
