#include "server/store/sqlite/sqlite_store.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/base/complaint.h"
#include "server/store/since.h"
#include "server/store/sqlite/archive.h"
#include "server/store/sqlite/checkpointer.h"
#include "server/store/sqlite/dialect.h"
#include "server/store/sqlite/notebook.h"
#include "server/store/sqlite/reserve.h"

enum { DEFAULT_JOURNAL_ROWS = 65536 };

typedef struct SqliteStore {
    Store store;
    Database database;
    Journal journal;
    Dialect dialect;
    Checkpointer *checkpointer; /* NULL for ":memory:" */
    Reserve reserve;
    bool cannot_write;
    char last_complaint[192];
} SqliteStore;

static SqliteStore *own(Store *store) {
    return CONTAINER_OF(store, SqliteStore, store);
}

/* Tells the operator of a fault once, however many requests meet it. */
static void complain_once(SqliteStore *self, const char *fault) {
    if (strcmp(fault, self->last_complaint) != 0) {
        snprintf(self->last_complaint, sizeof self->last_complaint, "%s", fault);
        complain("the database failed: %s.", fault);
    }
}

static StoreStatus report(SqliteStore *self, StoreStatus status) {
    if (status == STORE_DAMAGED || status == STORE_UNAVAILABLE) {
        const char *fault = sql_fault(self->database.sql);
        complain_once(self, fault[0] != '\0' ? fault : "some of a game's turns are missing");
    }
    return status;
}

static bool is_usable(SqliteStore *self) {
    if (database_is_gone(&self->database)) {
        complain_once(self, "its file or its -wal file has been deleted, moved or replaced. Stop "
                            "the server, without killing it, and start it again");
        return false;
    }
    return report(self, journal_load(&self->journal)) == STORE_OK;
}

static void note_write(SqliteStore *self, StoreStatus status) {
    if (self->cannot_write && status == STORE_OK) {
        self->last_complaint[0] = '\0';
        complain("the database works again.");
    }
    self->cannot_write = status != STORE_OK;
    if (self->checkpointer != NULL) {
        checkpointer_tend(self->checkpointer, self->cannot_write);
    }
}

static StoreStatus write_append(SqliteStore *self, const Change *change) {
    StoreStatus status = journal_write(&self->journal, change);
    return status == STORE_OK && change->notes != NULL ? notebook_write(self->database.sql, change)
                                                       : status;
}

static StoreStatus write_change(SqliteStore *self, const Change *change) {
    switch (change->kind) {
    case CHANGE_CREATE:
        return archive_create(self->database.sql, change->card, change->actions);
    case CHANGE_DELETE:
        return archive_delete(self->database.sql, change->card->serial);
    default:
        return write_append(self, change);
    }
}

/* Writes the changes that have not failed yet. One that fails by itself may spoil the transaction,
 * so that is rolled back, and `*retry` asks for another without it. */
static StoreStatus write_changes(SqliteStore *self, Change *changes, bool *retry) {
    StoreStatus status = sql_begin(self->database.sql);
    for (Change *change = changes; change != NULL && status == STORE_OK; change = change->next) {
        if (change->status == STORE_OK) {
            status = write_change(self, change);
            *retry = status != STORE_OK && status != STORE_UNAVAILABLE;
            change->status = *retry ? report(self, status) : STORE_OK;
        }
    }
    if (status == STORE_OK) {
        status = dialect_settle_changes(&self->dialect, changes);
    }
    reserve_foresee(&self->reserve, changes);
    status = journal_commit(&self->journal, status);
    reserve_foresee(&self->reserve, NULL);
    return status;
}

/* A try at a write, which changes nothing if it fails. */
typedef StoreStatus Attempt(SqliteStore *self, Change *changes);

static StoreStatus attempt_changes(SqliteStore *self, Change *changes) {
    int64_t entry = self->journal.next_entry;
    StoreStatus status = STORE_OK;
    for (bool retry = true; retry;) {
        retry = false;
        status = write_changes(self, changes, &retry);
    }
    for (Change *change = changes; change != NULL && status == STORE_OK; change = change->next) {
        if (change->status == STORE_OK) {
            journal_note(&self->journal, change, entry);
        }
    }
    return status;
}

