/* The dungeon through the hero's eyes, with no words on it. */
#pragma once

#include <twelvedeep/view.h>

#include "client/draw/canvas.h"

typedef struct Staging {
    bool is_hurt;      /* reddens the edges */
    int covered_lines; /* at the foot of the canvas, which monsters keep clear of */
} Staging;

/* Each cell of a monster is linked to a click on it. */
void scene_draw(Canvas canvas, const View *view, Staging staging);
