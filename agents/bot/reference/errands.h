/* Working through a floor: loot, chests, locks, secrets and the shop. */
#pragma once

#include "agents/bot/moves.h"

/* Proposes to fetch a wanted item, or to open or disarm something that is known. */
bool errand_loot(const Situation *s, Action *action);

enum { SEARCHES_PER_DEAD_END = 8 };

/* Proposes to search a dead end, which is where secret doors are. */
bool errand_search(const Situation *s, Action *action);

/* Proposes the best purchase. Worth doing last, with all the floor's gold in hand. */
bool errand_shop(const Situation *s, Action *action);
