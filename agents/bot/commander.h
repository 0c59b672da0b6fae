/* The reference bot as a player who pays for each call: it turns its choice into commands of
 * several turns, and decides nothing until they have stopped. */
#pragma once

#include "agents/bot/policy.h"
#include "api/base/wire_limits.h"
#include "api/command/command.h"

typedef struct Orders {
    Command commands[LIMIT_LIST_COMMANDS];
    int count;
} Orders;

/* One player of one game. Zero it to start. */
typedef struct Commander {
    Player player;
    uint32_t turn; /* of the last call */
} Commander;

/* For a game that has not ended. `stopped` is that of the last reply. The first command is legal.
 */
Orders commander_choose(Commander *commander, const View *view, Stop stopped);
