#include "client/panels/slot_list.h"

#include <ctype.h>

enum { COST_WIDTH = 6, GAP = 2 };

typedef struct Row {
    char key;
    const char *title;
    Words dice, yield, cost;
    bool is_charged;
} Row;

static Row row_of(const View *view, char key, Action power) {
    return (Row){.key = key,
                 .title = power_title(view, power),
                 .dice = power_dice(view, power),
                 .yield = power_yield(view, power),
                 .cost = power_cost(view, power),
                 .is_charged = power_is_charged(view, power)};
}

static Style lit(const Row *row, Style style) {
    return row->is_charged ? style : ink(COLOR_DIM);
}

static void write_name(Pen *pen, const Row *row) {
    pen_write(pen, lit(row, bold(COLOR_KEY)), "%c ", row->key);
    pen_write(pen, lit(row, ink(COLOR_MAGIC)), "%s", row->title);
}

static void link_row(const Pen *pen, const Row *row, int left) {
    canvas_link(pen->canvas, (Rect){left, pen->y, pen->x - left, 1}, (uint32_t)tolower(row->key));
}

/* The yield is left out if the name needs its room. */
static void draw_in_table(Pen *pen, const Row *row) {
    Words numbers =
        words_of("%s%s%s", row->dice.text, row->dice.text[0] != '\0' ? " " : "", row->yield.text);
    write_name(pen, row);
    int end = pen->canvas.width - COST_WIDTH;
    const char *shown =
        pen->x + text_width(pen->canvas, numbers.text) < end ? numbers.text : row->dice.text;
    pen->x = end - text_width(pen->canvas, shown);
    pen_write(pen, lit(row, ink(COLOR_TEXT)), "%s", shown);
    pen_right(pen, lit(row, ink(COLOR_LABEL)), "%s", row->cost.text);
    link_row(pen, row, 0);
    pen_newline(pen);
}

static void write_packed(Pen *pen, const Row *row, SlotForm form) {
    write_name(pen, row);
    if (form == SLOTS_PACKED && row->dice.text[0] != '\0') {
        pen_write(pen, lit(row, ink(COLOR_TEXT)), " %s", row->dice.text);
    }
    pen_write(pen, lit(row, ink(COLOR_LABEL)), " %s", row->cost.text);
}

static int packed_width(Canvas canvas, const Row *row, SlotForm form) {
    Pen measure = pen_at(canvas, 0, -1);
    write_packed(&measure, row, form);
    return measure.x;
}

/* Each row begins with the lowest key left, and ends with the next that fits beside it. */
static void draw_packed(Pen *pen, Row *rows, int count, SlotForm form) {
    for (Row *first = rows; first < rows + count; first++) {
        if (first->title == NULL) {
            continue;
        }
        write_packed(pen, first, form);
        link_row(pen, first, 0);
        for (Row *second = first + 1; second < rows + count; second++) {
            int left = second->title != NULL
                           ? pen->canvas.width - packed_width(pen->canvas, second, form)
                           : 0;
            if (left >= pen->x + GAP) {
                pen->x = left;
                write_packed(pen, second, form);
                link_row(pen, second, left);
                second->title = NULL;
            }
        }
        pen_newline(pen);
    }
}

static bool saves_rows(Canvas canvas, const Row *rows, int count, SlotForm form) {
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            if (packed_width(canvas, &rows[i], form) + GAP + packed_width(canvas, &rows[j], form) <=
                canvas.width) {
                return true;
            }
        }
    }
    return false;
}

void slot_list_draw(Pen *pen, const View *view, const QuickSlots *slots, SlotForm form,
                    bool adds_feature) {
    Row rows[QUICK_SLOT_COUNT + 1];
    int count = 0;
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (action_is_power(slots->powers[slot])) {
            rows[count++] = row_of(view, (char)('1' + slot), slots->powers[slot]);
        }
    }
    Action powers[MOST_POWERS];
    int last = powers_list(view, powers) - 1;
    if (adds_feature && last >= 0 && powers[last].type == ACTION_FEATURE &&
        quick_slots_find(slots, powers[last]) < 0) {
        rows[count++] = row_of(view, 'F', powers[last]);
    }
    if (form != SLOTS_IN_A_TABLE && saves_rows(pen->canvas, rows, count, form)) {
        draw_packed(pen, rows, count, form);
        return;
    }
    for (int i = 0; i < count; i++) {
        draw_in_table(pen, &rows[i]);
    }
}
