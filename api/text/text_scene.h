/* The lines of the text view that say where things are. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* The hero's place, and what is on each of the four tiles round it. */
void text_scene_write_position(Buffer *out, const View *view);

enum { LIST_EVERYTHING = MAP_WIDTH * MAP_HEIGHT };

/* The nearest `limit` monsters, and their intents. */
void text_scene_write_monsters(Buffer *out, const View *view, int limit);

/* Those, and as many items, landmarks and set pieces, and several times as many wares; then the
 * way to the stairs and what `interact` would do. */
void text_scene_write_things(Buffer *out, const View *view, int limit);

/* The monsters and what `interact` would do, but of the rest only what has come, changed or gone
 * since `before`. */
void text_scene_write_changes(Buffer *out, const View *view, const View *before, int limit);
