#include "server/store/sqlite/journal.h"

#include <stdlib.h>

#include "server/store/sqlite/archive.h"

/* Rows are trimmed this many at a time, so that most commits fold nothing. */
enum { TRIM_ROWS = 128 };

/* A game's last actions. Some of them may be in the archive too. */
typedef struct Tail {
    TableEntry entry;
    Link by_age;
    int64_t serial;
    int64_t first_entry; /* none of its rows comes before this one */
    History actions;
    Standing standing; /* that the actions lead to, less the status */
    bool is_recovered; /* read at the start, so its game may have been deleted since */
    bool is_stuck;     /* folding it meets damage, so it stays in the journal */
} Tail;

bool journal_init(Journal *journal, Sql *sql, int64_t most_rows) {
    *journal = (Journal){.sql = sql, .most_rows = most_rows};
    list_init(&journal->by_age);
    return table_init(&journal->tails, sizeof(int64_t));
}

static Tail *find_tail(const Journal *journal, int64_t serial) {
    TableEntry *entry = table_find(&journal->tails, &serial);
    return entry == NULL ? NULL : CONTAINER_OF(entry, Tail, entry);
}

static void free_tail(Journal *journal, Tail *tail) {
    table_remove(&journal->tails, &tail->entry);
    link_remove(&tail->by_age);
    history_free(&tail->actions);
    free(tail);
}

static void unload(Journal *journal) {
    for (Link *link; (link = list_pop(&journal->by_age)) != NULL;) {
        free_tail(journal, CONTAINER_OF(link, Tail, by_age));
    }
    journal->is_loaded = false;
}

void journal_free(Journal *journal) {
    unload(journal);
    table_free(&journal->tails);
}

/* NULL if memory runs out. */
static Tail *find_or_add_tail(Journal *journal, int64_t serial, int64_t entry) {
    Tail *tail = find_tail(journal, serial);
    if (tail == NULL && (tail = calloc(1, sizeof *tail)) != NULL) {
        tail->serial = serial;
        tail->first_entry = entry;
        table_add(&journal->tails, &tail->entry, &tail->serial);
        list_append(&journal->by_age, &tail->by_age);
    }
    return tail;
}

/* A row that does not follow on from the tail replaces it. That is right for a stuck tail that was
 * written again, and after a malformed row it leaves a gap, which marks that game as damaged. */
static StoreStatus recover_row(void *context, SqlRow *row) {
    Journal *journal = context;
    int64_t entry = sql_row_integer(row, 0);
    Tail *tail = find_or_add_tail(journal, sql_row_integer(row, 1), entry);
    if (tail == NULL) {
        return STORE_UNAVAILABLE;
    }
    journal->first_entry = journal->next_entry == 0 ? entry : journal->first_entry;
    journal->next_entry = entry + 1;
    journal->last_serial =
        tail->serial > journal->last_serial ? tail->serial : journal->last_serial;

    size_t size;
    uint32_t turns = 0;
    uint32_t turn_before = tail->standing.turn;
    const void *bytes = sql_row_blob(row, 2, &size);
    bool is_sound = history_check_packed(bytes, size, &turns);
    tail->standing = (Standing){.turn = (uint32_t)sql_row_integer(row, 3),
                                .level = (uint8_t)sql_row_integer(row, 4),
                                .floor = (uint8_t)sql_row_integer(row, 5),
                                .score = (int32_t)sql_row_integer(row, 6)};
    tail->is_recovered = true;
    if (!is_sound || turn_before + turns != tail->standing.turn) {
        history_free(&tail->actions);
    }
    return !is_sound || history_add_packed(&tail->actions, bytes, size) ? STORE_OK
                                                                        : STORE_UNAVAILABLE;
}

StoreStatus journal_load(Journal *journal) {
    if (journal->is_loaded) {
        return STORE_OK;
    }
    journal->first_entry = journal->next_entry = 0;
    if (sql_query(journal->sql,
                  "SELECT entry, game, actions, turn, level, floor, score FROM journal "
                  "WHERE entry >= 0 ORDER BY entry",
                  NULL, recover_row, journal) != STORE_OK) {
        unload(journal);
        return STORE_UNAVAILABLE; /* even if it is damage: any game may have turns in there */
    }
    journal->is_loaded = true;
    return STORE_OK;
}

/* OR ROLLBACK spares SQLite the copies that it would need to undo one statement alone. */
#define INSERT \
    "INSERT OR ROLLBACK INTO journal (entry, game, actions, turn, level, floor, score) VALUES "
#define ROW "(?, ?, ?, ?, ?, ?, ?)"

