#pragma once

#include "client/draw/canvas.h"

enum { LOGO_HEIGHT = 4 };

/* The game's name in large letters, in the middle of the canvas's top lines. */
void logo_draw(Canvas canvas);