static StoreStatus attempt_probe(SqliteStore *self, Change *changes) {
    (void)changes;
    return journal_probe(&self->journal);
}

static StoreStatus attempt_sweep(SqliteStore *self, Change *changes) {
    (void)changes;
    Sql *sql = self->database.sql;
    StoreStatus status = sql_begin(sql);
    return sql_end(sql, status == STORE_OK ? notebook_sweep(sql) : status);
}

static bool may_lack_room(const SqliteStore *self, StoreStatus status) {
    return status == STORE_UNAVAILABLE && self->checkpointer != NULL &&
           sql_disk_failed(self->database.sql);
}

/* On a full disk, room in the log comes from starting it again, and room in the file from folding
 * the journal. A small fold may need more pages than it frees, and a large one outgrow the log. */
static StoreStatus write_making_room(SqliteStore *self, Attempt *attempt, Change *changes) {
    static const int64_t rows_to_fold[] = {0, 256, 1024, 4096};
    StoreStatus status = attempt(self, changes);
    for (size_t i = 0;
         i < sizeof rows_to_fold / sizeof rows_to_fold[0] && may_lack_room(self, status); i++) {
        if (i > 0 && journal_shrink(&self->journal, rows_to_fold[i]) != STORE_OK) {
            continue;
        }
        if (!checkpointer_empty_log(self->checkpointer)) {
            break;
        }
        status = attempt(self, changes);
    }
    return status;
}

static StoreStatus delete_alone(SqliteStore *self, const Change *change) {
    Change alone = *change;
    alone.next = NULL;
    self->reserve.is_open = true;
    StoreStatus status = write_making_room(self, attempt_changes, &alone);
    self->reserve.is_open = false;
    return status == STORE_OK ? alone.status : STORE_UNAVAILABLE;
}

/* After a commit that failed. Deletions make room, so lack of room for the rest does not stop them.
 */
static void fail_changes(SqliteStore *self, Change *changes, bool tries_deletions) {
    for (Change *change = changes; change != NULL; change = change->next) {
        if (change->status == STORE_OK) {
            change->status = tries_deletions && change->kind == CHANGE_DELETE
                                 ? delete_alone(self, change)
                                 : STORE_UNAVAILABLE;
        }
    }
}

static void commit(SqliteStore *self, Change *changes) {
    StoreStatus status = is_usable(self) ? STORE_OK : STORE_UNAVAILABLE;
    for (Change *change = changes; change != NULL; change = change->next) {
        change->status = status;
    }
    if (status != STORE_OK) {
        return;
    }
    status = report(self, write_making_room(self, attempt_changes, changes));
    if (status == STORE_OK) {
        report(self, journal_trim(&self->journal));
    } else {
        fail_changes(self, changes, may_lack_room(self, status));
    }
    note_write(self, status);
}

/* True if it has freed some notes, and there are more. */
static bool sweep(SqliteStore *self) {
    if (notebook_last_orphan(self->database.sql) == 0 || !is_usable(self)) {
        return false;
    }
    self->reserve.is_open = true;
    StoreStatus status = report(self, write_making_room(self, attempt_sweep, NULL));
    self->reserve.is_open = false;
    if (self->checkpointer != NULL) {
        checkpointer_tend(self->checkpointer, status == STORE_UNAVAILABLE);
    }
    return status == STORE_OK && notebook_last_orphan(self->database.sql) != 0;
}

static StoreStatus carry_out(SqliteStore *self, Order *order) {
    if (!order_writes(order)) {
        StoreStatus status = journal_load(&self->journal);
        return report(self, status == STORE_OK ? dialect_run_order(&self->dialect, order) : status);
    }
    if (!is_usable(self)) {
        return STORE_UNAVAILABLE;
    }
    StoreStatus status = report(self, dialect_run_order(&self->dialect, order));
    note_write(self, status == STORE_UNAVAILABLE ? status : STORE_OK);
    return status;
}

