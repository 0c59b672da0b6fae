/* The statements that change games: one for each kind of change, however many games a trip has. */
#pragma once

#include "server/store/postgres/columns.h"
#include "server/store/runner.h"

/* A zeroed one is ready. It lasts from trip to trip. */
typedef struct Writing {
    Columns appends, noted_appends, questions, deletions;
    bool is_committed;
} Writing;

void writing_free(Writing *writing);

/* Adds the changes, whose status is STORE_UNAVAILABLE, and their commit to the pipeline. With none,
 * it only commits any transaction that is open. */
void writing_add(Writing *writing, Connection *connection, Runner *runner, Change *changes,
                 bool is_in_transaction);

/* Only the statement for those that are creations. */
void writing_add_creations(Connection *connection, Change *changes);

/* Once the pipeline is over, or if there was none, gives each change its last status. */
void writing_finish(Writing *writing, Change *changes);

/* Frees the room of some games that have expired and of some notes, and tells the trip. */
void writing_add_sweep(Connection *connection, Trip *trip);
