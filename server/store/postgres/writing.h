/* The statements that change games. */
#pragma once

#include "server/store/postgres/connection.h"

/* As store_commit(), but after a failure of the whole the statuses mean nothing. */
bool writing_commit(Connection *connection, Change *changes);

/* Deletes some of the games that have expired, and counts them. */
bool writing_sweep(Connection *connection, size_t *count);
