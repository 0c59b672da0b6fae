/* Borders. */
#pragma once

#include "client/draw/pen.h"

/* Draws the edge of `area`, joined to any lines that it meets. */
void frame_draw(Canvas canvas, Rect area);

/* A pen on the top edge of a frame, for its title. */
Pen frame_title(Canvas canvas, Rect area);

/* Writes a hint for pen_keys() on the bottom edge. */
void frame_keys(Canvas canvas, Rect area, const char *hint);

/* Draws a framed box over whatever is there, and returns its inside, less a margin. */
Canvas frame_window(Canvas canvas, Rect area, const char *title, const char *keys);
