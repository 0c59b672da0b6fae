/* How each theme's walls and floors are built and coloured. */
#pragma once

#include <twelvedeep/kinds.h>

#include "client/scene/hue.h"

enum { RAMP_LENGTH = 12 };

/* A floor or a ceiling. Its slabs are grey, so that whatever lies on them shows. */
typedef struct Paving {
    double brightness; /* from 0 to 1 */
    Color seam;
} Paving;

typedef struct Masonry {
    Color wall[RAMP_LENGTH]; /* from darkness to full light */
    Color glow;              /* of the wall around a torch */
    Paving floor, ceiling;
    int courses, stones; /* in a door's height and a tile's width */
    bool is_rough;       /* boulders, not blocks */
    Hue flame;
} Masonry;

const Masonry *masonry_of(Theme theme);

/* `light` is 1 for a near wall that faces the hero. */
Color masonry_wall_color(const Masonry *masonry, double light);
Color masonry_slab_color(const Paving *paving, double light);

/* A share of a stone's light, or less if that is needed for the joint to show beside it. */
double masonry_joint_light(const Masonry *masonry, double light, double share);

/* A number that is the same all over one stone. `along` and `up` are as in a Spot. */
uint32_t masonry_stone(const Masonry *masonry, uint32_t wall, double along, double up);

/* Scrambles two numbers into one. */
uint32_t masonry_mix(uint32_t seed, int value);
