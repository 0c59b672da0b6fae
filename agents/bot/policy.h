/* The players. Each chooses from the View alone: none sees the game, copies it or reads its seed.
 */
#pragma once

#include "agents/bot/moves.h"

typedef enum Policy { POLICY_REFERENCE, POLICY_NAIVE, POLICY_RANDOM, POLICY_COUNT } Policy;

const char *policy_name(Policy policy);

/* One player of one game. Zero all but `policy` to start. */
typedef struct Player {
    Policy policy;
    Style style;     /* the reference policy's */
    uint64_t chance; /* the random policy's generator */
    Memory memory;
} Player;

Situation player_situation(Player *player, const View *view);

/* A legal action for a game that has not ended. Call it once for each turn, in order. */
Action player_choose(Player *player, const View *view);
