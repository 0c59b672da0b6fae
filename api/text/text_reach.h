/* Distances and ranges: what reaches a monster, and how far things reach. */
#pragma once

#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* "6", "3 (cone ahead)" */
void text_reach_write_range(Buffer *out, const Effect *effect);

/* A line with the range of each known spell that is aimed, or nothing if there is none. */
void text_reach_write_spells(Buffer *out, const View *view);

/* "in reach of attack|fire_bolt", for the weapon and the cantrips; the turn that would bring the
 * weapon to bear; or "out of reach". */
void text_reach_write_means(Buffer *out, const View *view, const SeenMonster *monster);

typedef enum Hold { HOLD_NONE, HOLD_SIGHT, HOLD_REACH } Hold;

/* What the hero surely keeps of a monster with an intent, once they have stepped to that side and
 * it has struck: the sight of it, or the reach of the weapon or a cantrip too. */
Hold text_reach_after_step(const View *view, const SeenMonster *monster, Side side);

/* With several monsters in sight, a line on whom each cone, line or burst at hand would cover, at
 * its best aim. It has at most `limit` of them, and as many ids for each. */
void text_reach_write_areas(Buffer *out, const View *view, int limit);
