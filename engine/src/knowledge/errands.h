/* `take` and `descend`: a walk that ends in an interaction. These are the parts of their Methods,
 * as journey.c describes them. */
#pragma once

#include <twelvedeep/journey.h>

/* Room for every item, and for more chests and mimics than a floor has. */
enum { MOST_BOOTY = MAX_FLOOR_ITEMS + 2 * MAX_MONSTERS };

/* Lists the tiles of the known items and shut chests, and returns their count. */
int errand_list_booty(const View *view, Point tiles[MOST_BOOTY]);

/* Whether to take or open what is there would get this verdict, and `take` may choose it. A price,
 * a known trap or a monster on top makes it the player's own decision. */
bool errand_is_free_booty(const View *view, Point at, Refusal verdict);

Refusal errand_begin_taking(Journey *journey, const View *view);
Refusal errand_begin_fetching(Journey *journey, const View *view);
Stop errand_watch_taking(Journey *journey, const View *view);

Refusal errand_begin_descent(Journey *journey, const View *view);
Stop errand_watch_descent(Journey *journey, const View *view);

Refusal errand_plan(Journey *journey, const View *view, Action *action);
