/* Where games outlive the process. A stored game is a card, a packed history, and any notes.
 *
 * Work goes to a store in trips, one at a time. A local store does a trip at once, in some
 * milliseconds at most. A shared one, whose games other servers change too, does it while the loop
 * plays on. Only the loop's thread calls a store, and no call waits for the network. */
#pragma once

#include <poll.h>

#include "api/base/origin.h"
#include "api/game/replay.h"
#include "api/input/input.h"
#include "server/store/notes.h"

/* How far a game has come. */
typedef struct Standing {
    uint32_t turn;
    int32_t score;
    Status status;
    uint8_t level, floor;
} Standing;

enum { CAUSE_SIZE = 24 };

/* All that a list shows of a game, and all that a replay needs but the actions. */
typedef struct GameCard {
    char id[GAME_ID_SIZE];
    char owner[OWNER_SIZE]; /* "" on a server with no keys */
    int64_t serial;         /* when it was made, in microseconds since 1970; no two are equal */
    Setup setup;
    Standing standing;
    uint32_t idle_seconds; /* a shared store drops it after so long with no visit; 0 for never */
    uint32_t note_bytes;   /* of all its notes' texts */
    Origin origin;
    bool is_frozen;               /* its scorecard was closed before it had ended */
    char scorecard[GAME_ID_SIZE]; /* "" if it is on none */
    int64_t deadline;             /* of that, as `serial`; or 0 */
    char cause[CAUSE_SIZE];       /* of the hero's death, or "" */
} GameCard;

static inline bool card_is_playable(const GameCard *card) {
    return card->standing.status == STATUS_PLAYING && !card->is_frozen;
}

static inline bool card_is_sealed(const GameCard *card) {
    return card->setup.options.sealed && card_is_playable(card);
}

typedef enum StoreStatus {
    STORE_OK,
    STORE_NOT_FOUND,
    STORE_CONFLICT,    /* the game is not at that turn, exists already, or is held or frozen */
    STORE_DAMAGED,     /* this game cannot be read or written; others can */
    STORE_UNAVAILABLE, /* try again later. After a commit, the change may have been stored. */
} StoreStatus;

typedef enum ChangeKind { CHANGE_NONE, CHANGE_CREATE, CHANGE_APPEND, CHANGE_DELETE } ChangeKind;

/* An append of no actions asks whether the game is still at that turn. A shared store chooses the
 * serial of a new game whose card has none. It never waits for another server, and gives
 * STORE_CONFLICT for any game that is not as expected, even if it is gone. */
typedef struct Change {
    struct Change *next;
    ChangeKind kind;
    const GameCard *card;   /* as it is after the change */
    const History *actions; /* all of a new game's, or those to append */
    uint32_t expected_turn; /* for an append */
    StoreStatus status;     /* the result */
    const Notes *notes;     /* of an append's turns, or NULL if they have none */
} Change;

static inline bool change_ends_scored_game(const Change *change) {
    return change->card->standing.status != STATUS_PLAYING && change->kind == CHANGE_APPEND &&
           change->card->scorecard[0] != '\0' && change->actions->size > 0;
}

enum { ANY_STATUS = -1, FROM_THE_START = -1, NO_ACTIONS = INT32_MAX, ALL_TURNS = INT32_MAX };

/* Games, newest first. */
typedef struct GameQuery {
    const char *owner; /* NULL for anyone */
    int status;        /* a Status, which no frozen game has, or ANY_STATUS */
    int64_t before;    /* only lower serials */
    size_t limit;
} GameQuery;

typedef enum ReadKind { READ_GAME, READ_LIST, READ_COUNT } ReadKind;

/* A question. Leave its results zeroed. */
typedef struct Read {
    struct Read *next;
    ReadKind kind;
    StoreStatus status;                 /* the result */
    void (*on_done)(struct Read *read); /* this and `subject` are the caller's own */
    void *subject;

    /* READ_GAME gives a card, and the actions that a holder of the game at `turn` lacks: with
     * FROM_THE_START, all, and with NO_ACTIONS, none. Unless `most_turns` is ALL_TURNS, it leaves
     * them out if they are more than that, or damaged. */
    const char *id;
    int32_t turn, most_turns;
    bool renews; /* a shared store puts off the game's expiry */
    bool holds;  /* and tries to keep other servers from changing it until the next trip */
    GameCard card;
    History actions; /* the caller's to free */
    bool has_actions, is_held;
    NoteRange noted; /* it also gives the notes of these turns, as of the same moment */
    Notes notes;     /* the caller's to free */

    /* READ_LIST fills `cards`, which have room for the limit. READ_COUNT looks only at the owner,
     * and leaves out the games of scorecards. */
    GameQuery query;
    GameCard *cards;
    size_t count;
} Read;

typedef struct Order Order; /* see order.h */

/* The changes, at most one for each game, are stored in one transaction. One that fails for a
 * reason of its own does not fail the rest, and on a full disk deletions may be stored without the
 * rest. A scorecard whose last game they end is closed with them. The orders follow, then the
 * reads, and each sees what came before.
 *
 * The notes of a game that is gone can no longer be read, and checkups free their room, a little at
 * a time: all at once could outlast a timeout, or outgrow the log of a full disk. */
typedef struct Trip {
    Change *changes;
    Order *orders;
    Read *reads;
    bool is_checkup; /* a shared store checks its health, and frees some games that have expired */
    size_t swept;    /* how many */
    bool has_litter; /* another checkup may find more notes to free */
} Trip;

typedef struct Store Store;

/* What a kind of store provides. The functions below state the contracts. */
typedef struct StoreDriver {
    unsigned fair_load; /* so many changes keep a trip to a few milliseconds */
    bool (*send)(Store *store, Trip *trip);
    bool (*is_healthy)(Store *store);
    bool (*close)(Store *store);

    /* Only a shared store has these. */
    struct pollfd (*poll)(const Store *store);
    bool (*receive)(Store *store, bool is_ready);
} StoreDriver;

struct Store {
    const StoreDriver *driver;
    int64_t last_serial; /* the highest in use when the store was opened */
    uint32_t generation; /* grows when the store may have been replaced, as by an older copy */
    bool is_holding;     /* some games, so the next trip should leave soon, even if it is empty */
};

typedef struct StoreOptions {
    const char *location; /* as for --db; it outlives the store */
    bool survives_power_loss;
    bool is_guest; /* it takes only orders, beside any server, and makes and migrates nothing */
    int64_t journal_rows;                /* 0 for the default */
    const char *const *extra_migrations; /* as in migrations.h */
} StoreOptions;

/* True if the trip is back already, with a status for all that is in it. Otherwise leave it, and
 * all that it points to, alone until store_receive() says so. */
static inline bool store_send(Store *store, Trip *trip) {
    return store->driver->send(store, trip);
}

/* Whether a commit can be expected to work now. */
static inline bool store_is_healthy(Store *store) {
    return store->driver->is_healthy(store);
}

/* The next two functions are only for such a store. */
static inline bool store_is_shared(const Store *store) {
    return store->driver->receive != NULL;
}

/* What to wait for. */
static inline struct pollfd store_poll(const Store *store) {
    return store->driver->poll(store);
}

/* Call it when that is ready, and else a few times a second. True if the trip has come back. It
 * does so within seconds, even from a store that hangs. */
static inline bool store_receive(Store *store, bool is_ready) {
    return store->driver->receive(store, is_ready);
}

/* Takes NULL too. False, after one line on stderr, if the store's location does not by itself hold
 * every game. */
static inline bool store_close(Store *store) {
    return store == NULL || store->driver->close(store);
}
