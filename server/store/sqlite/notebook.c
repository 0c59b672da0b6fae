#include "server/store/sqlite/notebook.h"

/* Each note that goes may dirty a few pages, and all must fit in the log of a full disk. */
#define SWEPT_AT_ONCE "128"

StoreStatus notebook_write(Sql *sql, const Change *change) {
    SqlValue game = sql_integer(change->card->serial);
    StoreStatus status = sql_run(sql, "UPDATE games SET note_bytes = ? WHERE serial = ?",
                                 SQL_VALUES(sql_integer(change->card->note_bytes), game));
    for (uint32_t i = 0; i < change->notes->count && status == STORE_OK; i++) {
        const Note *note = &change->notes->items[i];
        status = sql_run(sql, "INSERT INTO notes (game, turn, note) VALUES (?, ?, ?)",
                         SQL_VALUES(game, sql_integer(note->turn), sql_text(note->text)));
    }
    return status;
}

static StoreStatus add_note(void *notes, SqlRow *row) {
    const char *text = sql_row_text(row, 1);
    return notes_add(notes, (uint32_t)sql_row_integer(row, 0), text, strlen(text))
               ? STORE_OK
               : STORE_UNAVAILABLE;
}

/* Each turn is looked up, so those in between cost nothing. CROSS JOIN keeps the turns' order. */
StoreStatus notebook_read(Sql *sql, Read *read) {
    const NoteRange *range = &read->noted;
    if (range->count == 0 || read->card.note_bytes == 0) {
        return STORE_OK;
    }
    return sql_query(sql,
                     "WITH RECURSIVE turns (turn) AS ("
                     "  SELECT ?2 UNION ALL SELECT turn + ?3 FROM turns LIMIT ?4) "
                     "SELECT n.turn, note FROM turns CROSS JOIN notes n "
                     "WHERE game = ?1 AND n.turn = turns.turn",
                     SQL_VALUES(sql_integer(read->card.serial), sql_integer(range->first),
                                sql_integer(range->every), sql_integer(range->count)),
                     add_note, &read->notes);
}

int64_t notebook_last_orphan(Sql *sql) {
    int64_t serial = 0;
    sql_query_integer(sql, "SELECT max(game) FROM orphans", NULL, &serial);
    return serial;
}

StoreStatus notebook_sweep(Sql *sql) {
    static const char delete_notes[] =
        "DELETE FROM notes WHERE rowid IN (SELECT n.rowid FROM "
        "  (SELECT game FROM orphans ORDER BY game LIMIT " SWEPT_AT_ONCE ") AS o "
        "  CROSS JOIN notes n WHERE n.game = o.game LIMIT " SWEPT_AT_ONCE ")";
    static const char delete_orphans[] =
        "DELETE FROM orphans "
        "WHERE game IN (SELECT game FROM orphans ORDER BY game LIMIT " SWEPT_AT_ONCE ") "
        "  AND NOT EXISTS (SELECT 1 FROM notes WHERE notes.game = orphans.game)";
    StoreStatus status = sql_run(sql, delete_notes, NULL);
    return status == STORE_OK ? sql_run(sql, delete_orphans, NULL) : status;
}
