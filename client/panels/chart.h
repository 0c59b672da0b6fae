/* The known map from above, with north at the top. A tile is two cells wide, and so square. */
#pragma once

#include <twelvedeep/view.h>

#include "client/draw/canvas.h"

enum { CHART_TILE_WIDTH = 2 };

/* Shows all that is known if it fits, and otherwise scrolls to keep `focus` in the middle. Returns
 * where `focus` is drawn. */
Rect chart_draw(Canvas canvas, const View *view, Point focus);
