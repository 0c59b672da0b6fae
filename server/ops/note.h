/* The note that comes with an action. It is held before anything is played, so that a turn is never
 * played without it, and is then settled. */
#pragma once

#include "server/loop/loop.h"

/* Holds a copy for the game's next turn. Fails, holding nothing, if there is no room for it. */
Progress note_hold(Task *task, Session *session, const char *text);

/* Keeps it if the game has come to that turn, and otherwise drops it. A stored game that has must
 * have its change by now. */
void note_settle(Task *task, Session *session);
