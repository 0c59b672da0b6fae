#include "client/scene/sprite.h"

#include <stddef.h>

#include "client/draw/numbers.h"

/* The most units that a pixel may be wide for these parts to show. */
static const double MEDIUM_GRAIN = 10.0;
static const double LARGE_GRAIN = 5.6;

/* The light comes from the upper left. `x` and `y` run from -1 to 1 across a rounded part. */
static int relief(double x, double y) {
    double light = 0.7 * y - 0.6 * x;
    return light > 0.42 ? 1 : light < -0.38 ? -1 : 0;
}

typedef struct Probe {
    double x, y;
    Grain grain;
    double mirror; /* -1 while a part's mirror image is tested */
    int relief;
} Probe;

static bool touches_round(Probe *probe, double x, double y, double x_radius, double y_radius) {
    double across = (probe->x - x) / at_least(x_radius, probe->grain.width / 2);
    double up = (probe->y - y) / at_least(y_radius, probe->grain.height / 2);
    bool is_speck = x_radius < probe->grain.width && y_radius < probe->grain.height;
    probe->relief = is_speck ? 0 : relief(across * probe->mirror, up);
    return is_speck ? across > -1 && across <= 1 && up > -1 && up <= 1
                    : across * across + up * up <= 1;
}

static bool touches_limb(Probe *probe, const int8_t *at) {
    double run = at[3] - at[0];
    double rise = at[4] - at[1];
    double along =
        ((probe->x - at[0]) * run + (probe->y - at[1]) * rise) / (run * run + rise * rise);
    along = at_most(at_least(along, 0), 1);
    double radius = at[2] + (at[5] - at[2]) * along;
    return touches_round(probe, at[0] + run * along, at[1] + rise * along, radius, radius);
}

static double side_of(const Probe *probe, const int8_t *from, const int8_t *to) {
    return (to[0] - from[0]) * (probe->y - from[1]) - (to[1] - from[1]) * (probe->x - from[0]);
}

