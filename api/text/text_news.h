/* What happened. A reply with no events of its own, as to a read, tells what the log has of the
 * present turn. Past about `room` bytes, the oldest entries are only counted. */
#pragma once

#include "api/base/buffer.h"
#include "api/content/reply_content.h"

/* Every entry as the log has it, one on a line. */
void text_news_write(Buffer *out, const Reply *reply, size_t room);

/* As text_fold_write() has them. */
void text_news_write_folded(Buffer *out, const Reply *reply, size_t room);
