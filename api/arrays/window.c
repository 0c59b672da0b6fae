#include "api/arrays/window.h"

#include <stddef.h>

enum { STRIP_WIDTH = 4 };

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

Frame window_frame(const Hero *hero, int radius) {
    int size = 2 * radius + 1;
    Point at = hero->at;
    Offset one_east = point_offset(point_at(0, 0), hero->facing, point_at(1, 0));
    int east = one_east.right - size * one_east.ahead;
    int south = one_east.ahead + size * one_east.right;
    return (Frame){.tiles = {(int8_t)(at.x - radius), (int8_t)(at.y - radius),
                             (int8_t)(at.x + radius), (int8_t)(at.y + radius)},
                   .origin = size * size / 2 - at.x * east - at.y * south,
                   .east = east,
                   .south = south};
}

/* The part of a box that the window reaches. */
static Box clip(Box box, const Frame *frame) {
    return (Box){.left = (int8_t)larger(box.left, frame->tiles.left),
                 .top = (int8_t)larger(box.top, frame->tiles.top),
                 .right = (int8_t)smaller(box.right, frame->tiles.right),
                 .bottom = (int8_t)smaller(box.bottom, frame->tiles.bottom)};
}

/* It goes in strips of one width, so that the innermost loop unrolls. The last strip may overlap
 * the one before it, or take in unknown tiles, whose index is 0. */
void window_fill_terrain(uint8_t *restrict cells, const Frame *frame, const KnownMap *map,
                         const uint8_t *tile_indices) {
    Box box = clip(map->explored_box, frame);
    int last_strip = smaller(frame->tiles.right, MAP_WIDTH - 1) - (STRIP_WIDTH - 1);
    ptrdiff_t east = frame->east;
    for (int x = box.left; x <= box.right; x += STRIP_WIDTH) {
        int left = smaller(x, last_strip);
        ptrdiff_t cell = frame->origin + left * east + box.top * frame->south;
        for (ptrdiff_t y = box.top; y <= box.bottom; y++, cell += frame->south) {
            const Tile *tiles = &map->tiles[y][left];
#pragma GCC unroll 4
            for (int i = 0; i < STRIP_WIDTH; i++) {
                cells[cell + i * east] = tile_indices[(uint8_t)tiles[i]];
            }
        }
    }
}

void window_fill_visible(uint8_t *restrict cells, const Frame *frame, const KnownMap *map) {
    Box box = clip(map->visible_box, frame);
    uint64_t columns = (UINT64_C(2) << box.right) - (UINT64_C(1) << box.left);
    for (int y = box.top; y <= box.bottom; y++) {
        int row = frame->origin + y * frame->south;
        for (uint64_t rest = map->visible.rows[y] & columns; rest != 0; rest &= rest - 1) {
            cells[(unsigned)(row + __builtin_ctzll(rest) * frame->east)] = 1;
        }
    }
}
