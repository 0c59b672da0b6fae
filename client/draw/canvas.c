#include "client/draw/canvas.h"

#include <stdlib.h>
#include <wchar.h>

#include "client/draw/numbers.h"

Canvas canvas_new(int width, int height, Look look) {
    Cell *cells =
        width > 0 && height > 0 ? calloc((size_t)width * (size_t)height, sizeof *cells) : NULL;
    if (cells == NULL) {
        return (Canvas){.look = look};
    }
    Cell blank = {.glyph = ' '};
    if (!look.colorless) {
        blank.style = (Style){.ink = COLOR_TEXT, .paper = COLOR_BLACK};
    }
    for (int i = 0; i < width * height; i++) {
        cells[i] = blank;
    }
    return (Canvas){cells, width, height, width, look};
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Canvas canvas_part(Canvas canvas, Rect area) {
    int left = greatest(area.x, 0);
    int top = greatest(area.y, 0);
    int width = least(area.x + area.width, canvas.width) - left;
    int height = least(area.y + area.height, canvas.height) - top;
    if (width <= 0 || height <= 0) {
        return (Canvas){.width = greatest(width, 0), .look = canvas.look};
    }
    return (Canvas){&canvas.cells[top * canvas.stride + left], width, height, canvas.stride,
                    canvas.look};
}

static uint32_t ascii_for(uint32_t glyph) {
    static const uint32_t originals[] = U"─│┌┐└┘├┤┬┴┼█▓▒░▀▄▌·×…●○▲►▼◄↑→↓←";
    static const char stand_ins[] = "-|+++++++++#%:.\"o>.x~*-^>v<^>v<";
    _Static_assert(LENGTH(originals) == LENGTH(stand_ins), "each glyph has a stand-in");
    for (int i = 0; originals[i] != 0; i++) {
        if (originals[i] == glyph) {
            return (uint32_t)stand_ins[i];
        }
    }
    return '?';
}

static uint32_t printable(Look look, uint32_t glyph) {
    if (glyph >= ' ' && glyph <= '~') {
        return glyph;
    }
    if (look.ascii) {
        return ascii_for(glyph);
    }
    return glyph < U'\xA0' || wcwidth((wchar_t)glyph) < 0 ? '?' : glyph;
}

static int width_of(uint32_t glyph) {
    return glyph <= '~' ? 1 : wcwidth((wchar_t)glyph);
}

int canvas_glyph_width(Canvas canvas, uint32_t glyph) {
    return width_of(printable(canvas.look, glyph));
}

/* Half of a wide character cannot be shown, so the other half goes too. */
static void evict(Cell *cell) {
    if (cell->glyph == GLYPH_COVERED) {
        cell[-1].glyph = ' ';
    } else if (width_of(cell->glyph) == 2) {
        cell[1].glyph = ' ';
    }
    cell->glyph = ' ';
}

int canvas_put(Canvas canvas, int x, int y, uint32_t glyph, Style style) {
    glyph = printable(canvas.look, glyph);
    int width = width_of(glyph);
    if (width == 0 || x < 0 || y < 0 || x + width > canvas.width || y >= canvas.height) {
        return width;
    }
    if (canvas.look.colorless) {
        style.ink = style.paper = 0;
    } else if (style.paper == 0) {
        style.paper = COLOR_BLACK;
    }
    Cell *cell = &canvas.cells[y * canvas.stride + x];
    evict(cell);
    if (width == 2) {
        evict(cell + 1);
        cell[1] = (Cell){.glyph = GLYPH_COVERED, .style = style};
    }
    *cell = (Cell){.glyph = glyph, .style = style};
    return width;
}

void canvas_fill(Canvas canvas, Rect area, uint32_t glyph, Style style) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas_put(canvas, x, y, glyph, style);
        }
    }
}

void canvas_link(Canvas canvas, Rect area, uint32_t key) {
    Canvas part = canvas_part(canvas, area);
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++) {
            part.cells[y * part.stride + x].link = key;
        }
    }
}

void canvas_erase(Canvas canvas, Rect area) {
    canvas_fill(canvas, area, ' ', ink(COLOR_TEXT));
}
