/* The `notes` and `orphans` tables. Those functions that write need an open transaction. */
#pragma once

#include "server/store/sqlite/sql.h"

/* Adds an append's notes, and records its card's count of their bytes. */
StoreStatus notebook_write(Sql *sql, const Change *change);

/* Gives a READ_GAME that has its card the notes that it asks for. */
StoreStatus notebook_read(Sql *sql, Read *read);

/* The highest serial of a deleted game that still has notes, or 0. */
int64_t notebook_last_orphan(Sql *sql);

/* Frees some of those notes, in a millisecond or so. */
StoreStatus notebook_sweep(Sql *sql);
