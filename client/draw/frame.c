#include "client/draw/frame.h"

#include "client/draw/numbers.h"

enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };

static const uint32_t LINES[] = {
    [LEFT | RIGHT] = U'─',
    [UP | DOWN] = U'│',
    [RIGHT | DOWN] = U'┌',
    [LEFT | DOWN] = U'┐',
    [UP | RIGHT] = U'└',
    [UP | LEFT] = U'┘',
    [UP | DOWN | RIGHT] = U'├',
    [UP | DOWN | LEFT] = U'┤',
    [LEFT | RIGHT | DOWN] = U'┬',
    [LEFT | RIGHT | UP] = U'┴',
    [UP | DOWN | LEFT | RIGHT] = U'┼',
};

static int arms_of(uint32_t glyph) {
    for (int arms = 1; arms < LENGTH(LINES); arms++) {
        if (LINES[arms] != 0 && LINES[arms] == glyph) {
            return arms;
        }
    }
    return 0;
}

static void join(Canvas canvas, int x, int y, int arms) {
    if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) {
        return;
    }
    uint32_t present = canvas_cell(canvas, x, y).glyph;
    if (present != '+') { /* a junction in ASCII stays one */
        canvas_put(canvas, x, y, LINES[arms | arms_of(present)], ink(COLOR_DIM));
    }
}

void frame_draw(Canvas canvas, Rect area) {
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    for (int x = area.x + 1; x < right; x++) {
        join(canvas, x, area.y, LEFT | RIGHT);
        join(canvas, x, bottom, LEFT | RIGHT);
    }
    for (int y = area.y + 1; y < bottom; y++) {
        join(canvas, area.x, y, UP | DOWN);
        join(canvas, right, y, UP | DOWN);
    }
    join(canvas, area.x, area.y, RIGHT | DOWN);
    join(canvas, right, area.y, LEFT | DOWN);
    join(canvas, area.x, bottom, UP | RIGHT);
    join(canvas, right, bottom, UP | LEFT);
}

Pen frame_title(Canvas canvas, Rect area) {
    return pen_at(canvas_part(canvas, (Rect){area.x + 2, area.y, area.width - 4, 1}), 0, 0);
}

void frame_keys(Canvas canvas, Rect area, const char *hint) {
    area.y += area.height - 1;
    Pen pen = frame_title(canvas, area);
    pen_put(&pen, ' ', ink(COLOR_LABEL));
    pen_keys(&pen, hint);
    pen_put(&pen, ' ', ink(COLOR_LABEL));
}

Canvas frame_window(Canvas canvas, Rect area, const char *title, const char *keys) {
    canvas_erase(canvas, area);
    frame_draw(canvas, area);
    Pen pen = frame_title(canvas, area);
    pen_write(&pen, bold(COLOR_BRIGHT), " %s ", title);
    frame_keys(canvas, area, keys);
    return canvas_part(canvas, rect_inset(area, 2, 1));
}
