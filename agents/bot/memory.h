/* What a player keeps in mind between turns, because the View does not. */
#pragma once

#include <twelvedeep/view.h>

/* What need not be worked out again while the hero only walks. */
typedef struct Settled {
    bool equipped;    /* nothing carried is worth equipping */
    bool explored;    /* no unknown tile or fresh dead end is within reach */
    TileSet unwanted; /* items that are not worth fetching */
} Settled;

typedef enum Purpose {
    PURPOSE_NONE, /* the action stands alone */
    PURPOSE_EXPLORE,
    PURPOSE_REACH,
    PURPOSE_SEARCH,
    PURPOSE_INTERACT,
    PURPOSE_CLOSE_IN,
    PURPOSE_AWAIT
} Purpose;

/* What the last action was the first step of. */
typedef struct Plan {
    Purpose purpose;
    Point at; /* of the tile or the monster */
} Plan;

typedef struct Memory {
    Plan plan;
    Settled settled;
    uint8_t floor;
    Point entrance;
    int turns_on_floor;
    TileSet monsters;  /* where monsters were last seen */
    TileSet searched;  /* dead ends that hid nothing */
    TileSet patrolled; /* seen on this round of a floor that is fully explored */
    TileSet items;     /* where items were known last turn */
    TileSet discarded; /* where the hero has dropped something */
    Action last_action;
    Hero last_hero;
    bool hurt_from_hiding;     /* HP fell last turn, with no foe in sight and no poison to blame */
    int unrest;                /* turns before a rest that failed is worth trying again */
    int failed_rests;          /* since the hero last moved */
    int searches;              /* in a row */
    int waits;                 /* in a row */
    int standoff;              /* turns of this fight in a row that were mere footwork */
    int retreats;              /* steps given up in this fight */
    Point refuge, refuge_door; /* for TRICK_DOORS: where to stand, and what to keep shut */
    int refuge_turns;          /* left for that */
    int calm;                  /* turns since an aware monster was in sight */
} Memory;

void memory_update(Memory *memory, const View *view);
