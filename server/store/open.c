#include "server/store/open.h"

#include "server/base/complaint.h"
#include "server/store/postgres/postgres_store.h"
#include "server/store/sqlite/sqlite_store.h"

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static Store *open_postgres(const StoreOptions *options) {
#ifdef WITH_LIBPQ
    return postgres_store_open(options);
#else
    (void)options;
    complain("this build has no PostgreSQL store. Install libpq-dev, run make clean and build "
             "again, or give --db the path of a SQLite file.");
    return NULL;
#endif
}

/* A URL may hold a password, so no complaint repeats one. */
Store *store_open(const StoreOptions *options) {
    if (starts_with(options->location, "postgresql://") ||
        starts_with(options->location, "postgres://")) {
        return open_postgres(options);
    }
    if (strstr(options->location, "://") != NULL) {
        complain("--db takes no URL but one that begins with postgresql://.");
        return NULL;
    }
    return sqlite_store_open(options);
}
