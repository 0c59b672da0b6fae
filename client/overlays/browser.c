#include "client/overlays/browser.h"

#include "client/draw/frame.h"
#include "client/draw/layout.h"

Browser browser_draw(Canvas screen, const View *view, const char *title, const char *keys) {
    Rect area = layout_for(screen.width, screen.height).upper;
    Canvas inside = frame_window(screen, area, title, "");
    canvas_put(screen, 0, area.height - 1, U'├', ink(COLOR_DIM));
    canvas_put(screen, area.width - 1, area.height - 1, U'┤', ink(COLOR_DIM));
    canvas_fill(screen, (Rect){1, area.height - 1, area.width - 2, 1}, U'─', ink(COLOR_DIM));
    Pen pen = frame_title(screen, area);
    pen_right(&pen, bold(COLOR_HEALTH), " HP %d/%d ", view->hero.hp, view->hero.max_hp);
    pen = pen_at(inside, 0, inside.height - 1);
    pen_keys(&pen, keys);

    int list = 2 * BROWSER_COLUMN;
    Rect details = {list + 1, 1, inside.width - list - 1, inside.height - 2};
    canvas_fill(inside, (Rect){list - 1, 1, 1, inside.height - 3}, U'│', ink(COLOR_FAINT));
    return (Browser){.list = canvas_part(inside, (Rect){0, 1, list, BROWSER_ROWS}),
                     .details = pen_at(canvas_part(inside, details), 0, 0)};
}

Pen browser_line(const Browser *browser, int line) {
    Rect area = {line / BROWSER_ROWS * BROWSER_COLUMN, line % BROWSER_ROWS, BROWSER_COLUMN - 2, 1};
    return pen_at(canvas_part(browser->list, area), 0, 0);
}

int browser_move(int cursor, int count, Key key) {
    int across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    return cycle(clamp(cursor + across * BROWSER_ROWS, 0, count - 1), key_down(key), count);
}

void browser_tell(Browser *browser, Style style, const char *text) {
    if (text[0] != '\0') {
        pen_paragraph(&browser->details, style, "%s", text);
        pen_newline(&browser->details);
    }
}
