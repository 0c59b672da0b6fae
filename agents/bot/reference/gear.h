/* Which equipment to wear, carry and leave. */
#pragma once

#include "agents/bot/moves.h"

/* By how many thousandths the item would make the hero stronger. 0 if it would not. */
int gear_gain(const Situation *s, Item item);

/* Whether the hero would be better off carrying the item, even at the cost of another. */
bool gear_is_wanted(const Situation *s, Item item);

/* Proposes to equip or enchant something, between fights. */
bool gear_improve(const Situation *s, Action *action);

/* Proposes to change to the best carried weapon for shooting, or for melee. */
bool gear_wield(const Situation *s, bool ranged, Action *action);

/* Proposes to drop the least useful item. */
bool gear_make_room(const Situation *s, Action *action);
