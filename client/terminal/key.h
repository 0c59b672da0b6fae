/* A key press: a Unicode character, or one of these. */
#pragma once

#include <stdint.h>

typedef uint32_t Key;
enum {
    KEY_NONE = 0,
    KEY_INTERRUPT = 0x03, /* Ctrl-C */
    KEY_TAB = '\t',
    KEY_REDRAW = 0x0C, /* Ctrl-L */
    KEY_ENTER = '\r',
    KEY_ERASE_LINE = 0x15, /* Ctrl-U */
    KEY_SUSPEND = 0x1A,    /* Ctrl-Z */
    KEY_ESCAPE = 0x1B,
    KEY_BACKSPACE = 0x7F,
    KEY_UP = 0x110000,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_SHIFT_RIGHT,
    KEY_SHIFT_LEFT,
    KEY_BACK_TAB,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_RESIZE,
};

/* Letters mean the same in either case. */
static inline Key key_fold(Key key) {
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

/* -1 for Up or W, 1 for Down or S, and otherwise 0. */
static inline int key_down(Key key) {
    return (key == KEY_DOWN || key == 's') - (key == KEY_UP || key == 'w');
}

/* -1 for Left or A, 1 for Right or D, and otherwise 0. */
static inline int key_right(Key key) {
    return (key == KEY_RIGHT || key == 'd') - (key == KEY_LEFT || key == 'a');
}
