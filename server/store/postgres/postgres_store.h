/* Games in PostgreSQL: a shared store. */
#pragma once

#include "server/store/store.h"

/* As store_open(). */
Store *postgres_store_open(const StoreOptions *options);
