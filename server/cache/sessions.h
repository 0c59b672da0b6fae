/* The session table: the games that are in memory. For stored games it is only a cache. */
#pragma once

#include "server/access/accounts.h"
#include "server/base/table.h"
#include "server/base/worker.h"
#include "server/cache/roster.h"

/* What a session has to do with a store that other servers change too. See loop/visits.h. */
typedef struct Sharing {
    Game *committed;       /* the game as it was before its change, which may lose a race */
    Read *visit;           /* that is out, or is back and has not been applied */
    uint64_t seen_in;      /* the trip of the last visit */
    StoreStatus fault;     /* of that visit */
    Microseconds next_try; /* at holding it */
    uint32_t generation;   /* of the store, when the session was made */
    bool is_unknown;       /* it has only its id, until the first visit */
    bool is_contended;     /* it lost a race, so it must be held before it is changed again */
} Sharing;

typedef struct Session {
    TableEntry entry;
    Link by_use; /* listed while the session is in the table */
    GameCard card;
    Game *game;       /* NULL until a stored game has been replayed */
    History history;  /* all of it; for a stored game, only what is not committed yet */
    History stored;   /* all that is committed, if `has_stored`; kept only while a task holds it */
    Notes notes;      /* of the turns in `history` */
    Change change;    /* what the next commit must store; after it, how that went */
    Account *account; /* its owner's, if it is transient or has a change */
    Job *loading;     /* its replay, while that is under way */
    Link waiters;     /* the tasks that wait for that, or for a trip */
    Sharing sharing;
    Microseconds last_used;
    size_t share; /* of its account's actions */
    unsigned holders;
    bool is_stored, has_stored, is_damaged;
    bool is_away; /* a trip has its change or is to have its visit, so nobody may touch it */
    bool is_back; /* its change is, and is being settled */
} Session;

typedef struct Sessions {
    Table table;
    Link stored, transient; /* each with the least recently used first */
    Roster roster;          /* of the transient ones */
    size_t most;            /* --max-games */
    size_t affordable;      /* so many have been seen to fit in memory, with room to spare */
    Microseconds next_look; /* at the memory, after one that found no room */
} Sessions;

/* False if memory runs out. */
bool sessions_init(Sessions *sessions, size_t most);
void sessions_free(Sessions *sessions);

/* A new session with no game yet, or NULL if memory runs out. A transient one counts against its
 * `owner`, which is NULL for a stored one. */
Session *sessions_add(Sessions *sessions, const GameCard *card, Account *owner);

Session *sessions_find(const Sessions *sessions, const char *id);
void sessions_touch(Sessions *sessions, Session *session);

/* Takes the session out of the table, if it is still there. It lives on while it is held. */
void sessions_remove(Sessions *sessions, Session *session);

/* How many sessions the table should hold: its most, or fewer under a cap on memory. */
size_t sessions_capacity(Sessions *sessions);

/* Removes stored games that nobody holds, least recently used first, until the table is within its
 * capacity. Returns how many it removed. */
size_t sessions_evict(Sessions *sessions);

/* A transient game that has not been used since `time`, or NULL. */
Session *sessions_find_idle(const Sessions *sessions, Microseconds time);

void session_hold(Session *session);
void session_release(Session *session);

/* Holds the session in `*slot`, in place of any that was there. Takes NULL too. */
void session_keep(Session **slot, Session *session);

/* Counts a transient game's history and notes against its account again. */
void session_count_actions(Session *session);

void session_forget_stored(Session *session);

static inline bool session_is_in_table(const Session *session) {
    return link_is_listed(&session->by_use);
}

static inline bool session_is_uncommitted(const Session *session) {
    return session->change.kind != CHANGE_NONE;
}

/* The last turn that is sure to stand. */
static inline uint32_t session_committed_turn(const Session *session) {
    return session_is_uncommitted(session) ? session->change.expected_turn
                                           : session->card.standing.turn;
}

/* Sets the card's standing, and its cause of death. */
void card_follow_view(GameCard *card, const View *view);

/* Has the session's game, if that is in memory, show its seeds if the card says that it may. */
void session_unseal_if_due(Session *session);

/* Whether a replayed game has come to where the store says that it did. */
bool standing_is_of(const Standing *recorded, const Game *game);
