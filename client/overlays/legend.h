/* Every symbol of the screen, drawn by the code that draws the map. */
#pragma once

#include <twelvedeep/ruleset.h>

#include "client/draw/canvas.h"

void legend_draw(Canvas canvas, const Ruleset *rules);
