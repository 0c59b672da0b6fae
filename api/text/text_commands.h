/* The lines of the text view that say what the reader may do. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* Every legal command, those that play several turns first. */
void text_commands_write_all(Buffer *out, const View *view);

/* Only those that play several turns, and the steps, rests or cures that the moment may call for.
 */
void text_commands_write_likely(Buffer *out, const View *view);
