/* Pixels with depth, to be shown on a canvas.
 *
 * In full colour a cell shows two square pixels, as a half block. In ASCII or with no colour it
 * shows one tall pixel, as a character. Lengths are in cell widths either way, so a cell is 2 high.
 */
#pragma once

#include "client/draw/canvas.h"

typedef struct Pixel {
    Color color;
    char glyph;
    double depth;
    uint32_t link; /* as a Cell's. What has one is a monster, and its letters are bold. */
} Pixel;

typedef struct Picture {
    Pixel *pixels;
    int columns, rows;
    int pixel_height; /* 1 or 2 */
} Picture;

/* A black picture that fills the canvas. It has no size if memory runs out. */
Picture picture_new(Canvas canvas);
void picture_free(Picture *picture);

static inline bool picture_is_lettered(const Picture *picture) {
    return picture->pixel_height == 2;
}

/* Does nothing off the picture, or behind what is there. */
void picture_plot(Picture *picture, int column, int row, Pixel pixel);

/* Draws even over what is nearer, which still hides whatever else lies behind it. */
void picture_cover(Picture *picture, int column, int row, Pixel pixel);

/* Whether something at this depth would show there. */
bool picture_is_clear(const Picture *picture, int column, int row, double depth);

void picture_show(const Picture *picture, Canvas canvas);
