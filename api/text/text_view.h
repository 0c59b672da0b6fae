/* `?format=text`: a reply as prose, for people and language models. */
#pragma once

#include "api/base/error.h"
#include "api/content/reply_content.h"

/* No text passes this, unless it has the full map. Talents, intents and set pieces get more room.
 */
enum { TEXT_VIEW_MAX_BYTES = 4000, TEXT_VIEW_BYTES_FOR_CHOICES = 1000 };
size_t text_view_max_bytes(const View *view);

void text_view_write(Buffer *out, const Reply *reply, bool full_map);

/* The error, and then what is near and what is legal in `present`, unless that is NULL.
 * ERROR_STALE_TURN has the whole view. */
void text_view_write_error(Buffer *out, const ApiError *error, const Reply *present, bool full_map);

/* All that follows what happened, with lists of at most `limit` things. */
void text_view_write_situation(Buffer *out, const Reply *reply, int limit, bool with_map);
