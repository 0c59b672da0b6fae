/* All that the one loop owns. Only its thread touches any of it, so nothing here has a lock. */
#pragma once

#include "server/cache/sessions.h"
#include "server/loop/scheduler.h"
#include "server/store/order.h"
#include "server/watch/audiences.h"

typedef struct LoopOptions {
    Store *store;       /* stays the caller's to close */
    Accounts *accounts; /* likewise */
    size_t most_games;
    unsigned idle_seconds;
} LoopOptions;

typedef struct LoopCounts {
    uint64_t created, turns, loads, evictions, expiries;
    uint64_t commits, failed_commits;
    Microseconds commit_time;
} LoopCounts;

/* See umpire.h. A zeroed one is idle. */
typedef struct Umpire {
    Order order;
    DueScorecard due; /* the one in hand */
    bool is_busy;
} Umpire;

typedef struct Loop {
    LoopOptions options;
    Sessions sessions;
    Scheduler scheduler;
    Audiences audiences;
    Umpire umpire;
    Worker *replayer; /* NULL once the server is stopping */
    Worker *aside;    /* for work that cannot be cut into slices, and so must not delay replays */
    Trip next;        /* to the store: see trips.h */
    Trip away;
    Microseconds away_since; /* 0 if no trip is */
    Link claimants;          /* the tasks that have seen the changes in either trip */
    Event *events;           /* of the last action, journey or list */
    View before;             /* as the last of them that was answered in text found its game */
    int64_t last_serial;
    Microseconds last_ping;
    LoopCounts counts;
    bool is_shared; /* other servers change the stored games too */
} Loop;

/* NULL if the system has no thread or memory to spare. */
Loop *loop_new(const LoopOptions *options, const Encoder *encoder);

/* Hands every job back, done or not. From now on the loop is stopping. */
void loop_stop_workers(Loop *loop);

/* Every task must have finished, and every watcher left. Takes NULL too. */
void loop_free(Loop *loop);

static inline bool loop_is_stopping(const Loop *loop) {
    return loop->replayer == NULL;
}

/* sessions_add(), for the store as it is now. */
Session *loop_add_session(Loop *loop, const GameCard *card, Account *owner);

/* Takes a session out of the table, and ends its streams, which would otherwise skip a turn. */
void loop_forget_session(Loop *loop, Session *session);

/* The events that were staged for the session stand. If the game is over, so are its streams. */
void loop_confirm_events(Loop *loop, const Session *session);

/* The store has frozen the game where the session has it. It is unsealed, and its streams end. */
void loop_freeze_session(Loop *loop, Session *session);
