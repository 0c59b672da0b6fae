/* Which actions the rules accept. It is all decided here, from the View, before any is played. */
#pragma once

#include <twelvedeep/view.h>

#include "content/content.h"

/* Every action without a target that view_check() accepts. */
ActionSet legal_actions(const View *view, const Ruleset *rules);

Refusal legal_check_unlocking(const Hero *hero);
Refusal legal_check_taking(const View *view, const FloorItem *item);

/* Whether stepping onto an item takes it. */
static inline bool item_is_gathered(const FloorItem *item) {
    return item_is_counted(item->item.kind) && item->price == 0;
}
