/* Drawings made of ovals, limbs, spikes and slabs, so that they are sharp at every size.
 *
 * A figure stands on y = 0 and is about 100 high; x = 0 is its middle. It is drawn at one of three
 * levels of detail, by how many pixels it gets. */
#pragma once

#include "client/scene/hue.h"
#include "client/scene/picture.h"

enum { FIGURE_HEIGHT = 100, FIGURE_REACH = 75, SPRITE_LAYERS = 3 };

/* A part's paint is a Hue or one of these, which the sprite chooses, joined with any flags. */
enum { SKIN = HUE_COUNT, CLOTH, EYES, VOID, PAINT_MASK = 0x1F };
enum {
    PAIR = 1 << 5,   /* has a mirror image */
    DARK = 1 << 6,   /* a shade darker */
    LIGHT = 1 << 7,  /* a shade lighter */
    GLOW = 1 << 8,   /* shines by itself, as EYES do */
    MEDIUM = 1 << 9, /* left out of the smallest size */
    LARGE = 1 << 10, /* only in the largest size */
};

typedef enum Form { FORM_END, FORM_OVAL, FORM_LIMB, FORM_SPIKE, FORM_SLAB } Form;

typedef struct Part {
    Form form;
    int paint;
    int8_t at[6];
} Part;

/* clang-format off */
#define OVAL(paint, x, y, x_radius, y_radius) {FORM_OVAL, paint, {x, y, x_radius, y_radius}}
#define LIMB(paint, x1, y1, radius1, x2, y2, radius2) {FORM_LIMB, paint, {x1, y1, radius1, x2, y2, radius2}}
#define SPIKE(paint, x1, y1, x2, y2, x3, y3) {FORM_SPIKE, paint, {x1, y1, x2, y2, x3, y3}}
#define SLAB(paint, left, bottom, right, top) {FORM_SLAB, paint, {left, bottom, right, top}}
#define END_OF_FIGURE {FORM_END, 0, {0}}
/* clang-format on */

/* Later parts, and later layers, cover earlier ones. */
typedef struct Sprite {
    const Part *layers[SPRITE_LAYERS];
    Hue skin, cloth, eyes;
    int size; /* as a percentage of the usual */
} Sprite;

/* The size of one pixel, in a figure's units. */
typedef struct Grain {
    double width, height;
} Grain;

/* Gives the colour and glyph at a point of the sprite, `gloom` shades darker than in full light.
 * False if nothing is drawn there. */
bool sprite_sample(const Sprite *sprite, double x, double y, Grain grain, int gloom, Pixel *pixel);

/* Where a sprite goes on a picture, in cell widths from its top left. */
typedef struct Placement {
    double x, ground;
    double height; /* of a figure of the usual size */
    double depth;
    int gloom;
    uint32_t link; /* for its pixels */
} Placement;

/* Draws the sprite with a dark outline. */
void sprite_draw(Picture *picture, const Sprite *sprite, Placement place);

/* Draws the sprite alone, as large as the canvas allows. */
void sprite_portray(Canvas canvas, Sprite sprite);
