/* Where the four panels go. Each rectangle includes its border, which neighbours share. */
#pragma once

#include "client/draw/canvas.h"
#include "client/draw/numbers.h"

enum { LEAST_WIDTH = 100, LEAST_HEIGHT = 30 };

typedef struct Layout {
    Rect viewport, stats, map, log;
    Rect upper; /* the viewport and the stats together */
} Layout;

static inline bool layout_fits(int width, int height) {
    return width >= LEAST_WIDTH && height >= LEAST_HEIGHT;
}

static inline Layout layout_for(int width, int height) {
    int lower = least(height * 3 / 10, 18) + 2;
    int upper = height - lower + 1;
    int stats = clamp(width / 3 + 3, 39, 47);
    int map = width / 6 * 2 + 2;
    return (Layout){
        .viewport = {0, 0, width - stats + 1, upper},
        .stats = {width - stats, 0, stats, upper},
        .map = {0, upper - 1, map, lower},
        .log = {map - 1, upper - 1, width - map + 1, lower},
        .upper = {0, 0, width, upper},
    };
}
