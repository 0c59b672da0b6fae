/* Why a command that plays several turns, or a list of commands, handed control back. */
#pragma once

#include "api/base/buffer.h"
#include "api/content/reply_content.h"

/* Nothing after one plain action. On an explored floor, it names up to `limit` things of each sort
 * that are left. */
void text_stop_write(Buffer *out, const Reply *reply, int limit);
