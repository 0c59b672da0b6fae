#include "client/draw/pen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/base/utf8.h"
#include "client/draw/numbers.h"

enum { TEXT_SIZE = 1024 };

/* Declares `text`, and formats the calling function's arguments into it. */
#define FORMAT_INTO(text, format)                     \
    char text[TEXT_SIZE];                             \
    va_list arguments;                                \
    va_start(arguments, format);                      \
    vsnprintf(text, sizeof(text), format, arguments); \
    va_end(arguments)

static uint32_t next_glyph(const char **text, const char *end) {
    uint32_t glyph = 0;
    size_t size = utf8_decode(*text, (size_t)(end - *text), &glyph);
    *text += size > 0 ? size : 1;
    return size > 0 ? glyph : '?';
}

static int span_width(Canvas canvas, const char *text, const char *end) {
    int width = 0;
    while (text < end) {
        width += canvas_glyph_width(canvas, next_glyph(&text, end));
    }
    return width;
}

int text_width(Canvas canvas, const char *text) {
    return span_width(canvas, text, strchr(text, '\0'));
}

void pen_put(Pen *pen, uint32_t glyph, Style style) {
    pen->x += canvas_put(pen->canvas, pen->x, pen->y, glyph, style);
}

void pen_repeat(Pen *pen, uint32_t glyph, Style style, int count) {
    for (int i = 0; i < count; i++) {
        pen_put(pen, glyph, style);
    }
}

/* Writes up to `stop`, and returns it. */
static const char *write_span(Pen *pen, Style style, const char *text, const char *stop) {
    while (text < stop) {
        pen_put(pen, next_glyph(&text, stop), style);
    }
    return stop;
}

static void write_text(Pen *pen, Style style, const char *text) {
    write_span(pen, style, text, strchr(text, '\0'));
}

void pen_write(Pen *pen, Style style, const char *format, ...) {
    FORMAT_INTO(text, format);
    write_text(pen, style, text);
}

void pen_field(Pen *pen, Style style, int width, const char *text) {
    int stop = pen->x + width;
    bool is_cut = text_width(pen->canvas, text) > width;
    for (const char *end = strchr(text, '\0'); text < end;) {
        uint32_t glyph = next_glyph(&text, end);
        if (is_cut && pen->x + canvas_glyph_width(pen->canvas, glyph) >= stop) {
            pen_repeat(pen, U'…', style, width > 0);
            break;
        }
        pen_put(pen, glyph, style);
    }
    pen_repeat(pen, ' ', style, stop - pen->x);
}

void pen_center(Pen *pen, Style style, const char *format, ...) {
    FORMAT_INTO(text, format);
    pen->x = greatest((pen->canvas.width - text_width(pen->canvas, text)) / 2, 0);
    write_text(pen, style, text);
    pen_newline(pen);
}

void pen_right(Pen *pen, Style style, const char *format, ...) {
    FORMAT_INTO(text, format);
    pen->x = pen->canvas.width - text_width(pen->canvas, text);
    write_text(pen, style, text);
}

/* A word that is wider than a line is broken. */
static void flow_word(Pen *pen, Style style, const char *word, const char *end) {
    if (pen->x > 0 && pen->x + span_width(pen->canvas, word, end) > pen->canvas.width) {
        pen_newline(pen);
    }
    while (word < end) {
        uint32_t glyph = next_glyph(&word, end);
        if (pen->x > 0 && pen->x + canvas_glyph_width(pen->canvas, glyph) > pen->canvas.width) {
            pen_newline(pen);
        }
        pen_put(pen, glyph, style);
    }
}

void pen_flow(Pen *pen, Style style, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        const char *space = memchr(text, ' ', (size_t)(end - text));
        if (space == text) {
            pen_put(pen, ' ', style);
            text++;
        } else {
            const char *word_end = space != NULL ? space : end;
            flow_word(pen, style, text, word_end);
            text = word_end;
        }
    }
}

void pen_paragraph(Pen *pen, Style style, const char *format, ...) {
    FORMAT_INTO(text, format);
    pen_flow(pen, style, text, strlen(text));
    pen_newline(pen);
}

/* The character that such a key types, or 0 for a name that stands for several. */
static uint32_t key_named(const char *name, size_t length) {
    static const struct {
        const char *name;
        uint32_t key;
    } names[] = {{"Enter", '\r'}, {"Esc", '\033'}, {"Space", ' '}, {"Tab", '\t'}};
    for (int i = 0; i < LENGTH(names); i++) {
        if (strlen(names[i].name) == length && memcmp(names[i].name, name, length) == 0) {
            return names[i].key;
        }
    }
    return length == 1 ? (uint32_t)name[0] : 0;
}

/* Where the words that go with a key end: at two spaces in a row, or at the next key. */
static const char *end_of_label(const char *text) {
    const char *end = text;
    for (text += strspn(text, " "); strcspn(text, " `") > 0; text = end + (*end == ' ')) {
        end = text + strcspn(text, " `");
    }
    return end;
}

void pen_keys(Pen *pen, const char *hint) {
    while (*(hint = write_span(pen, ink(COLOR_LABEL), hint, hint + strcspn(hint, "`"))) == '`') {
        const char *name = hint + 1;
        size_t length = strcspn(name, "`");
        int left = pen->x;
        hint = write_span(pen, bold(COLOR_KEY), name, name + length) + (name[length] == '`');
        hint = write_span(pen, ink(COLOR_LABEL), hint, end_of_label(hint));
        canvas_link(pen->canvas, (Rect){left, pen->y, pen->x - left, 1}, key_named(name, length));
    }
}

int keys_width(Canvas canvas, const char *hint) {
    Pen measure = pen_at(canvas, 0, -1);
    pen_keys(&measure, hint);
    return measure.x;
}

void pen_keys_centered(Pen *pen, const char *hint) {
    pen->x = greatest((pen->canvas.width - keys_width(pen->canvas, hint)) / 2, 0);
    pen_keys(pen, hint);
    pen_newline(pen);
}

void pen_pips(Pen *pen, Color color, int left, int most) {
    pen_repeat(pen, U'●', ink(color), least(left, most));
    pen_repeat(pen, U'○', ink(COLOR_DIM), most - left);
}
