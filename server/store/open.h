/* Chooses the kind of store by its location. */
#pragma once

#include "server/store/store.h"

/* NULL after one line on stderr. A database that is refused is left untouched. */
Store *store_open(const StoreOptions *options);
