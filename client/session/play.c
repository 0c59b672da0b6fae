#include "client/session/lobby.h"
#include "client/session/modes.h"
#include "client/session/slots.h"

static bool send_command(Session *session, Command command) {
    const Situation *situation = &session->model.situation;
    ReceivedReply *reply = &session->reply;
    RemoteOutcome outcome =
        remote_act(session_call(session), situation->id, &situation->view, command, reply);
    if (outcome == REMOTE_OK || reply->error.code == ERROR_STALE_TURN) {
        model_update(&session->model, reply);
    }
    if (reply->error.code == ERROR_STALE_TURN) {
        return error_set(&session->error, ERROR_STALE_TURN,
                         "This game has been played on from elsewhere. Here is how it stands.");
    }
    return session_check(session, outcome);
}

static bool carry_out(Session *session, Wish wish) {
    Model *model = &session->model;
    switch (wish.type) {
    case WISH_COMMAND:
        return send_command(session, wish.command);
    case WISH_ASSIGN:
        slots_save(&session->home, model->situation.id, &model->situation.slots);
        return true;
    default:
        return lobby_carry_out(session, wish);
    }
}

bool mode_play(Session *session) {
    if (!session_connect(session) || !lobby_open(session) || !session_show(session)) {
        return false;
    }
    while (!session->is_over) {
        bool has_changed = false;
        if (!carry_out(session, session_wait(session, IDLE_WAIT_MS, &has_changed))) {
            model_notify(&session->model, session->error.message);
        }
        if (has_changed) {
            session_show(session);
        }
    }
    return true;
}
