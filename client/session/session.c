#include "client/session/session.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/session/slots.h"
#include "client/terminal/clock.h"
#include "remote/local_server.h"

enum {
    TRY_TIMEOUT_MS = 15000,
    QUIET_FAILURE_MS = 700, /* time enough for the local server to start again unnoticed */
    QUIET_WAIT_MS = 3000,
    KEEP_ALIVE_MS = 10000,
    RECALLED_ENTRIES = LAST_BLOWS_REACH,
};

static bool is_local(const Session *session) {
    return session->options->server == NULL;
}

bool session_connect(Session *session) {
    return !is_local(session) ||
           local_server_ensure(&session->home, &session->socket, &session->error);
}

void session_drop_keys(Session *session) {
    while (!session->is_over && terminal_has_input(session->terminal)) {
        Key key = terminal_wait(session->terminal, 0);
        session->is_over = key == KEY_INTERRUPT;
        session->guard.last = key != KEY_NONE ? key : session->guard.last;
    }
    session->guard.is_strict = session->model.situation.view.status != STATUS_PLAYING;
    key_guard_raise(&session->guard, clock_milliseconds());
}

/* Keys that are pressed while the alarm shows are dropped, not played later in the blind. */
static bool sound_alarm(Session *session, const char *reason) {
    snprintf(session->model.alarm, sizeof session->model.alarm, "%s", reason);
    session_show(session);
    session->model.alarm[0] = '\0';
    for (Key key = KEY_RESIZE; key != KEY_NONE && !session->is_over;) {
        key = terminal_wait(session->terminal, 1);
        session->is_over = key == KEY_INTERRUPT;
    }
    return !session->is_over;
}

static bool keep_waiting(void *context, const ApiError *failure) {
    Session *session = context;
    int64_t waited = clock_milliseconds() - session->call_began_at;
    if (failure != NULL && !session_connect(session)) {
        failure = &session->error;
    }
    if (waited < (failure != NULL ? QUIET_FAILURE_MS : QUIET_WAIT_MS)) {
        return true;
    }
    if (session->terminal == NULL || session->is_over) {
        return failure == NULL && !session->is_over;
    }
    return sound_alarm(session,
                       failure != NULL ? failure->message : "The server is slow to answer.");
}

static bool find_server(Session *session, ApiError *error) {
    bool has_home = home_open(&session->home, error);
    if (!is_local(session)) {
        snprintf(session->address, sizeof session->address, "%s", session->options->server);
        return true;
    }
    if (!has_home || !home_find_socket(&session->home, &session->socket, error)) {
        return false;
    }
    snprintf(session->address, sizeof session->address, "unix:%s", session->socket.text);
    return true;
}

Session *session_new(const Options *options, ApiError *error) {
    Session *session = calloc(1, sizeof *session);
    if (session == NULL) {
        error_set_out_of_memory(error);
        return NULL;
    }
    session->options = options;
    RemoteOptions remote = {.address = session->address,
                            .key = options->key,
                            .timeout_ms = TRY_TIMEOUT_MS,
                            .tries = INT_MAX,
                            .patience = keep_waiting,
                            .context = session};
    if (!find_server(session, error) || (session->remote = remote_new(&remote, error)) == NULL) {
        free(session);
        return NULL;
    }
    return session;
}

void session_leave_screen(Session *session) {
    terminal_close(session->terminal);
    session->terminal = NULL;
}

void session_free(Session *session) {
    session_leave_screen(session);
    reply_free(&session->reply);
    remote_free(session->remote);
    free(session);
}

Remote *session_call(Session *session) {
    reply_free(&session->reply);
    session->call_began_at = clock_milliseconds();
    return session->remote;
}

bool session_check(Session *session, RemoteOutcome outcome) {
    if (outcome != REMOTE_OK) {
        session->error = session->reply.error;
    }
    return outcome == REMOTE_OK;
}

bool session_open_game(Session *session) {
    ReceivedReply *reply = &session->reply;
    uint32_t count = reply->view.event_count;
    uint32_t first = count > RECALLED_ENTRIES ? count - RECALLED_ENTRIES : 0;
    if (reply->event_count < count - first && remote_recall(session_call(session), reply->id, first,
                                                            reply, &session->error) != REMOTE_OK) {
        return false;
    }
    QuickSlots slots = slots_load(&session->home, reply->id);
    model_open_game(&session->model, session->options->mode, reply, &slots);
    return true;
}

bool session_show(Session *session) {
    if (session->terminal == NULL) {
        session->terminal = terminal_open(terminal_look(session->options->ascii));
    }
    if (session->terminal == NULL) {
        return error_set(&session->error, ERROR_UNKNOWN,
                         "This terminal cannot be used. Try TERM=xterm-256color.");
    }
    Canvas canvas = terminal_canvas(session->terminal);
    session->model.width = canvas.width;
    session->model.height = canvas.height;
    session->model.look = canvas.look;
    model_draw(&session->model, canvas);
    terminal_show(session->terminal, canvas);
    canvas_free(&canvas);
    return true;
}

/* The local server takes a silent connection for a dead one, and would then exit. */
static void keep_alive(Session *session) {
    if (is_local(session) && clock_milliseconds() - session->call_began_at > KEEP_ALIVE_MS) {
        remote_is_healthy(session_call(session));
    }
}

static Wish press(Session *session, Key key) {
    if (key_guard_admits(&session->guard, key, clock_milliseconds())) {
        return model_press(&session->model, key);
    }
    model_remark(&session->model, "Look out! A key that is held down is ignored. Let it go first.");
    return wish_of(WISH_NONE);
}

Wish session_wait(Session *session, int timeout_ms, bool *has_changed) {
    Key key = terminal_wait(session->terminal, timeout_ms);
    *has_changed |= key != KEY_NONE;
    Wish wish = key != KEY_NONE && key != KEY_RESIZE ? press(session, key) : wish_of(WISH_NONE);
    session->is_over |= wish.type == WISH_QUIT;
    if (!session->is_over) {
        keep_alive(session);
    }
    return wish;
}
