/* Crossing a floor in peace: `explore`, `travel`, and the way to an errand. */
#pragma once

#include <twelvedeep/journey.h>

/* Whether the hero can set out, and no monster that has noticed them forbids it. */
Refusal walking_check_departure(const View *view);

/* These are the three parts of a Method, as journey.c describes them. */
Refusal walking_begin(Journey *journey, const View *view);
Stop walking_watch(Journey *journey, const View *view);
Refusal walking_plan(Journey *journey, const View *view, Action *action);
