/* Whether the server has room for more of what a task would add. Each fails if it has none. */
#pragma once

#include "server/loop/loop.h"

/* For so many more bytes of the actions and notes of games that are only in memory. */
Progress capacity_for_actions(Task *task, size_t bytes);

/* For a large reply to a request that has changed nothing. There was room when the request arrived,
 * but so there was for all that arrived with it. */
Progress capacity_for_reply(Task *task);

/* For a new game, whose history takes so many bytes. It may wait, for the name's quota. */
Progress capacity_for_game(Task *task, bool persist, size_t action_bytes);
