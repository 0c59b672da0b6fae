#include "client/scene/picture.h"

#include <float.h>
#include <stdlib.h>

#include "client/draw/numbers.h"

Picture picture_new(Canvas canvas) {
    int pixel_height = canvas.look.ascii || canvas.look.colorless ? 2 : 1;
    int rows = 2 * canvas.height / pixel_height;
    int count = canvas.width * rows;
    Pixel *pixels = count > 0 ? calloc((size_t)count, sizeof *pixels) : NULL;
    if (pixels == NULL) {
        return (Picture){.pixel_height = pixel_height};
    }
    for (int i = 0; i < count; i++) {
        pixels[i] = (Pixel){.color = COLOR_BLACK, .glyph = ' ', .depth = DBL_MAX};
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

void picture_cover(Picture *picture, int column, int row, Pixel pixel) {
    if (picture_is_clear(picture, column, row, 0)) {
        Pixel *covered = &picture->pixels[row * picture->columns + column];
        pixel.depth = at_most(pixel.depth, covered->depth);
        *covered = pixel;
    }
}

static void show_cell(const Picture *picture, Canvas canvas, int x, int y) {
    Pixel upper = picture->pixels[2 * y / picture->pixel_height * picture->columns + x];
    Pixel lower = picture->pixels[(2 * y + 1) / picture->pixel_height * picture->columns + x];
    if (picture_is_lettered(picture)) {
        canvas_put(canvas, x, y, (uint32_t)upper.glyph,
                   (Style){.ink = upper.color, .bold = upper.link != 0});
    } else {
        canvas_put(canvas, x, y, upper.color == lower.color ? ' ' : U'▄',
                   (Style){.ink = lower.color, .paper = upper.color});
    }
    canvas_link(canvas, (Rect){x, y, 1, 1}, lower.link != 0 ? lower.link : upper.link);
}

void picture_show(const Picture *picture, Canvas canvas) {
    for (int y = 0; y < picture->rows * picture->pixel_height / 2; y++) {
        for (int x = 0; x < picture->columns; x++) {
            show_cell(picture, canvas, x, y);
        }
    }
}
