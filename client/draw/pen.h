/* Writes UTF-8 text on a canvas. A pen may be off the canvas, where it moves but leaves no mark. */
#pragma once

#include <stddef.h>

#include "client/draw/canvas.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct Pen {
    Canvas canvas;
    int x, y;
} Pen;

static inline Pen pen_at(Canvas canvas, int x, int y) {
    return (Pen){canvas, x, y};
}

static inline void pen_newline(Pen *pen) {
    pen->x = 0;
    pen->y++;
}

/* In cells. */
int text_width(Canvas canvas, const char *text);

void pen_put(Pen *pen, uint32_t glyph, Style style);
void pen_repeat(Pen *pen, uint32_t glyph, Style style, int count);

/* Writes on one line, and loses what passes the edge. */
PRINTF_LIKE(3) void pen_write(Pen *pen, Style style, const char *format, ...);

/* Takes exactly `width` cells, padded with spaces or cut with an ellipsis. */
void pen_field(Pen *pen, Style style, int width, const char *text);

/* Writes a line in the middle of the canvas, or against its right edge. */
PRINTF_LIKE(3) void pen_center(Pen *pen, Style style, const char *format, ...);
PRINTF_LIKE(3) void pen_right(Pen *pen, Style style, const char *format, ...);

/* Writes `length` bytes, and starts a new line before each word that does not fit. */
void pen_flow(Pen *pen, Style style, const char *text, size_t length);

/* Flows the text, and then starts a new line. */
PRINTF_LIKE(3) void pen_paragraph(Pen *pen, Style style, const char *format, ...);

/* Writes a hint of the program's own, in which keys stand between backticks: "`Esc` close". A click
 * on one, or on the words that go with it, presses it. */
void pen_keys(Pen *pen, const char *hint);
void pen_keys_centered(Pen *pen, const char *hint);
int keys_width(Canvas canvas, const char *hint);

/* One filled dot for each use that is left, and a hollow one for each that is spent. */
void pen_pips(Pen *pen, Color color, int left, int most);
