/* The `player` of a reply's state, in both directions. */
#pragma once

#include "api/encoder.h"
#include "api/view_labels.h"

void player_write_json(Buffer *out, const Phrasebook *book, const View *view);

/* `view` and `labels` must be zeroed. */
void player_read_json(const Json *player, View *view, ViewLabels *labels);

/* Reads an item's members, and its name. Null is ITEM_NONE. */
Item player_read_item(const Json *object, char name[ITEM_NAME_SIZE]);
