/* A seam is drawn wherever a pixel lies on another stone or tile than its neighbour, so it is one
 * pixel wide at every distance. */
#include "client/scene/walls.h"

#include "client/scene/camera.h"
#include "client/scene/masonry.h"
#include "client/scene/props.h"
#include "client/scene/ray.h"

enum { WALLS_FOR_EACH_TORCH = 7 };

/* The fewest pixels that a course of stones needs for its mortar to be drawn. */
static const double MORTARED_COURSE = 2.9;

/* In tiles ahead for each tile to the side. */
static const double GLANCING_DEPTH = 1.9;

/* Further off, the seams of a floor crowd together, and are left grey. */
static const double TINTED_DEPTH = 2.6;

/* Stone takes the flame's colour where it is this bright, and this much of that is the torch's. */
static const double GLOWING_LIGHT = 0.75;
static const double GLOWING_TORCHLIGHT = 0.22;

typedef struct Painter {
    const View *view;
    const Masonry *masonry;
    Camera camera;
    int pixel_height;
} Painter;

/* A pixel's spot, and those of its neighbours. `inner` is the one towards the middle. */
typedef struct Patch {
    Spot spot, inner, above, below;
    bool is_left;
} Patch;

static bool is_wall(const Spot *spot) {
    return spot->surface == SURFACE_FRONT || spot->surface == SURFACE_SIDE;
}

/* The same all over one side of one tile, wherever it is seen from. */
static uint32_t face_of(const Spot *spot) {
    int side = is_wall(spot) ? spot->heading : DIRECTION_COUNT + (int)spot->surface;
    return masonry_mix(masonry_mix((uint32_t)side, spot->at.x * 256), spot->at.y);
}

/* The pixels that one course of stones is high. */
static double course_height(const Painter *painter, const Spot *spot) {
    return DOOR_HEIGHT * painter->camera.focus / spot->depth / painter->pixel_height /
           painter->masonry->courses;
}

/* A far wall is built of stones twice the size, as the true ones would be a blur. */
static double stone_size(const Painter *painter, const Spot *spot) {
    return course_height(painter, spot) >= MORTARED_COURSE ? 1 : 2;
}

/* The joints of a side wall crowd together with distance, so there it has only its courses. */
static uint32_t stone_of(const Painter *painter, const Spot *spot) {
    double size = stone_size(painter, spot);
    bool is_glancing = spot->surface == SURFACE_SIDE && spot->depth > GLANCING_DEPTH * spot->aside;
    return masonry_stone(painter->masonry, face_of(spot), is_glancing ? 0 : spot->x / size,
                         spot->y / size);
}

static double light_at(double depth) {
    return 1.02 / (1 + 0.017 * depth * depth + 0.05 * depth);
}

/* From -1 to 1. */
static double variation(uint32_t stone) {
    return (stone % 16) / 7.5 - 1;
}

static bool has_torch(const Painter *painter, const Spot *spot) {
    return view_tile(painter->view, spot->at) == TILE_WALL &&
           masonry_mix(face_of(spot), painter->view->floor) % WALLS_FOR_EACH_TORCH == 0;
}

static double torchlight(const Spot *spot) {
    double across = spot->x - 0.5;
    double up = spot->y - 0.8;
    return at_least(0.3 - 1.3 * (across * across + up * up), 0);
}

static bool is_mortared(const Painter *painter, const Spot *spot) {
    return course_height(painter, spot) * stone_size(painter, spot) >= MORTARED_COURSE;
}

static bool is_other_stone(const Painter *painter, const Spot *spot, const Spot *other) {
    return face_of(spot) == face_of(other) && stone_of(painter, spot) != stone_of(painter, other);
}

static bool is_corner(const Patch *patch) {
    return is_wall(&patch->inner) && face_of(&patch->spot) != face_of(&patch->inner);
}

/* Whether the wall goes straight on from the inner neighbour's tile. */
static bool is_flush(const Patch *patch) {
    Point a = patch->spot.at;
    Point b = patch->inner.at;
    bool runs_east = patch->spot.heading == NORTH || patch->spot.heading == SOUTH;
    return patch->spot.heading == patch->inner.heading && (runs_east ? a.y == b.y : a.x == b.x);
}

