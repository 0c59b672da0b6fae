/* What a careful player would look up about a monster. */
#pragma once

#include "api/base/buffer.h"
#include "api/content/reply_content.h"

/* A line for each kind that the reply's events show for the first time in the game, with its tags
 * and what to do about them, and one for each champion's extra tag. A read has them for all that
 * is in sight. At most `limit` lines. */
void text_lore_write(Buffer *out, const Reply *reply, int limit);
