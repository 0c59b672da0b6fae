/* Playing back a game that the server has. */
#pragma once

#include "client/session/session.h"

/* Runs until the player leaves it or quits, and leaves no game behind. `parting` is then
 * WISH_RETRY if they asked for that. The model still shows the replay, if one began. `id` may not
 * point into the model. False with the reason in `session->error`. */
bool replay_review(Session *session, const char *id, Wish *parting);
