/* What the server keeps for each name: its place in the queues, what it holds, and what it has
 * used. A name's account outlives its keys, for its games and its requests may do so too. */
#pragma once

#include "server/base/budget.h"
#include "server/base/clock.h"
#include "server/base/lane.h"
#include "server/store/store.h"

typedef enum LaneKind {
    LANE_QUICK,   /* new requests, and those that have been woken */
    LANE_COSTLY,  /* work that takes milliseconds */
    LANE_STREAMS, /* writing to watchers */
    LANE_KINDS
} LaneKind;

/* A lane of the loop's tasks. See loop/scheduler.h. */
typedef struct TaskLane {
    Lane lane;
    LaneKind kind;
    Microseconds spent; /* and not yet forgiven, as of `round` */
    unsigned load;      /* that it has put on `trip` */
    uint64_t round, trip;
} TaskLane;

typedef enum Quota {
    QUOTA_GAMES,
    QUOTA_CONNECTIONS,
    QUOTA_TURNS,
    QUOTA_SCORECARDS,
    QUOTA_KINDS
} Quota;

/* How many games a name has in the store. See loop/quota.h. */
typedef struct GameCount {
    size_t games;
    bool is_known, is_asked;
    uint64_t asked_in; /* a trip */
    Microseconds asked_at;
    Read read;
    Link waiters;
} GameCount;

typedef struct AccountCounts {
    uint64_t requests, turns, refusals[QUOTA_KINDS];
    Microseconds busy, waited; /* its tasks, on the loop and for it */
} AccountCounts;

typedef struct Account {
    char name[OWNER_SIZE];
    Link link;
    TaskLane lanes[LANE_KINDS];
    Lane replays, asides; /* on the two workers */
    Allowance connections, buffers, transient_games, actions;
    GameCount stored;
    double turns_paid_until; /* in seconds of clock_now() */
    AccountCounts counts;
} Account;

/* Whoever makes a request. */
typedef struct Caller {
    Account *account;
    bool is_observer; /* reads every game, and changes none */
    bool is_stranger; /* shows no key to a server that has keys, and so owns nothing */
} Caller;

typedef struct Accounts {
    Budget connections;           /* those on which a name has called */
    Budget buffers;               /* bytes of bodies, answers, events and replays in progress */
    Budget transient_games;       /* those that are only in memory */
    Budget actions;               /* bytes of their histories and notes */
    unsigned quotas[QUOTA_KINDS]; /* for each name; 0 for none */
    Account nameless;             /* for whoever shows no key */
    Link callers;                 /* the accounts that have had a request */
    void *by_name;
} Accounts;

/* Completes accounts that have the limits of their budgets, and their quotas. */
void accounts_init(Accounts *accounts);
void accounts_free(Accounts *accounts);

/* The name's account, which is made if there is none. NULL if memory runs out. */
Account *accounts_open(Accounts *accounts, const char *name);

/* Says whether several names share the budgets. */
void accounts_divide(Accounts *accounts, bool is_divided);

static inline void accounts_count_request(Accounts *accounts, Account *account) {
    if (account->counts.requests++ == 0) {
        list_append(&accounts->callers, &account->link);
    }
}

static inline bool caller_owns(const Caller *caller, const char *owner) {
    return !caller->is_stranger && strcmp(owner, caller->account->name) == 0;
}
