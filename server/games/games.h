/* All the games of one server, and their part in its loop. For what can be done with them, see
 * operations.h. */
#pragma once

#include <poll.h>

#include "server/games/audiences.h"
#include "server/games/task.h"

enum { GAMES_POLL_COUNT = 2 };

typedef struct GamesOptions {
    Store *store;    /* stays the caller's to close */
    Budget *buffers; /* histories that wait to be replayed count against it */
    size_t most_games;
    size_t action_bytes;
    unsigned idle_seconds;
} GamesOptions;

typedef struct GamesCounts {
    uint64_t created, turns, loads, evictions, expiries;
    uint64_t commits, failed_commits;
    Microseconds commit_time;
} GamesCounts;

/* Outside this folder, it is only to be read. */
typedef struct Games {
    GamesOptions options;
    Sessions sessions;
    Scheduler scheduler;
    Audiences audiences;
    Worker *replayer; /* NULL once the server is stopping */
    Worker *aside;    /* for work that cannot take turns, and so must not delay replays */
    Change *changes;  /* for the next commit */
    Event *events;    /* of the last action or journey */
    int64_t last_serial;
    Microseconds last_ping;
    GamesCounts counts;
    bool is_shared; /* other servers change the stored games too */
} Games;

/* NULL if the system has no thread or memory to spare. */
Games *games_new(const GamesOptions *options);

/* Every task must have finished, and every watcher left. Takes NULL too. */
void games_free(Games *games);

/* Runs a new task. It may finish before this returns. */
void games_start_task(Games *games, Task *task);

/* Fills in what to poll, and returns the longest wait in milliseconds: at most `longest`. */
int games_prepare(const Games *games, struct pollfd polled[GAMES_POLL_COUNT], int longest);

void games_begin_round(Games *games);

/* Commits what the round's tasks have done, lets them answer, and runs those that waited. */
void games_end_round(Games *games);

/* Drops idle games, and pings watchers. Call it a few times a second. */
void games_tick(Games *games);

/* Finishes every task, failing those that wait, and ends every stream. From now on every operation
 * fails. */
void games_stop(Games *games);

/* sessions_add(), for the store as it is now. */
static inline Session *games_add_session(Games *games, const GameCard *card, bool is_stored) {
    Session *session = sessions_add(&games->sessions, card, is_stored);
    if (session != NULL) {
        session->generation = games->options.store->generation;
    }
    return session;
}

/* Puts the session's change into the next commit. */
void games_note_change(Games *games, Session *session, ChangeKind kind);
