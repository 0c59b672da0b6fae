/* Acknowledged means stored. Changes to games are gathered for the next trip to the store. A task
 * that has seen such a change makes a claim on it, and does not finish until that trip is back. */
#pragma once

#include "server/loop/loop.h"

/* Puts the session's change into the next trip. Call it before changing the card, and, with a
 * shared store, before playing: an append of no turns then checks that the session was not behind.
 * Only an append may follow another change in one trip. */
void commit_add_change(Task *task, Session *session, ChangeKind kind);

/* The session's append has one more of its notes to store, of so many bytes. */
void commit_add_note(Task *task, Session *session, size_t size);

/* Makes room for one claim. False if memory runs out. */
bool commit_reserve_claim(Task *task);

/* Notes that the task's present step has seen the session, if that has changes to commit. */
void commit_claim(Task *task, Session *session);

/* Waits until the session has nothing to commit. */
Progress commit_await(Task *task, Session *session);

/* For trips.c: the changes have left, and the store has given each its status. */
void commit_depart(Change *changes);
void commit_return(Loop *loop, Change *changes);
