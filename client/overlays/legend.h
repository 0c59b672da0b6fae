/* Every symbol of the screen, on two pages. The map's are drawn by the map's own code. */
#pragma once

#include <twelvedeep/ruleset.h>

#include "client/draw/canvas.h"

void legend_draw_map(Canvas canvas, const Ruleset *rules);
void legend_draw_panels(Canvas canvas);
