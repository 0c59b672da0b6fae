#include "client/panels/log_panel.h"

#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"

enum { GUTTER = 1, INDENT = 2, WIDE = 96 };

static size_t kept(const LogPanel *panel) {
    return panel->count < LOG_CAPACITY ? panel->count : LOG_CAPACITY;
}

static const LogLine *line_of_age(const LogPanel *panel, size_t age) {
    return &panel->lines[(panel->count - 1 - age) % LOG_CAPACITY];
}

static void take_back_line(LogPanel *panel) {
    panel->count--;
    panel->fresh -= panel->fresh > 0;
}

static void add_line(LogPanel *panel, LogLine line, bool is_fresh) {
    if (panel->count > 0 && log_line_implies(line_of_age(panel, 0), &line)) {
        take_back_line(panel);
    } else if (panel->count > 0 && log_line_repeats(line_of_age(panel, 0), &line)) {
        line.times += line_of_age(panel, 0)->times;
        take_back_line(panel);
    }
    panel->lines[panel->count++ % LOG_CAPACITY] = line;
    panel->fresh += is_fresh;
}

void log_panel_begin_press(LogPanel *panel) {
    panel->is_gathering = true;
    panel->fresh = 0;
}

void log_panel_update(LogPanel *panel, const ReceivedReply *reply) {
    panel->is_gathering &= panel->count > 0;
    panel->fresh = panel->is_gathering ? panel->fresh : 0;
    panel->turn = reply->view.turn;
    for (size_t i = 0; i < reply->event_count; i++) {
        const LogEntry *entry = &reply->events[i];
        add_line(panel, log_line_of(ruleset_find(reply->view.rules), entry),
                 panel->is_gathering || entry->event.turn == reply->view.turn);
    }
    log_panel_notify(panel, "");
}

void log_panel_add(LogPanel *panel, Tone tone, Words words) {
    LogLine line = {.entry.event.tone = tone, .brief = words, .times = 1};
    memcpy(line.entry.text, words.text, sizeof line.entry.text);
    add_line(panel, line, true);
}

void log_panel_notify(LogPanel *panel, const char *notice) {
    snprintf(panel->notice, sizeof panel->notice, "%s", notice);
    panel->scroll = 0;
}

static int whole_damage(const Event *event) {
    return event->damage + event->excess;
}

static Color color_of(const Event *event) {
    static const Color colors[TONE_COUNT] = {
        [TONE_NORMAL] = COLOR_TEXT, [TONE_DANGER] = COLOR_DANGER, [TONE_HEAL] = COLOR_HEALTH,
        [TONE_MAGIC] = COLOR_MAGIC, [TONE_LOOT] = COLOR_LOOT,
    };
    if (whole_damage(event) > 0 || event->type == EVENT_SLAIN) {
        return event->target.role == ROLE_HERO ? COLOR_DANGER : COLOR_STRIKE;
    }
    return event->roll.outcome == OUTCOME_MISS ? COLOR_LABEL : colors[event->tone];
}

/* With no colour, the hero's wounds are told from a monster's by their reversed numbers. */
static Style style_of_damage(const Event *event, Look look) {
    if (event->target.role != ROLE_HERO) {
        return bold(COLOR_STRIKE);
    }
    return look.colorless ? reversed(COLOR_DAMAGE) : bold(COLOR_DAMAGE);
}

/* Where the text says "9 damage", "9 fire damage" or, after "for", "9". NULL if it does not. */
static const char *find_damage(const char *text, int damage, size_t *length) {
    char number[16];
    size_t digits = (size_t)snprintf(number, sizeof number, " %d", damage) - 1;
    const char *word = strstr(text, " damage");
    const char *start = NULL;
    for (const char *at = text;
         damage > 0 && (at = strstr(at, number)) != NULL && (word == NULL || at < word); at++) {
        start = at + 1;
    }
    if (start != NULL) {
        *length = word != NULL ? (size_t)(word - start) + strlen(" damage") : digits;
        *length += start[*length] == '.' || start[*length] == ',';
    }
    return start;
}

