/* The lines of the text view that are about the hero. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* Numbers, conditions, features and spell slots. */
void text_hero_write_sheet(Buffer *out, const View *view);

/* Equipment, backpack, and what at most `limit` of the pieces in it would change. */
void text_hero_write_belongings(Buffer *out, const View *view, int limit);

void text_hero_write_backpack(Buffer *out, const View *view);

/* The score, and the parts of the sheet and the belongings, where they differ from `before`. HP is
 * left to the caller. */
void text_hero_write_changes(Buffer *out, const View *view, const View *before, int limit);
