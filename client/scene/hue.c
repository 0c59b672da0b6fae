#include "client/scene/hue.h"

#include "client/draw/numbers.h"

Color hue_color(Hue hue, int shade) {
    static const Color ramps[HUE_COUNT][SHADE_BRIGHTEST + 1] = {
        [HUE_GREY] = {234, 237, 240, 244, 248, 252}, [HUE_STEEL] = {235, 239, 243, 248, 152, 195},
        [HUE_BONE] = {236, 240, 144, 187, 230, 231}, [HUE_WOOD] = {233, 52, 94, 130, 172, 179},
        [HUE_FUR] = {234, 238, 95, 137, 180, 223},   [HUE_FLESH] = {52, 95, 131, 174, 217, 224},
        [HUE_RED] = {233, 52, 88, 124, 160, 196},    [HUE_FIRE] = {52, 124, 166, 208, 214, 227},
        [HUE_GOLD] = {58, 94, 136, 178, 220, 228},   [HUE_OLIVE] = {234, 58, 64, 106, 149, 192},
        [HUE_GREEN] = {233, 22, 28, 70, 113, 119},   [HUE_TEAL] = {233, 23, 30, 37, 80, 123},
        [HUE_BLUE] = {17, 18, 25, 32, 75, 117},      [HUE_PURPLE] = {233, 53, 90, 127, 170, 213},
        [HUE_PALE] = {236, 60, 103, 146, 189, 231},  [HUE_SHADOW] = {16, 235, 238, 240, 242, 246},
    };
    return ramps[hue][clamp(shade, SHADE_DARKEST, SHADE_BRIGHTEST)];
}
