/* The hero's HP. Every change is exactly one event, which holds the true size of the change. */
#pragma once

#include "rules/turn.h"

/* Logs `blow` and takes its damage, which may be 0, less what the hero resists. */
void health_harm(Turn *turn, Event blow, Cause cause);

/* Logs `cure` and heals by `amount`, or up to full. */
void health_restore(Turn *turn, Event cure, int amount);

/* The same, with the hero's bonus to healing added. */
void health_heal(Turn *turn, Event cure, int amount);
