/* The operations on a game as it stands: look, act, watch and delete. */
#include "server/games/fetch.h"
#include "server/games/operations.h"

Progress games_look(Games *games, Task *task, const char *id, Reply *reply) {
    *reply = (Reply){0};
    Session *session;
    Progress progress = fetch_game(games, task, id, TO_READ, &session);
    if (progress == PROGRESS_DONE) {
        *reply = reply_of_session(session);
        task_claim(task, session);
    }
    return progress;
}

/* The history has room for the action, so a turn that is played is always recorded. */
static Refusal play_turn(Games *games, Session *session, Action action, Reply *reply) {
    Result result;
    if (game_do(session->game, action, &result) == ACCEPTED) {
        history_add(&session->history, action);
        memcpy(games->events + reply->event_count, result.events,
               (size_t)result.event_count * sizeof(Event));
        reply->event_count += (size_t)result.event_count;
    }
    return result.refusal;
}

static Refusal play_journey(Games *games, Session *session, Goal goal, Reply *reply) {
    Journey journey;
    Refusal refusal = journey_begin(&journey, reply->view, goal);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    for (Action action; journey_next(&journey, reply->view, &action);) {
        play_turn(games, session, action, reply);
    }
    reply->stopped = journey.stopped;
    return ACCEPTED;
}

static void record_turns(Games *games, Task *task, Session *session, const Reply *reply) {
    uint32_t turns = reply->view->turn - session->card.standing.turn;
    task->turns += turns;
    games->counts.turns += turns;
    if (session->is_stored) {
        games_note_change(games, session, CHANGE_APPEND);
    }
    session->card.standing = standing_of_view(reply->view);
    audiences_stage(&games->audiences, reply);
}

static Progress reserve_turns(Games *games, Task *task, Session *session, uint32_t turns) {
    if (!session->is_stored && fetch_room_for_actions(games, task, 0) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    if (!history_reserve(&session->history, turns)) {
        return fail_for_memory(task);
    }
    if (!session->is_stored) {
        sessions_count_actions(&games->sessions, session);
    }
    return PROGRESS_DONE;
}

static Progress act(Games *games, Task *task, Session *session, const ActionRequest *request,
                    Reply *reply) {
    const Command *command = &request->command;
    if (request->has_if_turn && request->if_turn != reply->view->turn) {
        error_set_stale_turn(&task->error, request->if_turn, reply->view->turn);
        return PROGRESS_FAILED;
    }
    if (reserve_turns(games, task, session, command->is_journey ? JOURNEY_MAX_TURNS : 1) !=
        PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    reply->events = games->events;
    Refusal refusal = command->is_journey ? play_journey(games, session, command->goal, reply)
                                          : play_turn(games, session, command->action, reply);
    if (refusal != ACCEPTED) {
        error_set_refusal(&task->error, refusal);
        return PROGRESS_FAILED;
    }
    record_turns(games, task, session, reply);
    return PROGRESS_DONE;
}

Progress games_act(Games *games, Task *task, const char *id, const ActionRequest *request,
                   Reply *reply) {
    *reply = (Reply){0};
    Session *session;
    Progress progress = fetch_game(games, task, id, TO_CHANGE, &session);
    if (progress == PROGRESS_DONE) {
        *reply = reply_of_session(session);
        progress = act(games, task, session, request, reply);
        task_claim(task, session);
    }
    return progress;
}

Progress games_watch(Games *games, Task *task, const char *id, Watcher *watcher, Reply *reply) {
    *reply = (Reply){0};
    Session *session;
    Progress progress = fetch_game(games, task, id, TO_READ, &session);
    if (progress == PROGRESS_DONE) {
        progress = fetch_commit(task, session);
    }
    if (progress != PROGRESS_DONE) {
        return progress;
    }
    *reply = reply_of_session(session);
    if (reply->view->status != STATUS_PLAYING) {
        return PROGRESS_DONE;
    }
    if (!audiences_add(&games->audiences, id, watcher)) {
        return fail_for_memory(task);
    }
    if (games->is_shared) {
        watcher->session = session;
        session_hold(session);
    }
    return PROGRESS_DONE;
}

void games_unwatch(Games *games, Watcher *watcher) {
    audiences_remove(&games->audiences, watcher);
    if (watcher->session != NULL) {
        session_release(watcher->session);
        watcher->session = NULL;
    }
}

Progress games_delete(Games *games, Task *task, const char *id) {
    Session *session;
    Progress progress = fetch_session(games, task, id, TO_CHANGE, &session);
    if (progress != PROGRESS_DONE) {
        return progress;
    }
    audiences_stage_end(&games->audiences, id);
    if (session->is_stored) {
        games_note_change(games, session, CHANGE_DELETE);
        task_claim(task, session);
    } else {
        sessions_remove(&games->sessions, session);
    }
    return PROGRESS_DONE;
}
