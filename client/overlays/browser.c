#include "client/overlays/browser.h"

#include "client/draw/frame.h"
#include "client/draw/layout.h"

enum { WIDEST_DETAILS = 64 };

Canvas browser_window(Canvas screen, const View *view, const char *title, const char *note,
                      const char *keys) {
    Rect area = layout_for(screen.width, screen.height).upper;
    Canvas inside = frame_window(screen, area, title, "");
    /* The last line is also the top of the map and the log. */
    canvas_put(screen, 0, area.height - 1, U'├', ink(COLOR_DIM));
    canvas_put(screen, area.width - 1, area.height - 1, U'┤', ink(COLOR_DIM));
    canvas_fill(screen, (Rect){1, area.height - 1, area.width - 2, 1}, U'─', ink(COLOR_DIM));
    Pen pen = frame_title(screen, area);
    Pen health = pen_at(pen.canvas, 0, -1);
    pen_write(&health, ink(COLOR_TEXT), " HP %d/%d ", view->hero.hp, view->hero.max_hp);
    pen_right(&pen, bold(COLOR_HEALTH), " HP %d/%d ", view->hero.hp, view->hero.max_hp);
    if (note[0] != '\0') {
        pen.canvas.width -= health.x + 1;
        pen_right(&pen, ink(COLOR_LOOT), " %s ", note);
    }
    pen = pen_at(inside, 0, inside.height - 1);
    pen_keys(&pen, keys);
    int margin = inside.height > BROWSER_ROWS + 2 ? 1 : 0;
    return canvas_part(inside, (Rect){0, margin, inside.width, inside.height - 1 - margin});
}

Browser browser_divide(Canvas window, int lines) {
    int list = (lines > BROWSER_ROWS ? 2 : 1) * BROWSER_COLUMN;
    canvas_fill(window, (Rect){list - 1, 0, 1, window.height - 1}, U'│', ink(COLOR_FAINT));
    return (Browser){.list = canvas_part(window, (Rect){0, 0, list, BROWSER_ROWS}),
                     .details =
                         canvas_part(window, (Rect){list + 1, 0, WIDEST_DETAILS, window.height})};
}

Pen browser_line(const Browser *browser, int line) {
    Rect area = {line / BROWSER_ROWS * BROWSER_COLUMN, line % BROWSER_ROWS, BROWSER_COLUMN - 2, 1};
    return pen_at(canvas_part(browser->list, area), 0, 0);
}

Style browser_begin_row(Pen *pen, char key, Color color, bool is_chosen) {
    pen_write(pen, bold(COLOR_KEY), "%s%c ", is_chosen ? "►" : " ", key);
    return is_chosen ? reversed(color) : ink(color);
}

void browser_end_row(const Pen *pen, int row) {
    canvas_link(pen->canvas, (Rect){0, pen->y, pen->canvas.width, 1}, key_of_click(CLICK_ROW, row));
}

static int write_details(Canvas canvas, const Detail *details, int gap) {
    Pen pen = pen_at(canvas, 0, 0);
    for (int i = 0; i < BROWSER_MOST_DETAILS && details[i].text != NULL; i++) {
        if (details[i].text[0] != '\0') {
            pen.y += pen.y > 0 ? gap : 0;
            pen_paragraph(&pen, details[i].style, "%s", details[i].text);
        }
    }
    return pen.y;
}

void browser_tell(Canvas canvas, const Detail details[BROWSER_MOST_DETAILS]) {
    int height = write_details((Canvas){.width = canvas.width, .look = canvas.look}, details, 1);
    write_details(canvas, details, height < canvas.height ? 1 : 0);
}

char browser_letter(int row) {
    static const char letters[] = "abcfghijklmnopqrtvxyz ";
    return letters[least(row, LENGTH(letters) - 2)];
}
