/* The three things that the client does. Each runs until the player quits. If it cannot go on, it
 * returns false with the reason in `session->error`. */
#pragma once

#include "client/session/session.h"

enum { IDLE_WAIT_MS = 1000 };

bool mode_play(Session *session);
bool mode_watch(Session *session);
bool mode_replay(Session *session);
