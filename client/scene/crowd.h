/* The monsters in the picture: sprites nearby, and miniatures further off. */
#pragma once

#include <twelvedeep/view.h>

#include "client/scene/stencil.h"

typedef struct Figure {
    Sprite sprite;
    Placement place;
    Stencil stencil; /* with no rows, the sprite is drawn */
    int ahead;
} Figure;

typedef struct Crowd {
    Figure figures[MAX_MONSTERS]; /* the nearest first */
    int count;
    int lowest_ground; /* in cell widths from the top */
} Crowd;

/* The picture must hold only the walls so far. Nobody stands lower than `lowest_ground`. */
Crowd crowd_gather(const Picture *picture, const View *view, int lowest_ground);

/* Draws those that are this many tiles ahead. The furthest rank must come first. */
void crowd_draw_rank(Picture *picture, const Crowd *crowd, int ahead);