static void write_words(Pen *pen, const Event *event, const char *text) {
    Style style = ink(color_of(event));
    size_t length = 0;
    const char *damage = find_damage(text, whole_damage(event), &length);
    if (damage != NULL) {
        pen_flow(pen, style, text, (size_t)(damage - text));
        if (pen->x + (int)length > pen->canvas.width) {
            pen_newline(pen);
        }
        pen_flow(pen, style_of_damage(event, pen->canvas.look), damage, length);
        text = damage + length;
    }
    pen_flow(pen, style, text, strlen(text));
}

/* If it is too long for a row, the roll begins the next. */
static void write_in_full(Pen *pen, const LogEntry *entry) {
    const char *roll = strstr(entry->text, " Roll: ");
    if (roll == NULL || text_width(pen->canvas, entry->text) <= pen->canvas.width) {
        write_words(pen, &entry->event, entry->text);
        return;
    }
    pen_flow(pen, ink(color_of(&entry->event)), entry->text, (size_t)(roll - entry->text));
    pen_newline(pen);
    pen->x = INDENT;
    write_words(pen, &entry->event, roll + 1);
}

static bool fits_beside(const Pen *pen, const char *text) {
    return pen->x + 1 + text_width(pen->canvas, text) <= pen->canvas.width;
}

static void write_in_brief(Pen *pen, const LogLine *line) {
    write_words(pen, &line->entry.event, line->brief.text);
    if (line->times > 1) {
        char times[16];
        int length = snprintf(times, sizeof times, " x%d", line->times);
        pen_flow(pen, bold(COLOR_BRIGHT), times, (size_t)length);
    }
    if (line->entry.event.roll.die != 0) {
        Words roll = log_line_roll(line, !fits_beside(pen, log_line_roll(line, false).text));
        if (!fits_beside(pen, roll.text)) {
            pen_newline(pen);
        }
        pen_right(pen, ink(COLOR_LABEL), "%s", roll.text);
    }
}

/* The hero's latest swing and a room just entered are worth two rows. */
static bool is_told_in_full(const LogPanel *panel, size_t age, Canvas text) {
    const LogLine *line = line_of_age(panel, age);
    const Event *event = &line->entry.event;
    bool fits = text_width(text, line->entry.text) <= text.width;
    if (event->type == EVENT_ROOM) {
        return fits || age < panel->fresh;
    }
    return line->times == 1 && ((fits && text.width >= WIDE) ||
                                (event_is_weapon_attack(event) && event->turn == panel->turn));
}

static void write_line(Pen *pen, const LogPanel *panel, size_t age) {
    if (is_told_in_full(panel, age, pen->canvas)) {
        write_in_full(pen, &line_of_age(panel, age)->entry);
    } else {
        write_in_brief(pen, line_of_age(panel, age));
    }
    pen_newline(pen);
}

static int line_height(const LogPanel *panel, size_t age, Canvas text) {
    Pen measure = pen_at((Canvas){.width = text.width, .look = text.look}, 0, 0);
    write_line(&measure, panel, age);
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

int log_panel_height(const LogPanel *panel, size_t age, Rect size) {
    return line_height(panel, age, (Canvas){.width = text_area(size).width});
}

void log_panel_scroll(LogPanel *panel, int rows, Rect size) {
    int total = notice_height((Canvas){.width = text_area(size).width}, panel->notice);
    for (size_t age = 0; age < kept(panel); age++) {
        total += log_panel_height(panel, age, size);
    }
    panel->scroll = clamp(panel->scroll + rows, 0, total - size.height);
}

void log_panel_draw(const LogPanel *panel, Canvas canvas) {
    Canvas text = canvas_part(canvas, text_area(canvas_bounds(canvas)));
    int top = canvas.height + panel->scroll - notice_height(text, panel->notice);
    Pen pen = pen_at(text, 0, top);
    pen_paragraph(&pen, bold(COLOR_WARNING), "%s", panel->notice);
    for (size_t age = 0; age < kept(panel) && top > 0; age++) {
        int height = line_height(panel, age, text);
        top -= height;
        pen = pen_at(text, 0, top);
        write_line(&pen, panel, age);
        if (age < panel->fresh) {
            canvas_fill(canvas, (Rect){0, top, GUTTER, height}, U'▌', ink(COLOR_DIM));
        }
    }
}
