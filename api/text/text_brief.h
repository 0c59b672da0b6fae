/* `?format=text&detail=brief`: what happened, and what bears on the next move. It keeps the limits
 * of text_view.h. */
#pragma once

#include "api/base/error.h"
#include "api/content/reply_content.h"

/* Leaves out what is as it was in `reply->before`. If that is NULL, it leaves out only the map,
 * and with `full_map`, nothing. */
void text_brief_write(Buffer *out, const Reply *reply, bool full_map);

/* The error, and then the part of `present` that it is about, unless that is NULL.
 * ERROR_STALE_TURN has the whole view. */
void text_brief_write_error(Buffer *out, const ApiError *error, const Reply *present,
                            bool full_map);
