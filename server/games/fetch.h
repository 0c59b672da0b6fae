/* Getting at a game for an operation, from memory or from the store. The conventions are those of
 * operations.h. */
#pragma once

#include "server/games/games.h"

/* Fails if the server is stopping or has no memory for the task to go on. */
Progress fetch_permission(Games *games, Task *task);

/* Fails if the actions of transient games may not grow by this much. */
Progress fetch_room_for_actions(Games *games, Task *task, size_t bytes);

typedef enum Purpose { TO_READ, TO_CHANGE } Purpose;

/* The session, which may not have been replayed. Leaves room for a claim, which
 * the caller must make if it tells anything of the game. */
Progress fetch_session(Games *games, Task *task, const char *id, Purpose purpose,
                       Session **session);

/* The same, with its game. */
Progress fetch_game(Games *games, Task *task, const char *id, Purpose purpose, Session **session);

/* Waits until the session has nothing to commit. */
Progress fetch_commit(Task *task, const Session *session);

/* A copy of the committed history up to `turn`, for the caller to free. */
Progress fetch_history(Games *games, Task *task, const Session *session, uint32_t turn,
                       History *history);

/* Starts `task->rerun`, and takes the history. Once that is set, call fetch_rerun_result(). */
Progress fetch_rerun(Games *games, Task *task, const Setup *setup, History *history,
                     LogRange wanted);

/* A history that was once accepted and now is refused is damaged, not the client's fault. */
Progress fetch_rerun_result(Task *task, bool was_accepted);

static inline Progress fail_for_memory(Task *task) {
    error_set_out_of_memory(&task->error);
    return PROGRESS_FAILED;
}

static inline Progress fail_for_store(Task *task, StoreStatus status) {
    error_set_store_status(&task->error, status);
    return PROGRESS_FAILED;
}

static inline Reply reply_of_session(const Session *session) {
    return (Reply){.id = session->card.id, .view = game_view(session->game)};
}
