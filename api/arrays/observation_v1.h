/* Version 1 of the record: the hero's numbers, and grids of a window round the hero.
 * The contracts are those of observation.h. */
#pragma once

#include "api/base/error.h"
#include "api/command/command.h"
#include "api/content/encoder.h"
#include "api/content/reply_content.h"

void observation_v1_fill(void *bytes, const Encoder *encoder, ErrorCode error, const Reply *reply);
int observation_v1_action_count(const Phrasebook *book);
Command observation_v1_command(const Phrasebook *book, const View *view, int index);
void observation_v1_write_layout(Buffer *out, const char *key, const Ruleset *rules);