static StoreStatus write_rows(Journal *journal) {
    static const char *const inserts[JOURNAL_ROWS_AT_ONCE] = {INSERT ROW, INSERT ROW "," ROW,
                                                              INSERT ROW "," ROW "," ROW,
                                                              INSERT ROW "," ROW "," ROW "," ROW};
    size_t count = journal->waiting_rows;
    journal->waiting_rows = 0;
    return count == 0 || sql_run(journal->sql, inserts[count - 1], journal->waiting) == STORE_OK
               ? STORE_OK
               : STORE_UNAVAILABLE; /* even if it is damage, which is no one game's */
}

static StoreStatus add_row(Journal *journal, int64_t serial, const History *actions,
                           const Standing *standing) {
    SqlValue *row = journal->waiting + JOURNAL_COLUMNS * journal->waiting_rows++;
    row[0] = sql_integer(journal->next_entry++);
    row[1] = sql_integer(serial);
    row[2] = sql_blob(actions->bytes, actions->size);
    row[3] = sql_integer(standing->turn);
    row[4] = sql_integer(standing->level);
    row[5] = sql_integer(standing->floor);
    row[6] = sql_integer(standing->score);
    return journal->waiting_rows == JOURNAL_ROWS_AT_ONCE ? write_rows(journal) : STORE_OK;
}

StoreStatus journal_commit(Journal *journal, StoreStatus status) {
    status = status == STORE_OK ? write_rows(journal) : status;
    journal->waiting_rows = 0;
    return sql_end(journal->sql, status);
}

/* A game that is about to be folded, or given notes, must still be there: another process may have
 * withdrawn it. */
static StoreStatus check_turn(const Journal *journal, const Change *change) {
    int64_t serial = change->card->serial;
    const Tail *tail = find_tail(journal, serial);
    uint32_t turn = 0;
    if (tail == NULL || tail->is_recovered || change->notes != NULL ||
        change_ends_scored_game(change)) {
        StoreStatus status = archive_turn(journal->sql, serial, &turn);
        if (status != STORE_OK) {
            return status;
        }
    }
    turn = tail == NULL ? turn : tail->standing.turn;
    return turn == change->expected_turn ? STORE_OK : STORE_CONFLICT;
}

static StoreStatus fold_with_change(Journal *journal, const Change *change) {
    const GameCard *card = change->card;
    StoreStatus status = journal_fold_game(journal, card->serial);
    return status == STORE_OK ? archive_extend(journal->sql, card->serial, &card->standing,
                                               change->actions->bytes, change->actions->size)
                              : status;
}

StoreStatus journal_write(Journal *journal, const Change *change) {
    const GameCard *card = change->card;
    StoreStatus status = check_turn(journal, change);
    if (status != STORE_OK || change->actions->size == 0) {
        return status;
    }
    status = add_row(journal, card->serial, change->actions, &card->standing);
    if (status == STORE_OK && card->standing.status != STATUS_PLAYING) {
        status = archive_set_ending(journal->sql, card);
    }
    if (status == STORE_OK && change_ends_scored_game(change)) {
        status = fold_with_change(journal, change);
    }
    return status;
}

static bool note_append(Journal *journal, const Change *change, int64_t entry) {
    Tail *tail = find_or_add_tail(journal, change->card->serial, entry);
    if (tail == NULL) {
        return false;
    }
    tail->standing = change->card->standing;
    tail->is_recovered = false;
    return history_add_packed(&tail->actions, change->actions->bytes, change->actions->size);
}

void journal_note(Journal *journal, const Change *change, int64_t entry) {
    if (!journal->is_loaded) {
        return;
    }
    if (change->kind == CHANGE_DELETE) {
        Tail *tail = find_tail(journal, change->card->serial);
        if (tail != NULL) {
            free_tail(journal, tail);
        }
    } else if (change->kind == CHANGE_APPEND && change->actions->size > 0 &&
               !note_append(journal, change, entry)) {
        unload(journal); /* out of memory: the table is right, so read it again later */
    }
}

/* Where the tail's actions after `turn` begin. False if the tail does not reach back that far. */
static bool find_offset(const Tail *tail, uint32_t turn, uint32_t *offset) {
    uint32_t missing = tail->standing.turn - turn;
    if (turn > tail->standing.turn || missing > tail->actions.turns) {
        return false;
    }
    *offset = history_size_at(&tail->actions, tail->actions.turns - missing);
    return true;
}

StoreStatus journal_complete(const Journal *journal, GameCard *card, History *actions) {
    const Tail *tail = find_tail(journal, card->serial);
    if (tail == NULL) {
        return STORE_OK;
    }
    uint32_t offset;
    if (actions != NULL && !find_offset(tail, card->standing.turn, &offset)) {
        return STORE_DAMAGED;
    }
    if (actions != NULL && offset < tail->actions.size &&
        !history_add_packed(actions, tail->actions.bytes + offset, tail->actions.size - offset)) {
        return STORE_UNAVAILABLE;
    }
    journal_update_standing(journal, card->serial, &card->standing);
    return STORE_OK;
}

