#include "client/session/modes.h"

#include <stdio.h>

#include "client/terminal/clock.h"
#include "remote/stream.h"

enum { FRAME_MS = 30, RECONNECT_MS = 500 };

typedef struct Watcher {
    Session *session;
    RemoteStream *stream; /* NULL while there is no connection */
    int64_t reconnect_at;
    bool has_changed;
} Watcher;

/* The first reply of a stream has no events, so what was missed comes from the log. */
static bool take_reply(Session *session) {
    const ReceivedReply *reply = &session->reply;
    const View *shown = &session->model.situation.view;
    session->model.alarm[0] = '\0';
    if (reply->view.event_count != shown->event_count + reply->event_count) {
        return session_open_game(session);
    }
    if (reply->view.turn != shown->turn) {
        model_update(&session->model, reply);
    }
    return true;
}

/* False if trying again would be of no use. */
static bool lose_stream(Watcher *watcher) {
    Session *session = watcher->session;
    remote_stream_close(watcher->stream);
    watcher->stream = NULL;
    watcher->reconnect_at = clock_milliseconds() + RECONNECT_MS;
    session->error = session->reply.error;
    snprintf(session->model.alarm, sizeof session->model.alarm, "%s", session->error.message);
    return session->error.code != ERROR_GAME_NOT_FOUND && session->error.code != ERROR_UNAUTHORIZED;
}

static bool is_live(const Session *session) {
    return session->model.situation.view.status == STATUS_PLAYING;
}

/* Takes in what has come, for the length of a frame at most. */
static bool follow(Watcher *watcher) {
    Session *session = watcher->session;
    int64_t now = clock_milliseconds();
    if (watcher->stream == NULL && now >= watcher->reconnect_at && session_connect(session)) {
        watcher->stream = remote_stream_open(session->address, session->options->key,
                                             session->options->id, &session->error);
    }
    while (watcher->stream != NULL && is_live(session) && clock_milliseconds() < now + FRAME_MS) {
        reply_free(&session->reply);
        StreamNews news = remote_stream_next(watcher->stream, &session->reply);
        if (news == STREAM_QUIET) {
            break;
        }
        watcher->has_changed = true;
        if (!(news == STREAM_REPLY ? take_reply(session) : lose_stream(watcher))) {
            return false;
        }
    }
    return true;
}

bool mode_watch(Session *session) {
    bool is_well = session_connect(session) &&
                   session_check(session, remote_get(session_call(session), session->options->id,
                                                     &session->reply)) &&
                   session_open_game(session) && session_show(session);
    Watcher watcher = {.session = session};
    while (is_well && !session->is_over) {
        watcher.has_changed = false;
        session_wait(session, is_live(session) ? FRAME_MS : IDLE_WAIT_MS, &watcher.has_changed);
        is_well = !is_live(session) || follow(&watcher);
        if (watcher.has_changed) {
            session_show(session);
        }
    }
    remote_stream_close(watcher.stream);
    return is_well;
}
