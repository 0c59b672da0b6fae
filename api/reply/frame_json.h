/* A page of frames: open, any number of frames, close. */
#pragma once

#include "api/reply/reply.h"

/* A game at one turn. */
typedef struct Frame {
    const Action *action; /* that led there; NULL at turn 0 */
    Reply reply;          /* with that action's events, and its note */
} Frame;

void frames_open(Buffer *out);
void frame_write_json(Buffer *out, const Encoder *encoder, const Frame *frame,
                      const ReplyOptions *options);

/* `next` is a turn, or below 0 on the last page. */
void frames_close(Buffer *out, int64_t next);
