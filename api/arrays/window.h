/* Square grids of cells, in which the hero is at the centre and faces row 0. */
#pragma once

#include <twelvedeep/view.h>

/* Where tiles fall among the cells. */
typedef struct Frame {
    Box tiles;       /* those that the window reaches, some of which may be off the map */
    int origin;      /* the cell that the tile (0, 0) would have */
    int east, south; /* how far along the cells one step leads */
} Frame;

enum { NO_CELL = -1 };

Frame window_frame(const Hero *hero, int radius);

/* NO_CELL if the window does not reach the tile. */
static inline int window_cell(const Frame *frame, Point at) {
    Box box = frame->tiles;
    bool reached = at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom;
    return reached ? frame->origin + at.x * frame->east + at.y * frame->south : NO_CELL;
}

/* Each of these takes cells that are all zero. */
void window_fill_terrain(uint8_t *restrict cells, const Frame *frame, const KnownMap *map,
                         const uint8_t *tile_indices);
void window_fill_visible(uint8_t *restrict cells, int radius, const View *view);
