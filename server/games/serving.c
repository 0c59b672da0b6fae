/* The operations that concern no game. */
#include "server/games/fetch.h"
#include "server/games/operations.h"

Progress games_check_health(Games *games, Task *task) {
    if (fetch_permission(games, task) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    if (!store_is_healthy(games->options.store)) {
        error_set(&task->error, ERROR_STORAGE_UNAVAILABLE,
                  "The database is failing. The server's stderr says why.");
        return PROGRESS_FAILED;
    }
    return PROGRESS_DONE;
}

Progress games_work_aside(Games *games, Task *task, void (*work)(Task *task)) {
    if (fetch_permission(games, task) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    task_await_work(task, games->aside, work);
    return PROGRESS_WAITING;
}
