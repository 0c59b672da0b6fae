#include "tests/server/store_site.h"

#include <check.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/store/open.h"

Site site_new(void) {
    Site site;
    const char *folder = getenv("TMPDIR");
    snprintf(site.location, sizeof site.location, "%s/twelvedeep-XXXXXX",
             folder != NULL ? folder : "/tmp");
    int file = mkstemp(site.location);
    ck_assert_int_ge(file, 0);
    close(file);
    return site;
}

void site_free(const Site *site) {
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < sizeof suffixes / sizeof suffixes[0]; i++) {
        char path[sizeof site->location + 4];
        snprintf(path, sizeof path, "%s%s", site->location, suffixes[i]);
        unlink(path);
    }
}

Store *site_open(const Site *site) {
    Store *store =
        store_open(&(StoreOptions){.location = site->location, .journal_rows = SITE_JOURNAL_ROWS});
    ck_assert_ptr_nonnull(store);
    return store;
}
