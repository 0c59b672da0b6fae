#include "server/ops/act.h"

#include <stdlib.h>

#include "api/command/refusal.h"
#include "api/game/play.h"
#include "server/loop/commit.h"
#include "server/loop/quota.h"
#include "server/ops/capacity.h"
#include "server/ops/note.h"

static Progress reserve_turns(Task *task, Session *session, uint32_t turns) {
    if (!session->is_stored && capacity_for_actions(task, 0) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    if (!history_reserve(&session->history, turns)) {
        return fail_for_memory(task);
    }
    if (!session->is_stored) {
        session_count_actions(session);
    }
    return PROGRESS_DONE;
}

/* A transient game has no commit to wait for. The note is for watchers: the player has it. */
static void record_turns(Task *task, Session *session, Reply *reply, const char *note) {
    Loop *loop = task->loop;
    uint32_t turns = reply->view->turn - session->card.standing.turn;
    quota_count_turns(task, turns);
    if (session->is_stored) { /* while the card still has the turn that the store expects */
        commit_add_change(task, session, CHANGE_APPEND);
    }
    card_follow_view(&session->card, reply->view);
    reply->note = note;
    audiences_stage(&loop->audiences, reply);
    reply->note = NULL;
    if (!session->is_stored) {
        loop->counts.turns += turns;
        loop_confirm_events(loop, session);
    }
}

uint32_t act_most_turns(const ActionRequest *action) {
    return action->list != NULL ? play_most_turns(action->list, action->listed)
                                : play_most_turns(&action->command, 1);
}

/* A list that has begun is no error, and its refusal is part of the reply. */
static bool play_request(Task *task, Session *session, const ActionRequest *action, Reply *reply) {
    Play play = {.game = session->game, .history = &session->history, .events = task->loop->events};
    Refusal refusal = action->list != NULL ? play_list(&play, action->list, action->listed)
                                           : play_command(&play, action->command);
    if (refusal != ACCEPTED) {
        Command refused = action->list != NULL ? action->list[play.played] : action->command;
        command_explain_refusal(reply->view, refused, refusal, &task->error);
        if (play.played == 0) {
            return false;
        }
        reply->refusal = &task->error;
    }
    reply->events = play.events;
    reply->event_count = play.event_count;
    reply->stopped = play.stopped;
    reply->listed = action->listed;
    reply->played = play.played;
    return true;
}

Progress act_play(Request *request, Session *session, const ActionRequest *action, Reply *reply) {
    Task *task = &request->task;
    *reply = reply_of_session(session);
    if (action->has_if_turn && action->if_turn != reply->view->turn) {
        error_set_stale_turn(&task->error, action->if_turn, reply->view->turn);
        return PROGRESS_FAILED;
    }
    if (reserve_turns(task, session, act_most_turns(action)) != PROGRESS_DONE ||
        (action->note != NULL && note_hold(task, session, action->note) != PROGRESS_DONE)) {
        return PROGRESS_FAILED;
    }
    if (request->form.format == FORMAT_TEXT) {
        task->loop->before = *reply->view;
    }
    bool is_accepted = play_request(task, session, action, reply);
    if (is_accepted) {
        record_turns(task, session, reply, action->note);
        reply->before = request->form.format == FORMAT_TEXT ? &task->loop->before : NULL;
    }
    if (action->note != NULL) {
        note_settle(task, session);
    }
    return is_accepted ? PROGRESS_DONE : PROGRESS_FAILED;
}

static bool read_body(Request *request, const char *body, size_t length, ApiError *error) {
    ActState *act = request->state;
    return request_read_action(body, length, &act->action, error);
}

static Progress run(Request *request, Session *session) {
    const ActState *act = request->state;
    if (act->fault != NULL) {
        request->task.error = *act->fault;
        return PROGRESS_FAILED;
    }
    Reply reply;
    Progress progress = act_play(request, session, &act->action, &reply);
    return progress == PROGRESS_DONE ? request_write_reply(request, &reply) : progress;
}

static void release(Request *request) {
    ActState *act = request->state;
    request_free_action(&act->action);
    free(act->fault);
}

const Operation OP_ACT = {
    .callers = CALLERS_PLAYERS,
    .needs = NEED_GAME,
    .purpose = TO_PLAY,
    .gives_reply = true,
    .state_size = sizeof(ActState),
    .read = read_body,
    .run = run,
    .release = release,
};
