/* Plays a command, or a list of them, in a game. */
#pragma once

#include "server/ops/operations.h"

/* Plays it, and puts its turns into the next commit. `reply` is the game as it then stands, with
 * the events; after a failure it has none. */
Progress act_play(Request *request, Session *session, const ActionRequest *action, Reply *reply);

uint32_t act_most_turns(const ActionRequest *action);
