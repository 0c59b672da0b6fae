/* What the indices of version 2's mask stand for, and which of them are legal.
 *
 * First come the plain actions, and then V2_JOURNEYS commands of several turns, of which the last
 * are spare. Then there is a block of V2_MONSTERS for each action that can be aimed, and one for
 * `fight`. */
#pragma once

#include "api/arrays/observation_v2_record.h"
#include "api/command/command.h"
#include "api/content/encoder.h"

/* The monsters that have a row: the nearest first, and of equals the lowest id. */
typedef struct Foes {
    int count;
    const SeenMonster *rows[MAX_MONSTERS];
} Foes;

void observation_v2_list_foes(Foes *foes, const View *view);

/* `mask` is all zero. */
void observation_v2_fill_mask(uint8_t *mask, const Phrasebook *book, const View *view,
                              const Foes *foes);

/* The contracts are those of observation.h. */
int observation_v2_action_count(const Phrasebook *book);
Command observation_v2_command(const Phrasebook *book, const View *view, int index);

/* The members `actions` and `targets` of the layout. Returns their length. */
int observation_v2_write_actions(Buffer *out, const Ruleset *rules);
