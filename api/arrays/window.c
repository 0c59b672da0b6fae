#include "api/arrays/window.h"

#include <endian.h>
#include <stddef.h>
#include <string.h>

#include <twelvedeep/ruleset.h>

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

/* Sight is 15 tiles across, so a row of cells is one vector, with a last lane that is unlit. With
 * no branch on what is seen, this is as quick for each of many games as for one. */
typedef uint8_t Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
_Static_assert(SIGHT_RANGE == 7, "what is ahead fits a byte, and what is across a vector");

/* The tiles in sight in one row of the map, with column `x` as bit SIGHT_RANGE. */
static unsigned sight_in_row(const KnownMap *map, int x, int y) {
    uint64_t row = map->visible.rows[(unsigned)y % MAP_HEIGHT];
    return (unsigned)(row << SIGHT_RANGE >> x) & -(unsigned)((unsigned)y < MAP_HEIGHT);
}

static inline void put_cells(uint8_t *cells, Lanes bits) {
    Lanes lit = (Lanes)(bits != 0) & 1;
    memcpy(cells, &lit, sizeof lit);
}

static inline uint64_t repeat_byte(unsigned bits) {
    return (bits & UINT8_MAX) * UINT64_C(0x0101010101010101);
}

/* For a hero who faces north or south, a row of cells is a row of the map. */
static inline void fill_from_rows(uint8_t *cells, int size, const KnownMap *map, Point at,
                                  bool is_south) {
    static const Lanes eastwards = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64};
    static const Lanes westwards = {128, 64, 32, 16, 8, 4, 2, 1, 128, 64, 32, 16, 8, 4, 2};
#pragma GCC unroll 8
    for (int ahead = SIGHT_RANGE; ahead >= 0; ahead--, cells += size) {
        unsigned seen = sight_in_row(map, at.x, is_south ? at.y + ahead : at.y - ahead);
        Halves bytes = is_south ? (Halves){repeat_byte(seen >> 7), repeat_byte(seen << 1)}
                                : (Halves){repeat_byte(seen), repeat_byte(seen >> 8)};
        put_cells(cells, (Lanes)bytes & (is_south ? westwards : eastwards));
    }
}

/* Otherwise it is a column, and each lane holds what is ahead in one row of the map. */
static inline void fill_from_columns(uint8_t *cells, int size, const KnownMap *map, Point at,
                                     bool is_east) {
    uint64_t halves[2] = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane <= 2 * SIGHT_RANGE; lane++) {
        int right = lane - SIGHT_RANGE;
        unsigned seen = sight_in_row(map, at.x, is_east ? at.y + right : at.y - right);
        halves[lane / 8] |= (uint64_t)(uint8_t)(is_east ? seen >> SIGHT_RANGE : seen)
                            << lane % 8 * 8;
    }
    Lanes rows = (Lanes)(Halves){htole64(halves[0]), htole64(halves[1])};
#pragma GCC unroll 8
    for (int ahead = SIGHT_RANGE; ahead >= 0; ahead--, cells += size) {
        put_cells(cells, rows & (uint8_t)(1 << (is_east ? ahead : SIGHT_RANGE - ahead)));
    }
}

void window_fill_visible(uint8_t *restrict cells, int radius, const View *view) {
    int size = 2 * radius + 1;
    uint8_t *corner = cells + (ptrdiff_t)(radius - SIGHT_RANGE) * (size + 1);
    Point at = view->hero.at;
    switch (view->hero.facing) {
    case NORTH:
        fill_from_rows(corner, size, &view->map, at, false);
        break;
    case SOUTH:
        fill_from_rows(corner, size, &view->map, at, true);
        break;
    case EAST:
        fill_from_columns(corner, size, &view->map, at, true);
        break;
    default:
        fill_from_columns(corner, size, &view->map, at, false);
    }
    /* Behind, the hero sees the three tiles at hand and no others. */
    memset(cells + (ptrdiff_t)(radius + 1) * size + radius - 1, 1, 3);
}
