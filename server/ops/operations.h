/* Everything that a caller can ask for. Each is in the file of its name, or of its subject. Those
 * that tell of a door itself, such as its routes, are that door's. */
#pragma once

#include "api/request/request.h"
#include "server/ops/request.h"
#include "server/store/order.h"

enum { PAGE_MOST = 1000 };

extern const Operation OP_CREATE; /* its state is a CreateRequest */
extern const Operation OP_FORK;
extern const Operation OP_DELETE;
extern const Operation OP_LOOK;
extern const Operation OP_ACT;
extern const Operation OP_BATCH;
extern const Operation OP_WATCH;
extern const Operation OP_LIST;
extern const Operation OP_LOG;
extern const Operation OP_EXPORT;
extern const Operation OP_FRAMES;
extern const Operation OP_CHALLENGES;
extern const Operation OP_LEADERBOARD;
extern const Operation OP_OPEN_SCORECARD;
extern const Operation OP_SCORECARD;
extern const Operation OP_CLOSE_SCORECARD;
extern const Operation OP_DELETE_SCORECARD;
extern const Operation OP_LIST_SCORECARDS;
extern const Operation OP_RULES;
extern const Operation OP_MANUAL;
extern const Operation OP_SPECIFICATION;
extern const Operation OP_HEALTH;

/* The states that a door may fill in itself. */

typedef struct ActState {
    ActionRequest action;
    ApiError *fault; /* from malloc, if the action could not be read: it fails with that */
} ActState;

typedef struct ManualState {
    uint32_t rules;
    const char *topic, *name; /* as a person sent them, or NULL */
} ManualState;

/* The start of the state of each operation that sends orders. See scorecard.h. */
typedef struct OrderState {
    Order order;
    Sequel *sequel;
} OrderState;

typedef struct ScorecardState {
    OrderState sent;
    char id[GAME_ID_SIZE]; /* for the door */
    Microseconds began;
} ScorecardState;

typedef struct ScoredStart {
    GameCard card;
    Change change;
} ScoredStart;

typedef struct OpenState {
    OrderState sent;
    Entrance entrance; /* for the door */
    Scorecard opening;
    ScoredStart *games;
    size_t count;
    size_t share; /* of the account's buffers */
} OpenState;
