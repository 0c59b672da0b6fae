/* `take` and `descend`: a walk that ends in an interaction. These are the parts of their Methods,
 * as journey.c describes them. */
#pragma once

#include <twelvedeep/journey.h>

Refusal errand_begin_taking(Journey *journey, const View *view);
Refusal errand_begin_fetching(Journey *journey, const View *view);
Stop errand_watch_taking(Journey *journey, const View *view);

Refusal errand_begin_descent(Journey *journey, const View *view);
Stop errand_watch_descent(Journey *journey, const View *view);

Refusal errand_plan(Journey *journey, const View *view, Action *action);
