/* A rectangle of terminal cells. All drawing goes through here, so no text can reach the terminal
 * as a control code, or spill out of its rectangle. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "client/draw/style.h"

/* What the terminal can show. */
typedef struct Look {
    bool ascii;
    bool colorless;
} Look;

/* The glyph of the cell that the wide character on its left covers. */
enum { GLYPH_COVERED = 0 };

typedef struct Cell {
    uint32_t glyph;
    Style style;
    uint32_t link; /* the Key that a click here stands for, or 0 */
} Cell;

typedef struct Rect {
    int x, y, width, height;
} Rect;

/* A window on cells that belong to someone else. One with no height can be used to measure. */
typedef struct Canvas {
    Cell *cells;
    int width, height, stride;
    Look look;
} Canvas;

/* A blank canvas with its own cells. It has no size if memory runs out. */
Canvas canvas_new(int width, int height, Look look);
void canvas_free(Canvas *canvas);

/* The part of `area` that is on the canvas. */
Canvas canvas_part(Canvas canvas, Rect area);

static inline Rect canvas_bounds(Canvas canvas) {
    return (Rect){0, 0, canvas.width, canvas.height};
}

static inline Rect rect_inset(Rect rect, int across, int down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

static inline Rect rect_centered(Rect in, int width, int height) {
    return (Rect){in.x + (in.width - width) / 2, in.y + (in.height - height) / 2, width, height};
}

static inline Cell canvas_cell(Canvas canvas, int x, int y) {
    return canvas.cells[y * canvas.stride + x];
}

/* The cells that a character takes: 0, 1 or 2. It depends on LC_CTYPE. */
int canvas_glyph_width(Canvas canvas, uint32_t glyph);

/* Draws the character, or the nearest that the look allows, if all of it is on the canvas. Returns
 * its width either way. */
int canvas_put(Canvas canvas, int x, int y, uint32_t glyph, Style style);

void canvas_fill(Canvas canvas, Rect area, uint32_t glyph, Style style);

/* Makes a click on the area stand for a key, until something else is drawn there. */
void canvas_link(Canvas canvas, Rect area, uint32_t key);

/* Blanks the area. */
void canvas_erase(Canvas canvas, Rect area);
