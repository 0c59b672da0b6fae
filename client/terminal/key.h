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
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
};

/* A click comes from the terminal as a cell. The model turns that into the key that is linked to
 * the cell, which is often one of the other three: a row's index, a tile's, or a monster's id. */
typedef enum Click { CLICK_CELL = 1, CLICK_ROW, CLICK_TILE, CLICK_MONSTER } Click;
enum { CLICK_SHIFT = 24, CLICK_MOST_COLUMNS = 1 << CLICK_SHIFT / 2 };

static inline Key key_of_click(Click click, int number) {
    return (Key)click << CLICK_SHIFT | (Key)number;
}

/* The number of such a click, or -1 for any other key. */
static inline int key_clicked(Key key, Click click) {
    return key >> CLICK_SHIFT == click ? (int)(key & ((1U << CLICK_SHIFT) - 1)) : -1;
}

/* A click on a row moves the cursor there. On the cursor's own row it is Enter. */
static inline Key key_follow_click(Key key, int *cursor) {
    int row = key_clicked(key, CLICK_ROW);
    if (row < 0 || row == *cursor) {
        return row < 0 ? key : KEY_ENTER;
    }
    *cursor = row;
    return KEY_NONE;
}

/* Letters mean the same in either case. */
static inline Key key_fold(Key key) {
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

/* -1 for Up or W, 1 for Down or S, likewise for the wheel, and otherwise 0. */
static inline int key_down(Key key) {
    return (key == KEY_DOWN || key == 's' || key == KEY_WHEEL_DOWN) -
           (key == KEY_UP || key == 'w' || key == KEY_WHEEL_UP);
}

/* -1 for Left or A, 1 for Right or D, and otherwise 0. */
static inline int key_right(Key key) {
    return (key == KEY_RIGHT || key == 'd') - (key == KEY_LEFT || key == 'a');
}
