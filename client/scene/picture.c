#include "client/scene/picture.h"

#include <float.h>
#include <stdlib.h>

Picture picture_new(Canvas canvas) {
    int pixel_height = canvas.look.ascii || canvas.look.colorless ? 2 : 1;
    int rows = 2 * canvas.height / pixel_height;
    int count = canvas.width * rows;
    Pixel *pixels = count > 0 ? calloc((size_t)count, sizeof *pixels) : NULL;
    if (pixels == NULL) {
        return (Picture){.pixel_height = pixel_height};
    }
    for (int i = 0; i < count; i++) {
        pixels[i] = (Pixel){COLOR_BLACK, ' ', DBL_MAX};
    }
    return (Picture){pixels, canvas.width, rows, pixel_height};
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

bool picture_is_clear(const Picture *picture, int column, int row, double depth) {
    return column >= 0 && row >= 0 && column < picture->columns && row < picture->rows &&
           depth <= picture->pixels[row * picture->columns + column].depth;
}

void picture_plot(Picture *picture, int column, int row, Pixel pixel) {
    if (picture_is_clear(picture, column, row, pixel.depth)) {
        picture->pixels[row * picture->columns + column] = pixel;
    }
}

static void show_cell(const Picture *picture, Canvas canvas, int x, int y) {
    if (picture_is_lettered(picture)) {
        Pixel pixel = picture->pixels[y * picture->columns + x];
        canvas_put(canvas, x, y, (uint32_t)pixel.glyph, ink(pixel.color));
        return;
    }
    Color upper = picture->pixels[2 * y * picture->columns + x].color;
    Color lower = picture->pixels[(2 * y + 1) * picture->columns + x].color;
    canvas_put(canvas, x, y, upper == lower ? ' ' : U'▄', (Style){.ink = lower, .paper = upper});
}

void picture_show(const Picture *picture, Canvas canvas) {
    for (int y = 0; y < picture->rows * picture->pixel_height / 2; y++) {
        for (int x = 0; x < picture->columns; x++) {
            show_cell(picture, canvas, x, y);
        }
    }
}