void journal_update_standing(const Journal *journal, int64_t serial, Standing *standing) {
    const Tail *tail = find_tail(journal, serial);
    if (tail != NULL) {
        Status status = standing->status;
        *standing = tail->standing;
        standing->status = status;
    }
}

static StoreStatus fold_tail(Journal *journal, const Tail *tail) {
    uint32_t turn;
    uint32_t offset;
    StoreStatus status = archive_turn(journal->sql, tail->serial, &turn);
    if (status != STORE_OK || turn == tail->standing.turn) {
        return status == STORE_NOT_FOUND ? STORE_OK : status;
    }
    if (!find_offset(tail, turn, &offset)) {
        return STORE_DAMAGED;
    }
    return archive_extend(journal->sql, tail->serial, &tail->standing, tail->actions.bytes + offset,
                          tail->actions.size - offset);
}

StoreStatus journal_fold_game(Journal *journal, int64_t serial) {
    const Tail *tail = find_tail(journal, serial);
    return tail == NULL ? STORE_OK : fold_tail(journal, tail);
}

/* The tail at `link` if it may have a row before `horizon`, or else NULL. */
static Tail *tail_before(const Journal *journal, Link *link, int64_t horizon) {
    if (link == &journal->by_age) {
        return NULL;
    }
    Tail *tail = CONTAINER_OF(link, Tail, by_age);
    return tail->first_entry < horizon ? tail : NULL;
}

/* Sets `*retry` if it failed for a tail that it will not try to fold again. */
static StoreStatus write_folds(Journal *journal, int64_t horizon, bool *retry) {
    StoreStatus status = sql_begin(journal->sql);
    if (status == STORE_OK) { /* first, so that the chunks can have the pages that this frees */
        status = sql_run(journal->sql, "DELETE FROM journal WHERE entry < ?",
                         SQL_VALUES(sql_integer(horizon)));
    }
    Link *link = journal->by_age.next;
    for (Tail *tail; status == STORE_OK && (tail = tail_before(journal, link, horizon)) != NULL;
         link = link->next) {
        if (tail->is_stuck) {
            status = add_row(journal, tail->serial, &tail->actions, &tail->standing);
        } else {
            status = fold_tail(journal, tail);
            *retry = tail->is_stuck = status == STORE_DAMAGED || status == STORE_CONFLICT;
        }
    }
    return journal_commit(journal, status);
}

static void drop_folded_tails(Journal *journal, int64_t horizon, int64_t first_new_entry) {
    while (tail_before(journal, journal->by_age.next, horizon) != NULL) {
        Tail *tail = CONTAINER_OF(list_pop(&journal->by_age), Tail, by_age);
        if (tail->is_stuck) {
            tail->first_entry = first_new_entry;
            list_append(&journal->by_age, &tail->by_age);
        } else {
            free_tail(journal, tail);
        }
    }
}

static StoreStatus fold_before(Journal *journal, int64_t horizon) {
    int64_t first_new_entry = journal->next_entry;
    StoreStatus status;
    bool retry;
    do {
        retry = false;
        status = write_folds(journal, horizon, &retry);
    } while (retry);
    if (status == STORE_OK) {
        drop_folded_tails(journal, horizon, first_new_entry);
        journal->first_entry = horizon;
    }
    return status;
}

StoreStatus journal_trim(Journal *journal) {
    int64_t horizon = journal->next_entry - journal->most_rows;
    bool is_due = journal->is_loaded && horizon - journal->first_entry >= TRIM_ROWS;
    return is_due ? fold_before(journal, horizon) : STORE_OK;
}

StoreStatus journal_fold_all(Journal *journal) {
    bool is_due = journal->is_loaded && journal->first_entry < journal->next_entry;
    return is_due ? fold_before(journal, journal->next_entry) : STORE_OK;
}

StoreStatus journal_shrink(Journal *journal, int64_t rows) {
    int64_t last = 0;
    StoreStatus status =
        sql_query_integer(journal->sql,
                          "SELECT entry FROM (SELECT entry FROM journal WHERE entry >= 0 ORDER BY "
                          "entry LIMIT ?) ORDER BY entry DESC LIMIT 1",
                          SQL_VALUES(sql_integer(rows)), &last);
    return status == STORE_OK ? fold_before(journal, last + 1) : status;
}

static StoreStatus commit_statement(Sql *sql, const char *text) {
    StoreStatus status = sql_begin(sql);
    return sql_end(sql, status == STORE_OK ? sql_run(sql, text, NULL) : status);
}

/* No game has serial 0, and no real row a negative entry. */
StoreStatus journal_probe(Journal *journal) {
    StoreStatus status = commit_statement(
        journal->sql, "REPLACE INTO journal VALUES (-1, 0, randomblob(65536), 0, 0, 0, 0)");
    return status == STORE_OK
               ? commit_statement(journal->sql, "DELETE FROM journal WHERE entry = -1")
               : status;
}
