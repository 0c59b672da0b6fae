/* `take` and `descend`: a walk that ends in an interaction. These are the parts of their Methods,
 * as journey.c describes them. */
#pragma once

#include <twelvedeep/journey.h>

/* Room for every item, and for more chests and mimics than a floor has. */
enum { MOST_BOOTY = MAX_FLOOR_ITEMS + 2 * MAX_MONSTERS };

typedef struct Booty {
    int count;
    Point tiles[MOST_BOOTY];
} Booty;

/* The known items and chests, within reach or not, that `take` would go for if taking or opening
 * them got this verdict. */
void errand_list_booty(const View *view, Refusal verdict, Booty *booty);

Refusal errand_begin_taking(Journey *journey, const View *view);
Refusal errand_begin_fetching(Journey *journey, const View *view);
Stop errand_watch_taking(Journey *journey, const View *view);

Refusal errand_begin_descent(Journey *journey, const View *view);
Stop errand_watch_descent(Journey *journey, const View *view);

Refusal errand_plan(Journey *journey, const View *view, Action *action);
