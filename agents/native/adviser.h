/* The reference bot's choice in a game that others have played so far.
 *
 * The bot remembers what it has seen, so it follows the game's history in a copy of its own. Each
 * question costs only the turns since the last. */
#pragma once

#include "api/game/history.h"
#include "api/game/setup.h"

typedef struct Adviser Adviser;

/* These two return NULL if memory runs out. */
Adviser *adviser_new(const Setup *setup);
Adviser *adviser_clone(const Adviser *adviser);

/* Takes NULL too. */
void adviser_free(Adviser *adviser);

/* `history` is that of a game that has not ended, and only ever grows. */
bool adviser_choose(Adviser *adviser, const History *history, Action *action, ApiError *error);
