/* Colours, and what each one means. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An index into xterm's 256 colours. 0 is the terminal's own colour. */
typedef uint8_t Color;

enum {
    COLOR_BLACK = 16,
    COLOR_BRIGHT = 231,
    COLOR_TEXT = 253,
    COLOR_LABEL = 246,
    COLOR_DIM = 241,
    COLOR_FAINT = 237,
    COLOR_DAMAGE = 196,
    COLOR_DANGER = 203,
    COLOR_LOST = 88,
    COLOR_STRIKE = 86, /* harm to a monster */
    COLOR_HEALTH = 77,
    COLOR_MAGIC = 75,
    COLOR_LOOT = 220,
    COLOR_WARNING = 214,
    COLOR_KEY = 180,
    COLOR_WAY = 87,     /* stairs */
    COLOR_CHOICE = 177, /* talents and set pieces */
};

typedef struct Style {
    Color ink, paper; /* with no paper, it is black */
    bool bold, reverse;
} Style;

static inline Style ink(Color color) {
    return (Style){.ink = color};
}

static inline Style bold(Color color) {
    return (Style){.ink = color, .bold = true};
}

/* Stands out even with no colour. */
static inline Style reversed(Color color) {
    return (Style){.ink = color, .reverse = true};
}
