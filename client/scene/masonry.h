/* How each theme's walls and floors are built and coloured. */
#pragma once

#include <twelvedeep/kinds.h>

#include "client/scene/hue.h"

enum { RAMP_LENGTH = 12 };

typedef struct Masonry {
    Color wall[RAMP_LENGTH]; /* from darkness to full light */
    int courses, stones;     /* in a door's height and a tile's width */
    bool is_rough;           /* boulders, not blocks */
    Hue flame;
} Masonry;

const Masonry *masonry_of(Theme theme);

/* `light` is 1 for a near wall that faces the hero. */
Color masonry_wall_color(const Masonry *masonry, double light);
Color masonry_floor_color(double light);

/* A number that is the same all over one stone. `along` and `up` are as in a Spot. */
uint32_t masonry_stone(const Masonry *masonry, uint32_t wall, double along, double up);

/* Scrambles two numbers into one. */
uint32_t masonry_mix(uint32_t seed, int value);
