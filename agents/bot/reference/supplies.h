/* Potions, scrolls, slots and hit dice: how much is left, and what it is worth. */
#pragma once

#include "agents/bot/moves.h"

/* Of all spell levels that the hero's slots can hold, the part that is left. 100 with no slots. */
int supplies_slot_percent(const Hero *hero);

/* Of HP and hit dice together, the part that is left. */
int supplies_stamina_percent(const Situation *s);

/* What a potion or scroll is worth to this hero, in gold. */
int supplies_worth(const Situation *s, ItemKind kind);

/* Proposes a spell, or else a backpack item, with this kind of effect and this condition. */
bool supplies_invoke(const Situation *s, EffectKind kind, Condition condition, Action *action);

/* Proposes the largest healing that the hero's wounds can take up, or else the smallest, and
 * returns its size in hundredths of HP. 0 if there is none. */
int supplies_healing(const Situation *s, bool with_potions, Action *action);
