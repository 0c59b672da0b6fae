/* What joins the model to the outside: a terminal, a server and the user's folder. */
#pragma once

#include "client/model.h"
#include "client/options.h"
#include "client/terminal/key_guard.h"
#include "client/terminal/terminal.h"
#include "remote/home.h"
#include "remote/remote.h"

typedef struct Session {
    const Options *options;
    Home home;
    Path socket; /* of the local server; "" with --server */
    char address[sizeof "unix:" + sizeof(Path)];
    Remote *remote;
    Terminal *terminal; /* NULL until there is something to show */
    KeyGuard guard;
    Model model;
    ReceivedReply reply; /* for the call in hand */
    ApiError error;      /* why a function below, or a mode, returned false */
    int64_t call_began_at;
    bool is_over; /* the player has quit, or the terminal has gone */
} Session;

/* Contacts nobody yet. NULL with ERROR_INVALID_VALUE for a bad --server or --key. */
Session *session_new(const Options *options, ApiError *error);
void session_free(Session *session);

/* Starts the local server, if that is the one in use and it is not running. */
bool session_connect(Session *session);

/* Gives the server for one call, and frees the last reply. While the call is slow or failing, the
 * screen says so, and it is tried until the player quits. Before there is a screen, it soon fails.
 */
Remote *session_call(Session *session);

/* Whether a call that filled in `reply` went well. If not, its error is the session's. */
bool session_check(Session *session, RemoteOutcome outcome);

/* Shows `reply` as a game that is newly opened, with the end of its log. */
bool session_open_game(Session *session);

/* Draws the model, and first takes over the terminal if that is still to do. */
bool session_show(Session *session);

/* Gives the model one key, if any comes in time. Sets `is_over` if it asks to quit. */
Wish session_wait(Session *session, int timeout_ms, bool *has_changed);

/* Drops the keys that are waiting, and the repeats of one that is held. Ctrl-C still quits. */
void session_drop_keys(Session *session);

void session_leave_screen(Session *session);
