/* Ramps of colour from shadow to highlight. The 256 colours have too few dark tints for shading by
 * arithmetic, so each ramp is chosen. */
#pragma once

#include "client/draw/style.h"

typedef uint8_t Hue;
enum {
    HUE_GREY,
    HUE_STEEL,
    HUE_BONE,
    HUE_WOOD,
    HUE_FUR,
    HUE_FLESH,
    HUE_RED,
    HUE_FIRE,
    HUE_GOLD,
    HUE_OLIVE,
    HUE_GREEN,
    HUE_TEAL,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_PALE,
    HUE_SHADOW,
    HUE_COUNT
};

enum { SHADE_DARKEST = 0, SHADE_PLAIN = 3, SHADE_BRIGHTEST = 5 };

/* A shade out of range is taken as the nearest. */
Color hue_color(Hue hue, int shade);
