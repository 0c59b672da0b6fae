#include "client/scene/masonry.h"

#include "client/draw/numbers.h"

/* A ramp keeps to greys and one family of tints, since neighbours among the 256 colours often
 * differ in hue. Nothing here is red, which is for threats. */
static const Masonry THEMES[THEME_COUNT] = {
    /* Sandstone, under timber beams. */
    [THEME_CELLARS] = {.wall = {233, 235, 237, 238, 94, 94, 137, 137, 137, 180, 180, 180},
                       .glow = 222,
                       .floor = {0.72, 101},
                       .ceiling = {0.3, 94},
                       .courses = 4,
                       .stones = 2,
                       .flame = HUE_FIRE},
    /* Wet rock, with moss in the cracks. */
    [THEME_CAVERNS] = {.wall = {233, 234, 235, 236, 23, 23, 23, 23, 66, 66, 66, 109},
                       .glow = 108,
                       .floor = {0.5, 22},
                       .ceiling = {0.2, 23},
                       .courses = 3,
                       .stones = 3,
                       .is_rough = true,
                       .flame = HUE_GOLD},
    /* Slate, in a cold light. */
    [THEME_CRYPTS] = {.wall = {233, 235, 236, 238, 60, 60, 60, 60, 103, 103, 103, 146},
                      .glow = 110,
                      .floor = {0.62, 24},
                      .ceiling = {0.24, 17},
                      .courses = 3,
                      .stones = 2,
                      .flame = HUE_TEAL},
    /* Porphyry, and black marble set in gold. */
    [THEME_SANCTUM] = {.wall = {232, 233, 234, 235, 53, 53, 53, 53, 96, 96, 96, 139},
                       .glow = 182,
                       .floor = {0.36, 94},
                       .ceiling = {0.14, 53},
                       .courses = 2,
                       .stones = 2,
                       .flame = HUE_GREEN},
};

const Masonry *masonry_of(Theme theme) {
    return &THEMES[theme != THEME_NONE ? theme : THEME_CELLARS];
}

static int ramp_step(double light) {
    return clamp(round_down(light * (RAMP_LENGTH - 1)), 0, RAMP_LENGTH - 1);
}

Color masonry_wall_color(const Masonry *masonry, double light) {
    return masonry->wall[ramp_step(light)];
}

double masonry_joint_light(const Masonry *masonry, double light, double share) {
    int step = ramp_step(light * share);
    while (step > 0 && masonry->wall[step] == masonry_wall_color(masonry, light)) {
        step--;
    }
    return (step + 0.5) / (RAMP_LENGTH - 1);
}

Color masonry_slab_color(const Paving *paving, double light) {
    enum { DARKEST_GREY = 232 };
    return (Color)(DARKEST_GREY + ramp_step(light * paving->brightness));
}

uint32_t masonry_mix(uint32_t seed, int value) {
    uint32_t bits = (seed ^ (uint32_t)value) * 0x9E3779B1U + 0x7F4A7C15U;
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6BU;
    return bits ^ (bits >> 13);
}

/* Each boulder has a centre somewhere in its square of a grid, and owns what is nearest to it. */
static uint32_t nearest_boulder(uint32_t wall, double x, double y) {
    uint32_t nearest = 0;
    double shortest = 100;
    for (int row = round_down(y) - 1; row <= round_down(y) + 1; row++) {
        for (int column = round_down(x) - 1; column <= round_down(x) + 1; column++) {
            uint32_t boulder = masonry_mix(masonry_mix(wall, row), column);
            double across = column + (boulder >> 8 & 0xFF) / 255.0 - x;
            double up = row + (boulder >> 16 & 0xFF) / 255.0 - y;
            if (across * across + up * up < shortest) {
                shortest = across * across + up * up;
                nearest = boulder;
            }
        }
    }
    return nearest;
}

uint32_t masonry_stone(const Masonry *masonry, uint32_t wall, double along, double up) {
    if (masonry->is_rough) {
        return nearest_boulder(wall, along * masonry->stones, up * masonry->courses);
    }
    int course = round_down(up * masonry->courses);
    int stone = round_down(along * masonry->stones + (course % 2) / 2.0);
    return masonry_mix(masonry_mix(wall, course), stone);
}
