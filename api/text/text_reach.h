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

/* Whether the weapon or a cantrip reaches it as the hero stands. */
bool text_reach_has_means(const View *view, const SeenMonster *monster);
