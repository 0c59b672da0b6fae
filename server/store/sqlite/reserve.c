#include "server/store/sqlite/reserve.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum {
    LOG_BYTES = 4 * 1024 * 1024, /* enough to delete the longest game */
    SPARE_BYTES = 32 * 1024,     /* a deletion can split a page of an index */
    ROW_BYTES = 64,              /* of the journal, apart from its actions */
    SPLIT_PAGES = 4,             /* that one row can add, from a leaf to the root */
};

static int64_t end_of_step(int64_t bytes) {
    return (bytes + SQL_FILE_STEP - 1) / SQL_FILE_STEP * SQL_FILE_STEP;
}

/* 0, or an errno. A file system that cannot promise room is taken to have it. */
static int take_room(int file, int64_t from, int64_t to) {
    return fallocate(file, 0, from, end_of_step(to) - from) == 0 || errno == EOPNOTSUPP ? 0 : errno;
}

static int64_t database_bytes(const Reserve *reserve) {
    int64_t pages = 0;
    sql_query_integer(reserve->database->sql, "PRAGMA page_count", NULL, &pages);
    return pages * reserve->page_bytes;
}

/* A checkpoint gives back any room beyond the step that the database ends in. */
static void note_room(Reserve *reserve, int64_t bytes) {
    int64_t within_step = end_of_step(bytes) - SPARE_BYTES;
    reserve->bytes = within_step > bytes ? within_step : bytes;
}

static int cover_growth(void *context) {
    Reserve *reserve = context;
    if (reserve->foreseen > 0 && reserve->foreseen <= reserve->slack) {
        reserve->slack -= reserve->foreseen;
        return 0;
    }
    int64_t bytes = database_bytes(reserve);
    int error = 0;
    if (bytes > reserve->bytes) {
        error = take_room(reserve->database->lock, reserve->bytes,
                          reserve->is_open ? bytes : bytes + SPARE_BYTES);
        if (error == 0) {
            note_room(reserve, bytes);
        }
    }
    reserve->slack = reserve->bytes - bytes - SPLIT_PAGES * reserve->page_bytes;
    return error;
}

/* Rows that are added at a table's end leave its pages at least half full. */
void reserve_foresee(Reserve *reserve, const Change *changes) {
    reserve->foreseen = 0;
    for (const Change *change = changes; change != NULL; change = change->next) {
        if (change->kind != CHANGE_APPEND || change->card->standing.status != STATUS_PLAYING ||
            change->notes != NULL) {
            reserve->foreseen = 0;
            return;
        }
        reserve->foreseen += 2 * (ROW_BYTES + (int64_t)change->actions->size);
    }
}

void reserve_init(Reserve *reserve, const Database *database) {
    *reserve = (Reserve){.database = database};
    sql_query_integer(database->sql, "PRAGMA page_size", NULL, &reserve->page_bytes);
    reserve->bytes = database_bytes(reserve);
    int64_t file_bytes = lseek(database->lock, 0, SEEK_END);
    take_room(database->lock, file_bytes < reserve->bytes ? file_bytes : reserve->bytes,
              reserve->bytes + SPARE_BYTES);
    int log = open(database->log_path, O_WRONLY | O_CLOEXEC);
    if (log >= 0) {
        take_room(log, 0, LOG_BYTES);
        close(log);
    }
    sql_check_commits(database->sql, cover_growth, reserve);
}
