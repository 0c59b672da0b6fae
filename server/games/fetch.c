#include "server/games/fetch.h"

#include "server/games/sharing.h"

/* Reading and writing out a history longer than this takes a millisecond or more. */
enum { COSTLY_TURNS = 10000 };

Progress fetch_permission(Games *games, Task *task) {
    if (games->replayer == NULL) {
        error_set(&task->error, ERROR_SERVER_FULL, "The server is stopping. Try again shortly.");
        return PROGRESS_FAILED;
    }
    return task_reserve_claim(task) ? PROGRESS_DONE : fail_for_memory(task);
}

Progress fetch_room_for_actions(Games *games, Task *task, size_t bytes) {
    if (budget_has_room(&games->sessions.actions, bytes)) {
        return PROGRESS_DONE;
    }
    error_set(&task->error, ERROR_SERVER_FULL,
              "The actions of games with persist false fill their %zu MiB. Delete some of those "
              "games, or use stored ones.",
              games->sessions.actions.limit >> 20);
    return PROGRESS_FAILED;
}

static Progress find_in_store(Games *games, Task *task, const char *id, Session **session) {
    GameCard card;
    StoreStatus status = store_find(games->options.store, id, &card);
    if (status != STORE_OK || strcmp(card.owner, task->owner) != 0) {
        return fail_for_store(task, status == STORE_OK ? STORE_NOT_FOUND : status);
    }
    *session = games_add_session(games, &card, true);
    return *session != NULL ? PROGRESS_DONE : fail_for_memory(task);
}

Progress fetch_session(Games *games, Task *task, const char *id, Purpose purpose,
                       Session **session) {
    if (fetch_permission(games, task) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    Session *found = *session = sessions_find(&games->sessions, id);
    if (found != NULL && strcmp(found->card.owner, task->owner) != 0) {
        return fail_for_store(task, STORE_NOT_FOUND);
    }
    if (games->is_shared && (found == NULL || !session_is_uncommitted(found))) {
        return sharing_visit(games, task, id, purpose == TO_CHANGE, session);
    }
    if (found == NULL) {
        return find_in_store(games, task, id, session);
    }
    if (found->change.kind == CHANGE_DELETE) {
        task_claim(task, found);
        return fail_for_store(task, STORE_NOT_FOUND);
    }
    sessions_touch(&games->sessions, found);
    return PROGRESS_DONE;
}

Progress fetch_commit(Task *task, const Session *session) {
    if (!session_is_uncommitted(session)) {
        return PROGRESS_DONE;
    }
    task_wake(task);
    return PROGRESS_WAITING;
}

static Progress read_stored_history(Games *games, Task *task, const Session *session, uint32_t turn,
                                    History *history) {
    GameCard card;
    StoreStatus status =
        store_load_since(games->options.store, session->card.id, FROM_THE_START, &card, history);
    if (status != STORE_OK) {
        return fail_for_store(task, status);
    }
    if (history->turns == turn) {
        return PROGRESS_DONE;
    }
    History all = *history;
    bool copied = history_copy(history, &all, turn);
    history_free(&all);
    return copied ? PROGRESS_DONE : fail_for_memory(task);
}

Progress fetch_history(Games *games, Task *task, const Session *session, uint32_t turn,
                       History *history) {
    *history = (History){0};
    if ((session->card.standing.turn > COSTLY_TURNS && !task_take_turn(task)) ||
        fetch_commit(task, session) != PROGRESS_DONE) {
        return PROGRESS_WAITING;
    }
    if (!budget_has_room(games->options.buffers, 0)) {
        error_set(&task->error, ERROR_SERVER_FULL,
                  "The server has no room to replay another game now. Try again shortly.");
        return PROGRESS_FAILED;
    }
    if (session->is_stored) {
        return read_stored_history(games, task, session, turn, history);
    }
    return history_copy(history, &session->history, turn) ? PROGRESS_DONE : fail_for_memory(task);
}

/* After a failure that is not damage, the next task to ask for the game tries again. */
static void install_loaded_game(Rerun *rerun) {
    Session *session = rerun->subject;
    session->is_loading = false;
    if (rerun->error.code == ERROR_NONE && standing_is_of(&session->card.standing, rerun->game)) {
        session->game = rerun->game;
        rerun->game = NULL;
    } else {
        session->is_damaged = rerun->error.code != ERROR_SERVER_FULL;
    }
    rerun_free(rerun);
}

static void on_loaded(Rerun *rerun) {
    Session *session = rerun->subject;
    install_loaded_game(rerun);
    session_wake_waiters(session);
    session_release(session);
}

static Progress start_loading(Games *games, Task *task, Session *session) {
    History history;
    Progress progress = fetch_history(games, task, session, session->card.standing.turn, &history);
    if (progress != PROGRESS_DONE) {
        return progress;
    }
    Rerun *rerun = rerun_new(&session->card.setup, &history, games->options.buffers);
    if (rerun == NULL) {
        return fail_for_memory(task);
    }
    games->counts.loads++;
    task->turns += session->card.standing.turn;
    rerun->on_done = on_loaded;
    rerun->subject = session;
    session->is_loading = true;
    if (rerun_start(rerun, games->replayer)) {
        install_loaded_game(rerun);
    } else {
        session_hold(session);
    }
    return PROGRESS_DONE;
}

static Progress fail_for_damage(Task *task) {
    error_set(&task->error, ERROR_GAME_DAMAGED,
              "This game's stored actions do not play back as they did. It is damaged, or needs a "
              "newer server. It can still be deleted.");
    return PROGRESS_FAILED;
}

Progress fetch_game(Games *games, Task *task, const char *id, Purpose purpose, Session **session) {
    Progress progress = fetch_session(games, task, id, purpose, session);
    if (progress != PROGRESS_DONE || (*session)->game != NULL) {
        return progress;
    }
    Session *found = *session;
    if (!found->is_loading && !found->is_damaged) {
        progress = start_loading(games, task, found);
    }
    if (progress != PROGRESS_DONE || found->game != NULL) {
        return progress;
    }
    if (found->is_loading) {
        task_await_session(task, found);
        return PROGRESS_WAITING;
    }
    return found->is_damaged ? fail_for_damage(task) : fail_for_memory(task);
}

static void wake_subject(Rerun *rerun) {
    task_wake(rerun->subject);
}

Progress fetch_rerun(Games *games, Task *task, const Setup *setup, History *history,
                     LogRange wanted) {
    Rerun *rerun = task->rerun = rerun_new(setup, history, games->options.buffers);
    if (rerun == NULL) {
        return fail_for_memory(task);
    }
    rerun->wanted = wanted;
    rerun->on_done = wake_subject;
    rerun->subject = task;
    return rerun_start(rerun, games->replayer) ? PROGRESS_DONE : PROGRESS_WAITING;
}

Progress fetch_rerun_result(Task *task, bool was_accepted) {
    if (task->rerun->error.code == ERROR_NONE) {
        return PROGRESS_DONE;
    }
    task->error = task->rerun->error;
    return was_accepted && task->error.code == ERROR_INVALID_REPLAY ? fail_for_damage(task)
                                                                    : PROGRESS_FAILED;
}
