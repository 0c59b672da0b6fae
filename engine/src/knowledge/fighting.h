/* `fight` and `hold`. These are the parts of their Methods, as journey.c describes them. */
#pragma once

#include <twelvedeep/journey.h>

/* Whether a monster in sight is next to the hero. */
bool fighting_has_neighbour(const View *view);

Refusal fighting_begin(Journey *journey, const View *view);
Stop fighting_watch(Journey *journey, const View *view);
Refusal fighting_plan(Journey *journey, const View *view, Action *action);

Refusal holding_begin(Journey *journey, const View *view);
Stop holding_watch(Journey *journey, const View *view);
Refusal holding_plan(Journey *journey, const View *view, Action *action);