static StoreStatus read_game(SqliteStore *self, Read *read) {
    GameCard archived = {0};
    StoreStatus status = archive_find(self->database.sql, read->id, &archived);
    read->card = archived;
    if (status == STORE_OK) {
        status = journal_complete(&self->journal, &read->card, NULL);
    }
    if (status == STORE_OK) {
        status = notebook_read(self->database.sql, read);
    }
    if (status != STORE_OK) {
        return status;
    }
    if (since_wants_actions(read)) {
        status = archive_read(self->database.sql, &archived, read->turn, &read->actions);
        if (status == STORE_OK) {
            status = journal_complete(&self->journal, &archived, &read->actions);
        }
    }
    return since_finish(read, status);
}

static StoreStatus read_list(SqliteStore *self, Read *read) {
    StoreStatus status = archive_list(self->database.sql, &read->query, read->cards, &read->count);
    for (size_t i = 0; status == STORE_OK && i < read->count; i++) {
        status = journal_complete(&self->journal, &read->cards[i], NULL);
    }
    return status;
}

static StoreStatus read_count(SqliteStore *self, Read *read) {
    return archive_count(self->database.sql, read->query.owner, &read->count);
}

static bool send_trip(Store *store, Trip *trip) {
    static StoreStatus (*const readers[])(SqliteStore *, Read *) = {
        [READ_GAME] = read_game, [READ_LIST] = read_list, [READ_COUNT] = read_count};
    SqliteStore *self = own(store);
    if (trip->changes != NULL) {
        commit(self, trip->changes);
    }
    for (Order *order = trip->orders; order != NULL; order = order->next) {
        order->status = carry_out(self, order);
    }
    trip->has_litter = trip->is_checkup && sweep(self);
    for (Read *read = trip->reads; read != NULL; read = read->next) {
        StoreStatus status = journal_load(&self->journal);
        read->status = report(self, status == STORE_OK ? readers[read->kind](self, read) : status);
    }
    return true;
}

static bool is_healthy(Store *store) {
    SqliteStore *self = own(store);
    if (!is_usable(self)) {
        return false;
    }
    if (self->cannot_write) {
        note_write(self, report(self, write_making_room(self, attempt_probe, NULL)));
    }
    return !self->cannot_write;
}

static bool close_store(Store *store) {
    SqliteStore *self = own(store);
    report(self, journal_fold_all(&self->journal));
    journal_free(&self->journal);
    dialect_free(&self->dialect);
    bool is_log_copied = self->checkpointer == NULL || checkpointer_finish(self->checkpointer);
    bool is_whole = database_close(&self->database, is_log_copied);
    free(self);
    return is_whole;
}

static const StoreDriver DRIVER = {
    .fair_load = 2048,
    .send = send_trip,
    .is_healthy = is_healthy,
    .close = close_store,
};

/* The journal and the notes may still name a game that was deleted. */
static int64_t last_serial(const SqliteStore *self) {
    Sql *sql = self->database.sql;
    int64_t archived = archive_last_serial(sql);
    int64_t orphaned = notebook_last_orphan(sql);
    int64_t last = archived > orphaned ? archived : orphaned;
    return last > self->journal.last_serial ? last : self->journal.last_serial;
}

static bool start(SqliteStore *self, const StoreOptions *options) {
    int64_t rows = options->journal_rows > 0 ? options->journal_rows : DEFAULT_JOURNAL_ROWS;
    if (!journal_init(&self->journal, self->database.sql, rows) ||
        !dialect_init(&self->dialect, self->database.sql, &self->journal)) {
        return false;
    }
    report(self, journal_load(&self->journal));
    self->store = (Store){&DRIVER, .last_serial = last_serial(self)};
    if (!database_is_file(&self->database)) {
        return true;
    }
    reserve_init(&self->reserve, &self->database);
    return (self->checkpointer = checkpointer_new(&self->database)) != NULL;
}

Store *sqlite_store_open(const StoreOptions *options) {
    SqliteStore *self = calloc(1, sizeof *self);
    if (self == NULL) {
        complain("there is not enough memory to start.");
        return NULL;
    }
    if (!database_open(&self->database, options)) {
        free(self);
        return NULL;
    }
    if (!start(self, options)) {
        complain("there is not enough memory to open %s.", options->location);
        close_store(&self->store);
        return NULL;
    }
    return &self->store;
}
