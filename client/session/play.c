#include "client/session/lobby.h"
#include "client/session/modes.h"
#include "client/session/slots.h"
#include "client/terminal/clock.h"

enum { SLOW_CALL_MS = 100 };

static bool send_command(Session *session, Command command) {
    Situation *situation = &session->model.situation;
    ReceivedReply *reply = &session->reply;
    RemoteOutcome outcome =
        remote_act(session_call(session), situation->id, &situation->view, command, reply);
    if (outcome == REMOTE_OK || reply->error.code == ERROR_STALE_TURN) {
        QuickSlots before = situation->slots;
        if (!command.is_journey) {
            quick_slots_keep(&situation->slots, command.action);
        }
        model_update(&session->model, reply);
        slots_save_changes(&session->home, situation->id, &before, &situation->slots);
    }
    if (reply->error.code == ERROR_STALE_TURN) {
        return error_set(&session->error, ERROR_STALE_TURN,
                         "This game has been played on from elsewhere. Here is how it stands.");
    }
    return session_check(session, outcome);
}

/* One key may take many commands. Their way is shown only if the server is slow. */
static void send_commands(Session *session, Wish wish) {
    Model *model = &session->model;
    for (; wish.type == WISH_COMMAND && !session->is_over; wish = model_go_on(model)) {
        if (!send_command(session, wish.command)) {
            model_refuse(model, wish.command, &session->error);
            return;
        }
        if (clock_milliseconds() - session->call_began_at > SLOW_CALL_MS) {
            session_show(session);
        }
    }
}

static bool carry_out(Session *session, Wish wish) {
    Model *model = &session->model;
    switch (wish.type) {
    case WISH_COMMAND:
        send_commands(session, wish);
        return true;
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
        if (model_take_alarm(&session->model)) {
            session_drop_keys(session);
            session_show(session); /* a Ctrl-Z or a new size among them has cleared the screen */
        }
    }
    return true;
}
