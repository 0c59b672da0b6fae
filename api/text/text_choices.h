/* The lines of the text view that put a choice: intents, talents on offer, and set pieces. Each
 * writes nothing if there is none, as under rules 1. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* What the monsters in sight will strike, those that threaten the hero first and at most `limit`
 * of them, and then the ways out. */
void text_choices_write_intents(Buffer *out, const View *view, int limit);

/* Those learned by name, and those on offer with what each does. If they are as in `before`, which
 * may be NULL, the first are left out and the second only named. */
void text_choices_write_talents(Buffer *out, const View *view, const View *before);

/* The risk and the prize of a known set piece, in two sentences. */
void text_choices_write_terms(Buffer *out, const View *view, const SetPiece *piece);
