/* Choosing a target. */
#pragma once

#include <twelvedeep/view.h>

/* The chosen monster while it is in sight, or else the nearest, as journey_foe() finds it. NULL if
 * there is none. */
const SeenMonster *aim_current(const View *view, uint16_t chosen);

/* The id of the monster `step` places on from that one, or 0 if there is none. */
uint16_t aim_next(const View *view, uint16_t chosen, int step);

/* The action, aimed at the chosen monster if it takes a target. A melee attack is left alone. */
Action aim_action(const View *view, uint16_t chosen, Action action);
