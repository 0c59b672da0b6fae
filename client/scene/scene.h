/* The dungeon through the hero's eyes, with no words on it. */
#pragma once

#include <twelvedeep/view.h>

#include "client/draw/canvas.h"

/* Where each of `view->monsters` came to be drawn. One that does not show has no width. */
typedef struct Sightings {
    Rect monsters[MAX_MONSTERS];
} Sightings;

/* `is_hurt` reddens the edges. */
Sightings scene_draw(Canvas canvas, const View *view, bool is_hurt);
