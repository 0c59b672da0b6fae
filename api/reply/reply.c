#include "api/reply/reply.h"

#include <twelvedeep/names.h>

#include "api/arrays/observation.h"
#include "api/json/writer.h"
#include "api/reply/entry_json.h"
#include "api/reply/state_json.h"
#include "api/text/text_brief.h"
#include "api/text/text_view.h"

static const Phrasebook *book_for(const Encoder *encoder, const Reply *reply) {
    return encoder_phrasebook(encoder, reply->view->rules);
}

/* Only the last few stay in the view's log. */
static void write_events(Buffer *out, const Phrasebook *book, const Event *events, size_t count) {
    size_t passing = count > VIEW_LOG_LENGTH ? count - VIEW_LOG_LENGTH : 0;
    buffer_add_text(out, JSON_NEXT("events") "[");
    entry_write_json(out, book->rules, events, passing);
    for (size_t i = passing; i < count; i++) {
        entry_write_recent_json(out, book, &events[i]);
    }
    json_end_list(out);
}

void reply_write_game_members(Buffer *out, const Encoder *encoder, const Reply *reply,
                              const ReplyOptions *options) {
    const Phrasebook *book = book_for(encoder, reply);
    if (reply_options_keep(options, FIELD_EVENTS)) {
        write_events(out, book, reply->events, reply->event_count);
    }
    buffer_add_text(out, JSON_NEXT("state"));
    state_write_json(out, book, reply->view, options);
}

static void write_error(Buffer *out, const char *key, const ApiError *error) {
    json_open(out, key, '{');
    json_put_string(out, "code", error_info(error->code)->name);
    json_put_string(out, "message", error->message);
    json_close(out, '}');
}

static void write_json(Buffer *out, const Encoder *encoder, const Reply *reply,
                       const ReplyOptions *options) {
    json_begin_value(out, NULL);
    json_add_word(out, JSON_FIRST("id"), reply->id);
    if (reply->origin == ORIGIN_UNKNOWN) {
        buffer_add_text(out, JSON_NEXT("origin") "null");
    } else {
        json_add_word(out, JSON_NEXT("origin"), ORIGIN_NAMES[reply->origin]);
    }
    if (reply->stopped != STOP_NONE) {
        json_add_word(out, JSON_NEXT("stopped"), name_of(NAMES_STOP, reply->stopped));
    }
    if (reply->listed > 0) {
        json_put_integer(out, "played", reply->played);
    }
    if (reply->refusal != NULL) {
        write_error(out, "refusal", reply->refusal);
    }
    if (reply->note != NULL) {
        json_put_string(out, "note", reply->note);
    }
    reply_write_game_members(out, encoder, reply, options);
    buffer_add_char(out, '}');
}

/* As a JSON string it is one line with no control character, so it can pass for nothing else. */
static void write_note_line(Buffer *out, const char *note) {
    if (note != NULL) {
        buffer_add_text(out, "Note: ");
        json_put_string(out, NULL, note);
        buffer_add_char(out, '\n');
    }
}

void reply_write(Buffer *out, const Encoder *encoder, const Reply *reply,
                 const ReplyOptions *options) {
    /* One allocation is then enough for most whole replies. */
    enum { USUAL_SIZE = 16 * 1024 };
    switch (options->format) {
    case FORMAT_JSON:
        buffer_reserve(out, options->omitted == 0 ? USUAL_SIZE : 0);
        write_json(out, encoder, reply, options);
        break;
    case FORMAT_TEXT:
        (options->brief ? text_brief_write : text_view_write)(out, reply, options->full_map);
        write_note_line(out, reply->note);
        break;
    case FORMAT_ARRAYS:
        observation_write(out, encoder, ERROR_NONE, reply);
        break;
    }
}

void reply_write_error(Buffer *out, const Encoder *encoder, const ApiError *error,
                       const Reply *present, const ReplyOptions *options) {
    if (options->format == FORMAT_TEXT) {
        (options->brief ? text_brief_write_error : text_view_write_error)(out, error, present,
                                                                          options->full_map);
        return;
    }
    json_open(out, NULL, '{');
    write_error(out, "error", error);
    if (error->code == ERROR_STALE_TURN && present != NULL) {
        buffer_add_text(out, JSON_NEXT("state"));
        state_write_json(out, book_for(encoder, present), present->view, options);
    }
    json_close(out, '}');
}

void reply_open_batch(Buffer *out, const ReplyOptions *options) {
    if (options->format == FORMAT_JSON) {
        buffer_add_text(out, JSON_FIRST("results") "[");
    }
}

void reply_write_result(Buffer *out, const Encoder *encoder, const ApiError *error,
                        const Reply *reply, const ReplyOptions *options) {
    if (error == NULL) {
        reply_write(out, encoder, reply, options);
    } else if (options->format == FORMAT_ARRAYS) {
        observation_write(out, encoder, error->code, reply);
    } else {
        reply_write_error(out, encoder, error, reply, options);
    }
    if (options->format == FORMAT_TEXT) {
        buffer_add_text(out, "---\n");
    }
}

void reply_close_batch(Buffer *out, const ReplyOptions *options) {
    if (options->format == FORMAT_JSON) {
        buffer_add_text(out, "]}");
    }
}

void reply_write_log_page(Buffer *out, const Encoder *encoder, int rules, const Event *events,
                          size_t count, int64_t next) {
    buffer_add_text(out, JSON_FIRST("entries") "[");
    entry_write_json(out, encoder_phrasebook(encoder, rules)->rules, events, count);
    json_end_list(out);
    if (next < 0) {
        json_put_null(out, "next");
    } else {
        json_put_integer(out, "next", next);
    }
    json_close(out, '}');
}