/* Every second course of a wall ahead runs on across the edges of its tiles. */
static bool is_bonded(const Painter *painter, const Spot *spot) {
    int course = round_down(spot->y / stone_size(painter, spot) * painter->masonry->courses);
    return spot->surface == SURFACE_FRONT && course % 2 == 1;
}

/* A door or a torch. False where the wall is bare. */
static bool paint_fitting(const Painter *painter, const Spot *spot, Pixel *pixel) {
    Tile tile = view_tile(painter->view, spot->at);
    if (tile == TILE_WALL && (!has_torch(painter, spot) || painter->pixel_height == 2)) {
        return false;
    }
    Sprite sprite = tile == TILE_WALL ? props_torch(painter->masonry->flame) : props_door(tile);
    double unit = FIGURE_HEIGHT * spot->depth / painter->camera.focus;
    bool is_side = spot->surface == SURFACE_SIDE;
    Grain grain = {unit * (is_side ? spot->depth / spot->aside : 1),
                   unit * painter->pixel_height / DOOR_HEIGHT};
    /* With any gloom, a door would be lost in a brown wall. */
    return sprite_sample(&sprite, (spot->x - 0.5) * FIGURE_HEIGHT, spot->y * FIGURE_HEIGHT, grain,
                         0, pixel);
}

/* The line of a wall's top or foot, or 0 inside it. */
static char edge_glyph(const Patch *patch) {
    bool is_top = !is_wall(&patch->above);
    bool is_foot = !is_wall(&patch->below);
    if (is_corner(patch)) {
        return is_top || is_foot ? '+' : '|';
    }
    if (!is_top && !is_foot) {
        return '\0';
    }
    return (char)(patch->spot.surface == SURFACE_FRONT ? '-'
                  : is_top == patch->is_left           ? '\\'
                                                       : '/');
}

static char wall_glyph(const Painter *painter, const Patch *patch) {
    const Spot *spot = &patch->spot;
    char edge = edge_glyph(patch);
    if (edge != '\0') {
        return edge;
    }
    if (spot->surface == SURFACE_SIDE) {
        return ':';
    }
    if (!is_mortared(painter, spot)) {
        return '.';
    }
    return (char)(is_other_stone(painter, spot, &patch->inner)   ? '|'
                  : is_other_stone(painter, spot, &patch->below) ? '_'
                                                                 : '.');
}

static double wall_light(const Painter *painter, const Patch *patch) {
    const Spot *spot = &patch->spot;
    bool is_side = spot->surface == SURFACE_SIDE;
    double light = light_at(spot->depth) * (is_side ? 0.66 : 1);
    light *= 1 + 0.08 * variation(stone_of(painter, spot));
    light += has_torch(painter, spot) ? torchlight(spot) : 0;
    if (is_corner(patch) && !is_flush(patch)) {
        return light * 0.34;
    }
    if (is_corner(patch) && !is_bonded(painter, spot)) {
        return masonry_joint_light(painter->masonry, light, is_side ? 0.42 : 0.64);
    }
    bool is_mortar = is_mortared(painter, spot) && (is_other_stone(painter, spot, &patch->inner) ||
                                                    is_other_stone(painter, spot, &patch->below));
    return is_mortar ? masonry_joint_light(painter->masonry, light, is_side ? 0.55 : 0.64) : light;
}

static Pixel paint_wall(const Painter *painter, const Patch *patch) {
    Pixel pixel = {.depth = patch->spot.depth};
    if (paint_fitting(painter, &patch->spot, &pixel)) {
        return pixel;
    }
    double light = painter->pixel_height == 1 ? wall_light(painter, patch)
                                              : 0.4 + 0.6 * light_at(patch->spot.depth);
    bool is_aglow = light > GLOWING_LIGHT && has_torch(painter, &patch->spot) &&
                    torchlight(&patch->spot) > GLOWING_TORCHLIGHT;
    pixel.color = is_aglow ? painter->masonry->glow : masonry_wall_color(painter->masonry, light);
    pixel.glyph = wall_glyph(painter, patch);
    return pixel;
}

