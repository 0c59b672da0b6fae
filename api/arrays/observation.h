/* `?format=arrays`: a reply as one record, for learning agents. The game's rules decide its
 * size, layout and bounds. */
#pragma once

#include "api/base/error.h"
#include "api/command/command.h"
#include "api/content/encoder.h"
#include "api/content/reply_content.h"

/* `reply` is NULL for an error that has no game, which gets the record of RULES_DEFAULT with
 * all but `error` zero. */
void observation_write(Buffer *out, const Encoder *encoder, ErrorCode error, const Reply *reply);

size_t observation_size(const Ruleset *rules);

/* The same record, in that many bytes which are aligned for an int32_t. `reply` is not NULL. */
void observation_fill(void *record, const Encoder *encoder, ErrorCode error, const Reply *reply);

/* Where the mask begins in a record, and its length. */
size_t observation_mask_offset(const Ruleset *rules);
int observation_action_count(const Phrasebook *book);

/* The command for an index below that. One that is spare, or aimed at an empty row, is aimed at a
 * monster that is never there. */
Command observation_command(const Phrasebook *book, const View *view, int index);

/* The record's layout, as JSON under `key`. */
void observation_write_layout(Buffer *out, const char *key, const Ruleset *rules);
