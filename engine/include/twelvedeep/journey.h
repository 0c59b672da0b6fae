/* Commands that play several turns: runs of plain actions, chosen from the View alone.
 *
 *     Journey journey;
 *     Refusal refusal = journey_begin(&journey, game_view(game), goal);
 *     Action action;
 *     while (refusal == ACCEPTED && journey_next(&journey, game_view(game), &action)) {
 *         game_do(game, action, &result);
 *     }
 */
#pragma once

#include <twelvedeep/view.h>

enum { JOURNEY_MAX_TURNS = 200, HOLD_MAX_TURNS = 20 };

typedef enum GoalType {
    GOAL_EXPLORE,
    GOAL_TILE,
    GOAL_STAIRS,
    GOAL_FIGHT,     /* close in on a monster, and attack it with what costs nothing */
    GOAL_TAKE,      /* take the nearest free item, or open the nearest chest */
    GOAL_DESCEND,   /* go to the stairs, and down */
    GOAL_HOLD,      /* wait until a monster is next to the hero */
    GOAL_TAKE_TILE, /* take, buy or open what is on a tile */
    GOAL_TYPE_COUNT
} GoalType;

typedef struct Goal {
    GoalType type;
    Point at;        /* for GOAL_TILE and GOAL_TAKE_TILE */
    uint16_t target; /* for GOAL_FIGHT: a monster's id, or 0 for the nearest */
} Goal;

#define STOPS(X)                   \
    X(STOP_NONE, "none")           \
    X(STOP_ARRIVED, "arrived")     \
    X(STOP_EXPLORED, "explored")   \
    X(STOP_DAMAGE, "damage")       \
    X(STOP_MONSTER, "monster")     \
    X(STOP_FIND, "find")           \
    X(STOP_LIMIT, "limit")         \
    X(STOP_ENDED, "ended")         \
    X(STOP_DONE, "done")           \
    X(STOP_LOST, "lost")           \
    X(STOP_INTENT, "intent")       \
    X(STOP_CONDITION, "condition") \
    X(STOP_HURT, "hurt")           \
    X(STOP_REFUSED, "refused")
typedef uint8_t Stop;
enum { STOPS(KIND_AS_ENUMERATOR) STOP_COUNT };

/* Watches a run of turns for what the player must decide on. Its fields are private. */
typedef struct Vigil {
    int hp, lost;
    int monsters_seen;
    uint32_t ailments; /* bits by Condition */
    TileSet threats;   /* where the monsters stand whose intents cover the hero */
} Vigil;

void vigil_begin(Vigil *vigil, const View *view);

/* Call it after every turn. Gives STOP_HURT, STOP_INTENT, STOP_CONDITION or STOP_MONSTER, the first
 * that the turn has brought, or else STOP_NONE. */
Stop vigil_check(Vigil *vigil, const View *view);

/* Only `stopped` and `turns` are for callers to read. */
typedef struct Journey {
    Stop stopped;
    int turns;
    Goal goal;
    int hp;              /* a walk stops below this */
    int monsters_seen;   /* when it began */
    TileSet noted;       /* the items, chests, fountains and stairs that are known */
    TileSet occupied;    /* where monsters were last seen */
    int floor;           /* where it began */
    bool has_tried;      /* the last action was on the goal itself */
    bool knows_trap;     /* on the goal, from the start */
    int nearest;         /* the fewest steps to the target since the last attack */
    int progress_turn;   /* the last of `turns` that got anywhere */
    Point stands, stood; /* the hero's tile in this turn of a fight, and in the one before */
    bool breaks_away;    /* it began by leaving a monster at hand, so the player chose that */
    Vigil vigil;
} Journey;

/* ACCEPTED promises that journey_next() yields at least one action. */
Refusal journey_begin(Journey *journey, const View *view, Goal goal);

/* The next action, which is always legal. False, with `stopped` set, once the journey is over. */
bool journey_next(Journey *journey, const View *view, Action *action);

typedef struct Prospects {
    bool can_explore, can_reach_stairs, can_take, can_descend, can_hold;
    bool can_fight; /* with no target named */
    uint64_t foes;  /* bit i is set if `view->monsters[i]` can be fought */
} Prospects;

/* Which goals journey_begin() would accept, of those that name no tile, at a fraction of its cost.
 */
Prospects journey_prospects(const View *view);

/* The monster that GOAL_FIGHT takes on if none is named: the engulfer, or else the nearest. Of
 * those equally near, one that can be struck at once, then the most wounded, and then the lowest
 * id. NULL if none is in sight. */
const SeenMonster *journey_foe(const View *view);

/* The attack or cantrip with which GOAL_FIGHT would strike that monster from where the hero stands.
 * False if it would first move, turn or wait. */
bool journey_blow(const View *view, const SeenMonster *monster, Action *action);
