/* Choosing the game to play: a new one, or one that is stored. Each function returns false with the
 * reason in `session->error`. */
#pragma once

#include "client/session/session.h"

/* Opens the game that the flags name, or else the start screen. */
bool lobby_open(Session *session);

/* Does nothing for a wish that is not the start screen's or the end screen's. */
bool lobby_carry_out(Session *session, Wish wish);
