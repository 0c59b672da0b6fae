/* Many events in few words. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* One paragraph, with no dice, in which each monster has its id. Like events are told once, with
 * their count or their sums. Scenery is left out, and so is what the brief view's lists tell of
 * `view`. Past about `room` bytes, the oldest events are only counted. */
void text_fold_write(Buffer *out, const View *view, const Event *events, size_t count, size_t room);
