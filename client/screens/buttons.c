#include "client/screens/buttons.h"

#include "client/draw/numbers.h"

enum { GAP = 3 };

static void write_buttons(Pen *pen, const Button *buttons, int count) {
    for (int i = 0; i < count; i++) {
        if (buttons[i].hint != NULL) {
            int left = pen->x;
            pen_keys(pen, buttons[i].hint);
            canvas_link(pen->canvas, (Rect){left, pen->y, pen->x - left, 1}, buttons[i].key);
            pen->x += GAP;
        }
    }
}

void buttons_draw(Pen *pen, const Button *buttons, int count) {
    Pen measure = pen_at(pen->canvas, -GAP, -1);
    write_buttons(&measure, buttons, count);
    pen->x = greatest((pen->canvas.width - measure.x) / 2, 0);
    write_buttons(pen, buttons, count);
}
