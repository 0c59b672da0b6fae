/* The `state` of a reply, in both directions. */
#pragma once

#include "api/encoder.h"
#include "api/reply_options.h"
#include "api/view_labels.h"

void state_write_json(Buffer *out, const Phrasebook *book, const View *view,
                      const ReplyOptions *options);

/* Reads all but the log, as reply_reader.h promises. `view` and `labels` must be zeroed. */
void state_read_json(const Json *state, View *view, ViewLabels *labels);
