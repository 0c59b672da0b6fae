#include "api/reply/frame_json.h"

#include "api/command/command.h"
#include "api/json/writer.h"

void frames_open(Buffer *out) {
    json_open(out, NULL, '{');
    json_open(out, "frames", '[');
}

void frame_write_json(Buffer *out, const Encoder *encoder, const Frame *frame,
                      const ReplyOptions *options) {
    char line[COMMAND_LINE_SIZE];
    if (frame->action != NULL) {
        command_write_line(command_of_action(*frame->action), line);
    }
    json_open(out, NULL, '{');
    json_put_integer(out, "turn", frame->reply.view->turn);
    json_put_string(out, "action", frame->action != NULL ? line : NULL);
    json_put_string(out, "note", frame->reply.note);
    reply_write_game_members(out, encoder, &frame->reply, options);
    json_close(out, '}');
}

void frames_close(Buffer *out, int64_t next) {
    json_close(out, ']');
    if (next < 0) {
        json_put_null(out, "next");
    } else {
        json_put_integer(out, "next", next);
    }
    json_close(out, '}');
}
