#include "knowledge/terrain.h"

#include <string.h>

#include <twelvedeep/route.h>

#include "base/numbers.h"

enum { RUN_LENGTH = 16 };
_Static_assert(MAP_WIDTH % RUN_LENGTH == 0, "a row is a whole number of runs");

#define EDGE_COLUMNS (UINT64_C(1) | UINT64_C(1) << (MAP_WIDTH - 1))

/* Tiles that are compared all at once. A comparison gives -1 where it holds, and 0 elsewhere. */
typedef int8_t Run __attribute__((vector_size(RUN_LENGTH)));
typedef Run RunTest(Run tiles);

static inline uint64_t bits_of(Run truths) {
    static const Run weights = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    static const uint64_t sum_of_bytes = UINT64_C(0x0101010101010101);
    uint64_t halves[2];
    truths &= weights;
    memcpy(halves, &truths, sizeof halves);
    return (halves[0] * sum_of_bytes) >> 56 | (halves[1] * sum_of_bytes) >> 56 << 8;
}

static inline uint64_t row_where(const View *view, int y, RunTest *test) {
    uint64_t row = 0;
#pragma GCC unroll 4
    for (int x = 0; x < MAP_WIDTH; x += RUN_LENGTH) {
        Run tiles;
        memcpy(&tiles, &view->map.tiles[y][x], sizeof tiles);
        row |= bits_of(test(tiles)) << x;
    }
    return row;
}

static inline Run is_way(Run tiles) {
    return (tiles == TILE_FLOOR) | (tiles == TILE_OPEN_DOOR) | (tiles == TILE_CLOSED_DOOR) |
           (tiles == TILE_ENTRANCE) | (tiles == TILE_STAIRS);
}

static inline Run is_unknown(Run tiles) {
    return tiles == TILE_UNKNOWN;
}

static inline Run is_possible_way(Run tiles) {
    return is_way(tiles) | is_unknown(tiles) | (tiles == TILE_TRAP);
}

static inline Run is_find(Run tiles) {
    return (tiles == TILE_CLOSED_CHEST) | (tiles == TILE_LOCKED_CHEST) | (tiles == TILE_FOUNTAIN) |
           (tiles == TILE_STAIRS) | (tiles == TILE_SET_PIECE);
}

uint64_t terrain_finds_in_row(const View *view, int y) {
    return row_where(view, y, is_find);
}

int terrain_list(const View *view, Tile symbol, Point *tiles, int most) {
    const Tile *first = (const Tile *)&view->map.tiles;
    Box known = view->map.explored_box;
    int from = known.top * MAP_WIDTH;
    int end = (known.bottom + 1) * MAP_WIDTH;
    int count = 0;
    while (count < most && from < end) {
        const Tile *found = memchr(first + from, symbol, (size_t)(end - from));
        if (found == NULL) {
            break;
        }
        int index = (int)(found - first);
        tiles[count++] = point_at(index % MAP_WIDTH, index / MAP_WIDTH);
        from = index + 1;
    }
    return count;
}

bool terrain_has_straight_way(const View *view, Point from, Point to) {
    while (point_distance(from, to) > 1) {
        Point across = point_at(from.x + (to.x > from.x ? 1 : -1), from.y);
        Point down = point_at(from.x, from.y + (to.y > from.y ? 1 : -1));
        if (from.x != to.x && route_leads_over(view_tile(view, across))) {
            from = across;
        } else if (from.y != to.y && route_leads_over(view_tile(view, down))) {
            from = down;
        } else {
            return false;
        }
    }
    return true;
}

TileSet terrain_ways(const View *view) {
    TileSet ways = {0};
    for (int y = view->map.explored_box.top; y <= view->map.explored_box.bottom; y++) {
        ways.rows[y] = row_where(view, y, is_way);
    }
    return ways;
}

TileSet terrain_possible_ways(const View *view) {
    TileSet ways = {0};
    for (int y = 1; y < MAP_HEIGHT - 1; y++) {
        ways.rows[y] = row_where(view, y, is_possible_way) & ~EDGE_COLUMNS;
    }
    return ways;
}

TileSet terrain_frontier(const View *view) {
    TileSet frontier = {0};
    Box known = view->map.explored_box;
    uint64_t above = WHOLE_ROW;
    uint64_t row = row_where(view, known.top, is_unknown);
    for (int y = known.top; y <= known.bottom; y++) {
        uint64_t below = y < known.bottom ? row_where(view, y + 1, is_unknown) : WHOLE_ROW;
        frontier.rows[y] = (above | below | row << 1 | row >> 1 | EDGE_COLUMNS) & WHOLE_ROW;
        above = row;
        row = below;
    }
    return frontier;
}

/* The unbroken stretches of `ways` that hold a seed. A carry runs east, and doubling runs west. */
static uint64_t spread(uint64_t seeds, uint64_t ways) {
    seeds |= ((ways + seeds) ^ ways) & ways;
#pragma GCC unroll 6
    for (int distance = 1; distance < MAP_WIDTH; distance *= 2) {
        seeds |= seeds >> distance & ways;
        ways &= ways >> distance;
    }
    return seeds;
}

TileSet terrain_reach(const TileSet *ways, Point origin) {
    TileSet reach = {0};
    uint64_t start = UINT64_C(1) << origin.x;
    reach.rows[origin.y] = spread(start, ways->rows[origin.y] | start);
    for (uint64_t grown = UINT64_C(1) << origin.y; grown != 0;) {
        int from = bits_pop(&grown);
        for (int y = from > 0 ? from - 1 : 1; y <= from + 1 && y < MAP_HEIGHT; y += 2) {
            uint64_t seeds = reach.rows[from] & ways->rows[y] & ~reach.rows[y];
            if (seeds != 0) {
                reach.rows[y] |= spread(seeds, ways->rows[y]);
                grown |= UINT64_C(1) << y;
            }
        }
    }
    return reach;
}
