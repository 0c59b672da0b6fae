/* The kinds of item that the player has dropped on this floor. No more of them are picked up there,
 * unless they have a higher bonus. A zeroed Castoffs is empty. */
#pragma once

#include "remote/reading/reply_reader.h"

typedef struct Castoffs {
    int8_t least_bonus[ITEM_KIND_COUNT]; /* that an item of each kind needs to be wanted */
} Castoffs;

void castoffs_update(Castoffs *castoffs, const ReceivedReply *reply);

static inline bool castoffs_include(const Castoffs *castoffs, Item item) {
    return item.bonus < castoffs->least_bonus[item.kind];
}
