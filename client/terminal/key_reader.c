#include "client/terminal/key_reader.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/utf8.h"
#include "client/draw/numbers.h"

enum { LONGEST_CHARACTER = 4 };

/* Each sequence without its first two bytes, which are Escape and either [ or O. */
static Key key_of_sequence(const char *rest, size_t length) {
    static const struct {
        const char *rest;
        Key key;
    } sequences[] = {
        {"A", KEY_UP},
        {"B", KEY_DOWN},
        {"C", KEY_RIGHT},
        {"D", KEY_LEFT},
        {"1;2A", KEY_UP},
        {"1;2B", KEY_DOWN},
        {"Z", KEY_BACK_TAB},
        {"M", KEY_ENTER},
        {"1;2C", KEY_SHIFT_RIGHT},
        {"1;2D", KEY_SHIFT_LEFT},
        {"5~", KEY_PAGE_UP},
        {"6~", KEY_PAGE_DOWN},
        {"H", KEY_HOME},
        {"1~", KEY_HOME},
        {"7~", KEY_HOME},
        {"F", KEY_END},
        {"4~", KEY_END},
        {"8~", KEY_END},
    };
    for (int i = 0; i < LENGTH(sequences); i++) {
        if (strlen(sequences[i].rest) == length && memcmp(sequences[i].rest, rest, length) == 0) {
            return sequences[i].key;
        }
    }
    return KEY_NONE;
}

/* Only a press of the left button and the wheel count. Cells are counted from 1. */
static Key key_of_mouse(long button, long column, long line) {
    enum { LEFT = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        return button == WHEEL_UP ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
    }
    bool is_cell =
        column >= 1 && column <= CLICK_MOST_COLUMNS && line >= 1 && line <= CLICK_MOST_COLUMNS;
    return button == LEFT && is_cell
               ? key_of_click(CLICK_CELL, (int)((line - 1) * CLICK_MOST_COLUMNS + column - 1))
               : KEY_NONE;
}

/* "<BUTTON;COLUMN;LINE", and then M for a press. */
static Key key_of_report(char *report) {
    long numbers[3] = {0};
    for (int i = 0; i < LENGTH(numbers) && *report == (i == 0 ? '<' : ';'); i++) {
        numbers[i] = strtol(report + 1, &report, 10);
    }
    return *report == 'M' ? key_of_mouse(numbers[0], numbers[1], numbers[2]) : KEY_NONE;
}

static void hold(KeyReader *reader, char byte) {
    if (reader->length < sizeof reader->bytes - 1) {
        reader->bytes[reader->length++] = byte;
    }
}

static Key begin(KeyReader *reader, char byte) {
    reader->length = 0;
    reader->escape_was_given = false;
    if (byte == KEY_ESCAPE || (byte & 0xC0) == 0xC0) {
        hold(reader, byte);
        return KEY_NONE;
    }
    return byte == '\n'    ? KEY_ENTER
           : byte == '\b'  ? KEY_BACKSPACE
           : (byte & 0x80) ? KEY_NONE
                           : (Key)byte;
}

static Key continue_character(KeyReader *reader, char byte) {
    if ((byte & 0xC0) != 0x80 || reader->length == LONGEST_CHARACTER) {
        return begin(reader, byte);
    }
    hold(reader, byte);
    uint32_t character = 0;
    if (utf8_decode(reader->bytes, reader->length, &character) == 0) {
        return KEY_NONE;
    }
    reader->length = 0;
    return character;
}

/* A letter hard on the heels of Escape is Alt and that letter, which is taken as Escape alone. */
static Key follow_escape(KeyReader *reader, char byte) {
    if (byte == '[' || byte == 'O') {
        hold(reader, byte);
        return KEY_NONE;
    }
    if (reader->escape_was_given) {
        return begin(reader, byte);
    }
    reader->length = byte == KEY_ESCAPE;
    return byte == KEY_INTERRUPT ? KEY_INTERRUPT : KEY_ESCAPE;
}

/* An older terminal reports the mouse as Escape, [, M and three bytes, which may be letters. */
static bool is_old_report(const KeyReader *reader) {
    return reader->length >= 3 && memcmp(reader->bytes, "\033[M", 3) == 0;
}

static Key continue_old_report(KeyReader *reader, char byte) {
    enum { REPORT_LENGTH = 6 };
    hold(reader, byte);
    if (reader->length < REPORT_LENGTH) {
        return KEY_NONE;
    }
    reader->length = 0;
    const uint8_t *numbers = (const uint8_t *)reader->bytes + 3;
    return key_of_mouse(numbers[0] - ' ', numbers[1] - ' ', numbers[2] - ' ');
}

static Key continue_sequence(KeyReader *reader, char byte) {
    if (is_old_report(reader)) {
        return continue_old_report(reader, byte);
    }
    if (byte < ' ' || byte > '~') {
        return begin(reader, byte);
    }
    hold(reader, byte);
    /* The Linux console's function keys go on after a second bracket. */
    if (byte < '@' || byte == '[' || is_old_report(reader)) {
        return KEY_NONE;
    }
    size_t length = reader->length;
    reader->length = 0;
    reader->bytes[length] = '\0';
    return reader->bytes[2] == '<' ? key_of_report(reader->bytes + 2)
                                   : key_of_sequence(reader->bytes + 2, length - 2);
}

Key key_reader_feed(KeyReader *reader, char byte, int64_t now) {
    bool is_stale = now - reader->last_byte_at > SEQUENCE_WAIT_MS;
    reader->last_byte_at = now;
    if (reader->length == 0 || is_stale) {
        return begin(reader, byte);
    }
    if (reader->bytes[0] != KEY_ESCAPE) {
        return continue_character(reader, byte);
    }
    return reader->length == 1 ? follow_escape(reader, byte) : continue_sequence(reader, byte);
}

bool key_reader_is_waiting(const KeyReader *reader) {
    if (reader->length == 0 || reader->bytes[0] != KEY_ESCAPE) {
        return false;
    }
    return reader->length == 1 ? !reader->escape_was_given
                               : reader->length == 2 && reader->bytes[1] == 'O';
}

Key key_reader_expire(KeyReader *reader, int64_t now) {
    if (!key_reader_is_waiting(reader) || now - reader->last_byte_at < ESCAPE_WAIT_MS) {
        return KEY_NONE;
    }
    if (reader->escape_was_given) {
        reader->length = 0;
        return 'O';
    }
    reader->escape_was_given = true;
    return KEY_ESCAPE;
}
