/* What is on a tile, in a few words. Each writer needs such a thing to be known there. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* A set piece by its own name, and any other tile by that of its kind. */
void text_thing_write_tile(Buffer *out, const View *view, Point at);

/* "Orc (id 3, wounded, aware)" */
void text_thing_write_monster(Buffer *out, const View *view, Point at);

/* "Mace +1 (price 90)" */
void text_thing_write_item(Buffer *out, const View *view, Point at);

/* " [AC 15->17]": what an item would do, if it is equipment or a ware. */
void text_thing_write_effect(Buffer *out, const View *view, Point at);

/* Its name, its terms, and what its item would do. */
void text_thing_write_set_piece(Buffer *out, const View *view, Point at);

/* A chest, locked door, fountain or trap. */
bool text_thing_is_landmark(Tile tile);

/* One of those, or a mark of Detect Magic. */
void text_thing_write_landmark(Buffer *out, const View *view, Point at);
