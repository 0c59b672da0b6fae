#include "server/ops/capacity.h"

#include "server/loop/failure.h"
#include "server/loop/quota.h"

Progress capacity_for_actions(Task *task, size_t bytes) {
    const Allowance *actions = &task->caller.account->actions;
    if (allowance_has_room(actions, bytes)) {
        return PROGRESS_DONE;
    }
    error_set(&task->error, ERROR_SERVER_FULL,
              "The actions and notes of games with persist false fill their %zu MiB, or this "
              "name's share of them. Delete some of those games, or use stored ones.",
              actions->budget->limit >> 20);
    return PROGRESS_FAILED;
}

Progress capacity_for_reply(Task *task) {
    const Allowance *buffers = &task->caller.account->buffers;
    if (allowance_has_room(buffers, 0)) {
        return PROGRESS_DONE;
    }
    error_set(&task->error, ERROR_SERVER_FULL,
              "Unfinished requests and unread replies fill their %zu MiB, or this name's share of "
              "them. Try again shortly.",
              buffers->budget->limit >> 20);
    return PROGRESS_FAILED;
}

/* Stored games make room by leaving memory. Transient ones cannot. */
static Progress room_in_table(Task *task, bool is_transient) {
    const Allowance *games = &task->caller.account->transient_games;
    games->budget->limit = sessions_capacity(&task->loop->sessions);
    if (is_transient ? allowance_has_room(games, 0) : budget_left(games->budget) > 0) {
        return PROGRESS_DONE;
    }
    error_set(&task->error, ERROR_SERVER_FULL,
              "The server holds its limit of %zu games with persist false, or this name's share of "
              "them. Delete one, or wait for one to expire.",
              games->budget->limit);
    return PROGRESS_FAILED;
}

Progress capacity_for_game(Task *task, bool persist, size_t action_bytes) {
    bool is_transient = !persist && !task->loop->is_shared;
    if (loop_is_stopping(task->loop)) {
        return fail_for_stopping(task);
    }
    Progress progress = quota_admit_game(task);
    if (progress == PROGRESS_DONE) {
        progress = room_in_table(task, is_transient);
    }
    return progress == PROGRESS_DONE && is_transient ? capacity_for_actions(task, action_bytes)
                                                     : progress;
}
