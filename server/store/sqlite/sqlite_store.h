/* The store in one SQLite file, for one server at a time. */
#pragma once

#include "server/store/store.h"

/* NULL after one line on stderr. */
Store *sqlite_store_open(const StoreOptions *options);
