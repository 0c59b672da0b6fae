#include "client/panels/log_panel.h"

#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"

enum { GUTTER = 1 };

void log_panel_update(LogPanel *panel, const ReceivedReply *reply) {
    panel->fresh = 0;
    for (size_t i = 0; i < reply->event_count; i++) {
        panel->entries[panel->count++ % LOG_CAPACITY] = reply->events[i];
        panel->fresh += reply->events[i].event.turn == reply->view.turn;
    }
    log_panel_notify(panel, "");
}

void log_panel_notify(LogPanel *panel, const char *notice) {
    snprintf(panel->notice, sizeof panel->notice, "%s", notice);
    panel->scroll = 0;
}

static size_t kept(const LogPanel *panel) {
    return panel->count < LOG_CAPACITY ? panel->count : LOG_CAPACITY;
}

static const LogEntry *entry_of_age(const LogPanel *panel, size_t age) {
    return &panel->entries[(panel->count - 1 - age) % LOG_CAPACITY];
}

/* Where the text says "9 damage" or "9 fire damage", or NULL. */
static const char *find_damage(const LogEntry *entry, size_t *length) {
    char number[16];
    snprintf(number, sizeof number, " %d ", entry->event.damage);
    const char *word = entry->event.damage > 0 ? strstr(entry->text, " damage") : NULL;
    const char *start = NULL;
    for (const char *at = entry->text;
         word != NULL && (at = strstr(at, number)) != NULL && at < word; at++) {
        start = at + 1;
    }
    *length = start != NULL ? (size_t)(word - start) + strlen(" damage") : 0;
    *length += start != NULL && start[*length] == '.';
    return start;
}

static void write_entry(Pen *pen, const LogEntry *entry) {
    static const Color colors[TONE_COUNT] = {
        [TONE_NORMAL] = COLOR_TEXT, [TONE_DANGER] = COLOR_DANGER, [TONE_HEAL] = COLOR_HEALTH,
        [TONE_MAGIC] = COLOR_MAGIC, [TONE_LOOT] = COLOR_LOOT,
    };
    Style style = ink(colors[entry->event.tone]);
    const char *rest = entry->text;
    size_t length = 0;
    const char *damage = find_damage(entry, &length);
    if (damage != NULL) {
        pen_flow(pen, style, rest, (size_t)(damage - rest));
        if (pen->x + (int)length > pen->canvas.width) {
            pen_newline(pen);
        }
        pen_flow(pen, bold(entry->event.target.role == ROLE_HERO ? COLOR_DAMAGE : COLOR_DANGER),
                 damage, length);
        rest = damage + length;
    }
    pen_paragraph(pen, style, "%s", rest);
}

static int entry_height(Canvas text, const LogEntry *entry) {
    Pen measure = pen_at((Canvas){.width = text.width, .look = text.look}, 0, 0);
    write_entry(&measure, entry);
    return measure.y;
}

static int notice_height(Canvas text, const char *notice) {
    Pen measure = pen_at((Canvas){.width = text.width, .look = text.look}, 0, 0);
    pen_paragraph(&measure, ink(COLOR_TEXT), "%s", notice);
    return notice[0] != '\0' ? measure.y : 0;
}

static Rect text_area(Rect size) {
    return (Rect){GUTTER, 0, size.width - 2 * GUTTER, size.height};
}

void log_panel_scroll(LogPanel *panel, int lines, Rect size) {
    Canvas text = {.width = text_area(size).width};
    int total = notice_height(text, panel->notice);
    for (size_t age = 0; age < kept(panel); age++) {
        total += entry_height(text, entry_of_age(panel, age));
    }
    panel->scroll = clamp(panel->scroll + lines, 0, total - size.height);
}

void log_panel_draw(const LogPanel *panel, Canvas canvas) {
    Canvas text = canvas_part(canvas, text_area(canvas_bounds(canvas)));
    int top = canvas.height + panel->scroll - notice_height(text, panel->notice);
    Pen pen = pen_at(text, 0, top);
    pen_paragraph(&pen, bold(COLOR_WARNING), "%s", panel->notice);
    for (size_t age = 0; age < kept(panel) && top > 0; age++) {
        const LogEntry *entry = entry_of_age(panel, age);
        int height = entry_height(text, entry);
        top -= height;
        pen = pen_at(text, 0, top);
        write_entry(&pen, entry);
        if (age < panel->fresh) {
            canvas_fill(canvas, (Rect){0, top, GUTTER, height}, U'▌', ink(COLOR_DIM));
        }
    }
}
