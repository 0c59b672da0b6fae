#include "server/store/open.h"

#include "server/base/complaint.h"
#include "server/store/sqlite/sqlite_store.h"

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

Store *store_open(const StoreOptions *options) {
    if (starts_with(options->location, "postgresql://") ||
        starts_with(options->location, "postgres://")) {
        complain("this build has no PostgreSQL store. Give --db the path of a SQLite file.");
        return NULL;
    }
    return sqlite_store_open(options);
}
