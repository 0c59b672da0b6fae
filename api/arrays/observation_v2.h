/* Version 2 of the record: tables of the hero, monsters, set pieces and events, a window round the
 * hero, the whole floor, and a mask that covers targets. The contracts are those of observation.h.
 */
#pragma once

#include "api/base/error.h"
#include "api/content/encoder.h"
#include "api/content/reply_content.h"

/* `reply` is never NULL. */
void observation_v2_fill(void *bytes, const Encoder *encoder, ErrorCode error, const Reply *reply);
void observation_v2_write_layout(Buffer *out, const char *key, const Ruleset *rules);