static bool touches_spike(const Probe *probe, const int8_t *at) {
    double a = side_of(probe, at, at + 2);
    double b = side_of(probe, at + 2, at + 4);
    double c = side_of(probe, at + 4, at);
    return (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
}

/* A span is never thinner than a pixel. */
static bool spans(double value, int low, int high, double pixel) {
    double reach = at_least(high - low, pixel) / 2;
    double offset = value - (low + high) / 2.0;
    return offset > -reach && offset <= reach;
}

static bool touches(Probe *probe, const Part *part) {
    const int8_t *at = part->at;
    probe->relief = 0;
    switch (part->form) {
    case FORM_OVAL:
        return touches_round(probe, at[0], at[1], at[2], at[3]);
    case FORM_LIMB:
        return touches_limb(probe, at);
    case FORM_SPIKE:
        return touches_spike(probe, at);
    default:
        return spans(probe->x, at[0], at[2], probe->grain.width) &&
               spans(probe->y, at[1], at[3], probe->grain.height);
    }
}

static bool covers(const Part *part, double x, double y, Grain grain, int *shade) {
    double fineness = at_least(grain.width, grain.height / 2);
    if (((part->paint & MEDIUM) && fineness > MEDIUM_GRAIN) ||
        ((part->paint & LARGE) && at_least(grain.width, grain.height) > LARGE_GRAIN)) {
        return false;
    }
    /* Two eyes keep a pixel or more between them. */
    int paint = part->paint & PAINT_MASK;
    bool is_eye =
        (paint == EYES || paint == VOID) && part->form == FORM_OVAL && (part->paint & PAIR);
    double spread = is_eye && part->at[0] <= grain.width ? 1.5 * grain.width - part->at[0] : 0;
    Probe probe = {x - spread, y, grain, .mirror = 1};
    Probe mirrored = {-x - spread, y, grain, .mirror = -1};
    const Probe *hit = touches(&probe, part)                              ? &probe
                       : (part->paint & PAIR) && touches(&mirrored, part) ? &mirrored
                                                                          : NULL;
    if (hit != NULL) {
        *shade = SHADE_PLAIN + hit->relief + !!(part->paint & LIGHT) - !!(part->paint & DARK);
    }
    return hit != NULL;
}

static char glyph_of(const Part *part) {
    static const char glyphs[VOID + 1] = {
        [SKIN] = '#',     [CLOTH] = '%',    [EYES] = 'O',     [VOID] = ' ',       [HUE_STEEL] = 'I',
        [HUE_BONE] = 'V', [HUE_WOOD] = 'H', [HUE_GOLD] = '$', [HUE_SHADOW] = '.', [HUE_GREY] = '=',
    };
    char glyph = glyphs[part->paint & PAINT_MASK];
    if (glyph == '#' && (part->paint & DARK)) {
        return '+';
    }
    return (char)(glyph != '\0' ? glyph : (part->paint & GLOW) ? '*' : '&');
}

static Color color_of(const Sprite *sprite, const Part *part, int shade, int gloom) {
    int paint = part->paint & PAINT_MASK;
    if (paint == VOID) {
        return COLOR_BLACK;
    }
    Hue hue = paint == SKIN    ? sprite->skin
              : paint == CLOTH ? sprite->cloth
              : paint == EYES  ? sprite->eyes
                               : (Hue)paint;
    if (paint == EYES || (part->paint & GLOW)) {
        return hue_color(hue, SHADE_BRIGHTEST - (part->paint & DARK ? 2 : 0));
    }
    return hue_color(hue, greatest(shade - gloom, 1));
}

bool sprite_sample(const Sprite *sprite, double x, double y, Grain grain, int gloom, Pixel *pixel) {
    const Part *top = NULL;
    int shade = SHADE_PLAIN;
    for (int layer = 0; layer < SPRITE_LAYERS && sprite->layers[layer] != NULL; layer++) {
        for (const Part *part = sprite->layers[layer]; part->form != FORM_END; part++) {
            top = covers(part, x, y, grain, &shade) ? part : top;
        }
    }
    if (top != NULL) {
        pixel->color = color_of(sprite, top, shade, gloom);
        pixel->glyph = glyph_of(top);
    }
    return top != NULL;
}

/* A sprite's place, in pixels. Its middle and its feet lie between two, so that pairs match. */
typedef struct Stamp {
    const Sprite *sprite;
    Placement place;
    Grain grain;
    int middle, ground;
} Stamp;

static bool stamp_sample(const Stamp *stamp, int column, int row, Pixel *pixel) {
    *pixel = (Pixel){.depth = stamp->place.depth, .link = stamp->place.link};
    return sprite_sample(stamp->sprite, (column + 0.5 - stamp->middle) * stamp->grain.width,
                         (stamp->ground - row - 0.5) * stamp->grain.height, stamp->grain,
                         stamp->place.gloom, pixel);
}

/* The outline lies just behind the sprite, which therefore wins wherever both are drawn. */
static void outline(Picture *picture, int column, int row, double depth) {
    Pixel dark = {.color = COLOR_BLACK, .glyph = ' ', .depth = depth + 0.001};
    picture_plot(picture, column - 1, row, dark);
    picture_plot(picture, column + 1, row, dark);
    picture_plot(picture, column, row - 1, dark);
    if (!picture_is_lettered(picture)) {
        picture_plot(picture, column, row + 1, dark);
    }
}

void sprite_draw(Picture *picture, const Sprite *sprite, Placement place) {
    double unit = FIGURE_HEIGHT / (place.height * sprite->size / 100);
    Stamp stamp = {
        .sprite = sprite,
        .place = place,
        .grain = {unit, unit * picture->pixel_height},
        .middle = round_down(place.x + 0.5),
        .ground = round_down(place.ground / picture->pixel_height + 0.5),
    };
    int reach = round_down(FIGURE_REACH / unit) + 1;
    int top = stamp.ground - round_down(INT8_MAX / stamp.grain.height) - 1;
    int right = least(stamp.middle + reach, picture->columns);
    for (int row = greatest(top, 0); row < least(stamp.ground, picture->rows); row++) {
        for (int column = greatest(stamp.middle - reach, 0); column < right; column++) {
            Pixel pixel;
            if (picture_is_clear(picture, column, row, place.depth) &&
                stamp_sample(&stamp, column, row, &pixel)) {
                picture_plot(picture, column, row, pixel);
                outline(picture, column, row, place.depth);
            }
        }
    }
}

void sprite_portray(Canvas canvas, Sprite sprite) {
    Picture picture = picture_new(canvas);
    double height = at_most(2.0 * canvas.height / 1.15, canvas.width / 1.3);
    sprite.size = 100;
    if (picture.rows > 0) {
        sprite_draw(
            &picture, &sprite,
            (Placement){.x = canvas.width / 2.0, .ground = 2 * canvas.height, .height = height});
    }
    picture_show(&picture, canvas);
    picture_free(&picture);
}
