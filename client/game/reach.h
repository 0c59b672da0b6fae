/* The tiles that a spell, shot or item can be aimed at, and those that it would strike. */
#pragma once

#include "client/game/situation.h"

/* A zeroed Reach shows nothing. */
typedef struct Reach {
    TileSet range;
    TileSet blast;   /* empty unless it strikes an area */
    uint16_t target; /* the monster at which it would be aimed, or 0 */
} Reach;

/* For the action as it would be aimed at the chosen monster. A blast with no monster in range
 * covers nothing, unless it starts from the hero. */
Reach reach_of(const Situation *situation, Action action);

/* While a monster is in sight, that of the hero's shot, or else of their first cantrip on a key. */
Reach reach_at_ready(const Situation *situation);

/* Whether the player should see it aimed first: it strikes an area, or would fall short. */
bool reach_needs_aiming(const Situation *situation, Action action);