static bool is_other_tile(const Spot *spot, const Spot *other) {
    return spot->surface == other->surface && !point_equals(spot->at, other->at);
}

/* Red stripes, or crosses, with a dark seam between two tiles. */
static Pixel paint_threat(const Painter *painter, const Spot *spot, bool is_seam) {
    enum { STRIPES = 6 };
    bool is_bright = round_down((spot->x + spot->y) * STRIPES) % 2 == 0;
    int shade = painter->pixel_height == 2 ? 4 : is_seam ? 0 : is_bright ? 4 : 1;
    return (Pixel){.color = hue_color(HUE_RED, shade), .glyph = 'x', .depth = RAY_RANGE + 1};
}

/* Sprites stand on the floor, so it never hides one: only walls have depth. */
static Pixel paint_level(const Painter *painter, const Patch *patch) {
    const Spot *spot = &patch->spot;
    bool is_floor = spot->surface == SURFACE_FLOOR;
    bool is_seam =
        spot->depth < 3.5 && (is_other_tile(spot, &patch->inner) ||
                              is_other_tile(spot, is_floor ? &patch->above : &patch->below));
    if (is_floor && view_threat_at(painter->view, spot->at) != NULL) {
        return paint_threat(painter, spot, is_seam);
    }
    double light = light_at(spot->depth) * light_at(spot->depth);
    light *= (spot->at.x + spot->at.y) % 2 == 0 ? 1 : 0.8;
    light *= view_tile(painter->view, spot->at) == TILE_UNKNOWN ? 0.5 : 1;
    if (painter->pixel_height == 2) {
        bool is_line = is_floor && spot->depth < 2.5 && is_other_tile(spot, &patch->above) &&
                       patch->above.y < spot->y;
        return (Pixel){.color = COLOR_DIM, .glyph = is_line ? '_' : ' ', .depth = RAY_RANGE + 1};
    }
    const Paving *paving = is_floor ? &painter->masonry->floor : &painter->masonry->ceiling;
    Color color = is_seam && spot->depth < TINTED_DEPTH
                      ? paving->seam
                      : masonry_slab_color(paving, is_seam ? light * 0.66 : light);
    return (Pixel){.color = color, .depth = RAY_RANGE + 1};
}

static Ray ray_of_column(const Painter *painter, int column) {
    return ray_cast(painter->view, (column + 0.5 - painter->camera.middle) / painter->camera.focus);
}

static Spot spot_of_row(const Painter *painter, const Ray *ray, int row) {
    double height = painter->camera.horizon - (row + 0.5) * painter->pixel_height;
    return ray_spot(painter->view, ray, height / painter->camera.focus);
}

static void paint_column(const Painter *painter, Picture *picture, int column) {
    Patch patch = {.is_left = column < painter->camera.middle};
    Ray ray = ray_of_column(painter, column);
    bool is_middle = !patch.is_left && column - 1 < painter->camera.middle;
    Ray inner = ray_of_column(painter, column + (patch.is_left ? 1 : is_middle ? 0 : -1));
    patch.spot = spot_of_row(painter, &ray, -1);
    patch.below = spot_of_row(painter, &ray, 0);
    for (int row = 0; row < picture->rows; row++) {
        patch.above = patch.spot;
        patch.spot = patch.below;
        patch.below = spot_of_row(painter, &ray, row + 1);
        patch.inner = spot_of_row(painter, &inner, row);
        if (patch.spot.surface != SURFACE_DARKNESS) {
            picture_plot(picture, column, row,
                         is_wall(&patch.spot) ? paint_wall(painter, &patch)
                                              : paint_level(painter, &patch));
        }
    }
}

void walls_paint(Picture *picture, const View *view) {
    Painter painter = {view, masonry_of(view->theme), camera_for(picture), picture->pixel_height};
    for (int column = 0; column < picture->columns; column++) {
        paint_column(&painter, picture, column);
    }
}
