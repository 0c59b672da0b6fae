/* The known map from above, with north at the top. Each known tile is linked to CLICK_TILE, and
 * each monster to CLICK_MONSTER. One that is in sight but does not fit shows at the nearest edge.
 */
#pragma once

#include "client/panels/marks.h"
#include "client/terminal/key.h"

/* Shows all that is known if it fits, and otherwise scrolls to keep `focus` in the middle. Returns
 * where `focus` is drawn. */
Rect chart_draw(Canvas canvas, const View *view, const Glimpses *glimpses, Point focus);

/* The same round the hero, but moved to take in the monsters in sight, and then the reach. */
void chart_draw_sight(Canvas canvas, const View *view, const Glimpses *glimpses,
                      const Reach *reach);

/* The tile of a CLICK_TILE. False for any other key. */
bool chart_clicked(Key key, Point *at);
