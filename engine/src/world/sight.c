/* A shadow begins and ends at a slope where two tiles meet: (aside + 1/2) / depth, counted from the
 * nearer axis. To a depth of 7, those slopes and the diagonal cut a quadrant into 48 thin wedges.
 * So its light is one word, with a bit for each wedge, and an opaque tile clears the bits that it
 * covers. */
#include "world/sight.h"

#include "base/grid.h"

/* They are numbered from the x axis to the y axis. */
enum { LAST_WEDGE = 47 };
#define WEDGES(first, last) ((UINT64_C(2) << (last)) - (UINT64_C(1) << (first)))

/* The wedges that a tile has to do with. */
typedef struct Wedges {
    uint64_t span;   /* those that it covers */
    uint64_t centre; /* the one that holds its centre, or the two that meet there */
    uint64_t onward; /* those that it, or a tile farther along x, could cover */
} Wedges;

#define TILE(first, first_at_centre, last_at_centre, last) \
    { WEDGES(first, last), WEDGES(first_at_centre, last_at_centre), WEDGES(0, last) }

typedef struct Row {
    uint64_t wedges;               /* those that meet it within range */
    Wedges tiles[SIGHT_RANGE + 2]; /* by distance along x; empty out of range */
} Row;

/* By distance along y, from the eye's own. The last is empty. */
_Static_assert(SIGHT_RANGE == 7, "these are the wedges of that range");
static const Row QUADRANT[SIGHT_RANGE + 2] = {
    {.wedges = WEDGES(0, LAST_WEDGE),
     .tiles = {{.onward = WEDGES(0, LAST_WEDGE)},
               TILE(0, 0, 0, 11),
               TILE(0, 0, 0, 6),
               TILE(0, 0, 0, 4),
               TILE(0, 0, 0, 3),
               TILE(0, 0, 0, 2),
               TILE(0, 0, 0, 1),
               TILE(0, 0, 0, 0)}},
    {.wedges = WEDGES(1, LAST_WEDGE),
     .tiles = {TILE(36, 47, 47, 47), TILE(12, 23, 24, 35), TILE(7, 11, 12, 16), TILE(5, 8, 8, 11),
               TILE(4, 6, 7, 9), TILE(3, 5, 5, 7), TILE(2, 4, 5, 6), TILE(1, 4, 4, 5)}},
    {.wedges = WEDGES(6, LAST_WEDGE),
     .tiles = {TILE(41, 47, 47, 47), TILE(31, 35, 36, 40), TILE(17, 23, 24, 30),
               TILE(12, 15, 15, 18), TILE(10, 11, 12, 13), TILE(8, 10, 10, 11), TILE(7, 8, 8, 10),
               TILE(6, 7, 7, 8)}},
    {.wedges = WEDGES(11, LAST_WEDGE),
     .tiles = {TILE(43, 47, 47, 47), TILE(36, 39, 39, 42), TILE(29, 32, 32, 35),
               TILE(19, 23, 24, 28), TILE(14, 16, 17, 19), TILE(12, 13, 13, 15),
               TILE(11, 11, 12, 12)}},
    {.wedges = WEDGES(13, LAST_WEDGE),
     .tiles = {TILE(44, 47, 47, 47), TILE(38, 40, 41, 43), TILE(34, 35, 36, 37),
               TILE(28, 30, 31, 33), TILE(20, 23, 24, 27), TILE(16, 18, 18, 20),
               TILE(13, 15, 15, 16)}},
    {.wedges = WEDGES(21, LAST_WEDGE),
     .tiles = {TILE(45, 47, 47, 47), TILE(40, 42, 42, 44), TILE(36, 37, 37, 39),
               TILE(32, 34, 34, 35), TILE(27, 29, 29, 31), TILE(21, 23, 24, 26)}},
    {.wedges = WEDGES(31, LAST_WEDGE),
     .tiles = {TILE(46, 47, 47, 47), TILE(41, 42, 43, 45), TILE(37, 39, 39, 40),
               TILE(35, 35, 36, 36), TILE(31, 32, 32, 34)}},
    {.wedges = WEDGES(39, LAST_WEDGE),
     .tiles = {TILE(47, 47, 47, 47), TILE(42, 43, 43, 46), TILE(39, 40, 40, 41)}},
};

/* The columns and the rows that hold something visible, as bits. */
typedef struct Extent {
    uint64_t columns, rows;
} Extent;

/* An opaque tile is seen if any of it is lit, and a clear one if its centre is. A tile shades only
 * those that are as far or farther along both axes, so row by row is a good order. No branch
 * depends on a wall: among many games, a processor could not foresee it. */
static inline void light_quadrant(const TileSet *opaque, Point eye, bool eastwards, int south,
                                  TileSet *visible, Extent *extent) {
    uint64_t lit = WEDGES(0, LAST_WEDGE);
    const Row *row = QUADRANT;
    for (int y = eye.y; lit != 0; y += south, lit &= (++row)->wedges) {
        uint64_t walls = opaque->rows[y];
        uint64_t seen = 0;
        uint64_t column = UINT64_C(1) << eye.x;
        for (const Wedges *tile = row->tiles; (lit & tile->onward) != 0; tile++) {
            uint64_t shadow = tile->span & -(uint64_t)((walls & column) != 0);
            seen |= (lit & (tile->centre | shadow)) != 0 ? column : 0;
            lit &= ~shadow;
            column = eastwards ? column << 1 : column >> 1;
        }
        visible->rows[y] |= seen;
        extent->columns |= seen;
        extent->rows |= (uint64_t)(seen != 0) << y;
    }
}

Box sight_cast(const TileSet *opaque, Point eye, Direction facing, TileSet *visible) {
    Extent extent = {.columns = UINT64_C(7) << (eye.x - 1), .rows = UINT64_C(7) << (eye.y - 1)};
    *visible = (TileSet){0};
    for (int y = eye.y - 1; y <= eye.y + 1; y++) {
        visible->rows[y] = extent.columns;
    }
    for (int south = -1; south <= 1; south += 2) {
        if (facing == (south > 0 ? NORTH : SOUTH)) {
            continue;
        }
        if (facing != WEST) {
            light_quadrant(opaque, eye, true, south, visible, &extent);
        }
        if (facing != EAST) {
            light_quadrant(opaque, eye, false, south, visible, &extent);
        }
    }
    return box_between(__builtin_ctzll(extent.columns), __builtin_ctzll(extent.rows),
                       63 - __builtin_clzll(extent.columns), 63 - __builtin_clzll(extent.rows));
}
