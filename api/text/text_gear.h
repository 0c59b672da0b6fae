/* What an item would do for the hero. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* For equipment, what putting it on would change ("AC 15->17"), or what forbids it. For anything
 * else, what it does. It is never empty, and has no full stop at its end. */
void text_gear_write_effect(Buffer *out, const View *view, Item item);

/* False for equipment that the hero is not trained in, or that betters nothing that they wear. */
bool text_gear_is_gain(const View *view, Item item);

/* The other hand's slot, if it must be emptied before the item is equipped; or -1. */
int text_gear_slot_in_the_way(const View *view, Item item);

/* The hero with that equipment on, the other hand emptied if need be, and the sheet to match. */
Hero text_gear_hero_wearing(const View *view, Item item);
