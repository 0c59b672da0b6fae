/* Draws a miniature, which keeps its size however far away it is. */
#pragma once

#include "client/scene/miniatures.h"
#include "client/scene/sprite.h"

typedef struct Stencil {
    Miniature *rows;
    Cut cut;
    Rect area; /* in the picture's pixels */
} Stencil;

/* Whether a sprite there would have too few pixels to be known by. */
bool stencil_is_needed(const Picture *picture, const Sprite *sprite, Placement place);

/* The miniature that stands in for a sprite at that place. */
Stencil stencil_for(const Picture *picture, MonsterKind kind, Placement place);

/* Covers all that is in the picture so far, since it may be wider than the passage that it is in.
 * It takes its colours from the sprite, and its depth and link from the place. */
void stencil_draw(Picture *picture, const Stencil *stencil, const Sprite *sprite, Placement place);
