#include "server/store/postgres/writing.h"

#include "api/json/writer.h"
#include "server/store/card.h"
#include "server/store/postgres/expiry.h"
#include "server/store/procedures.h"

/* All but the first statement answer with the numbers of the changes that they made. None waits for
 * a row that another server has locked, so servers cannot deadlock, nor stall each other. */

static const char CREATE[] =
    "WITH c AS MATERIALIZED (SELECT * FROM json_to_recordset($1) AS given ("
    "  id uuid, serial bigint, owner text, status text, turn integer, level integer, "
    "  floor integer, score integer, idle_seconds integer, hex text, origin text, "
    "  scorecard text, deadline bigint, is_frozen integer, cause text, note_bytes integer, "
    "  {option types})), "
    "created AS ("
    "  INSERT INTO games (idle_seconds, expires, tail, " CARD_COLUMNS ") "
    "  SELECT idle_seconds, " NEW_EXPIRY ", '', coalesce(nullif(serial, 0), "
    "    floor(extract(epoch FROM clock_timestamp()))::bigint * 1000000 + nextval('serials')), "
    "    id, owner, status, turn, level, floor, score, origin, scorecard, deadline, is_frozen, "
    "    cause, note_bytes, {option names} "
    "  FROM c WHERE scorecard = '' OR (SELECT true FROM scorecards s WHERE s.id = scorecard) "
    "  ON CONFLICT (id) DO NOTHING RETURNING id), "
    "chunked AS ("
    "  INSERT INTO chunks SELECT id, turn, decode(hex, 'hex') FROM c "
    "  WHERE hex <> '' AND (id IN (SELECT id FROM created)) IS TRUE) "
    "SELECT id FROM c WHERE (id IN (SELECT id FROM created)) IS NOT TRUE";

/* The test of `expected` is what keeps a history from forking. A tail becomes a chunk each time
 * that the game passes a multiple of 256 turns. */
#define APPEND_WITH(setting, arrays, names, results, statement)                                 \
    "WITH extended AS ("                                                                        \
    "  UPDATE games g SET status = c.status, turn = c.turn, level = c.level, floor = c.floor, " \
    "    score = c.score, cause = coalesce(c.cause, ''), " setting                              \
    "    tail = CASE WHEN folds THEN '' ELSE actions END, "                                     \
    "    expires = CASE WHEN " IS_DUE " THEN " NEW_EXPIRY " ELSE expires END "                  \
    "  FROM unnest($1::uuid[], $2::integer[], $3::text[], $4::integer[], $5::integer[], "       \
    "      $6::integer[], $7::integer[], $8::text[], $9::text[]" arrays ") WITH ORDINALITY "    \
    "    AS c (id, expected, status, turn, level, floor, score, cause, hex, " names "number), " \
    "  LATERAL (SELECT ctid AS place, tail || decode(hex, 'hex') AS actions, "                  \
    "      c.turn / 256 <> expected / 256 AS folds "                                            \
    "    FROM games WHERE id = c.id AND turn = expected AND is_frozen = 0 AND " IS_LIVE         \
    "    FOR NO KEY UPDATE SKIP LOCKED) AS locked "                                             \
    "  WHERE g.ctid = place RETURNING number, c.id, c.turn, actions, folds" results             \
    "), " statement                                                                             \
    "chunked AS (INSERT INTO chunks SELECT id, turn, actions FROM extended WHERE folds) "       \
    "SELECT number FROM extended"

static const char APPEND[] = APPEND_WITH("", "", "", "", "");

static const char APPEND_NOTED[] =
    APPEND_WITH("note_bytes = c.note_bytes, ", ", $10::integer[], $11::text[]",
                "note_bytes, notes, ", ", notes",
                "noted AS (INSERT INTO notes SELECT id, key::integer, value "
                "  FROM extended, json_each_text(notes::json)), ");

static const char QUESTION[] =
    "SELECT number FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY AS c (id, turn, number) "
    "WHERE turn = (SELECT turn FROM games WHERE id = c.id AND is_frozen = 0 AND " IS_LIVE ")";

static const char DELETE[] =
    "DELETE FROM games g USING unnest($1::uuid[]) WITH ORDINALITY AS c (id, number), "
    "LATERAL (SELECT ctid AS place FROM games WHERE id = c.id AND " IS_LIVE
    "  FOR UPDATE SKIP LOCKED) AS locked "
    "WHERE g.ctid = place RETURNING number";

static const char SWEEP[] = "DELETE FROM games WHERE id = ANY (ARRAY("
                            "  SELECT id FROM games WHERE expires <= statement_timestamp() "
                            "  LIMIT 128 FOR UPDATE SKIP LOCKED)) RETURNING 1";

/* It answers with a row for each orphan that it has worked on. */
static const char SWEEP_NOTES[] =
    "WITH held AS MATERIALIZED ("
    "  SELECT game FROM orphans ORDER BY game LIMIT 128 FOR UPDATE SKIP LOCKED), "
    "swept AS (DELETE FROM notes WHERE ctid = ANY (ARRAY(SELECT place FROM held, LATERAL ("
    "  SELECT ctid AS place FROM notes WHERE game = held.game LIMIT 256) AS n LIMIT 256))), "
    "cleared AS (DELETE FROM orphans WHERE game = ANY (ARRAY(SELECT game FROM held "
    "  WHERE (SELECT true FROM notes WHERE game = held.game LIMIT 1) IS NULL))) "
    "SELECT 1 FROM held";

void writing_free(Writing *writing) {
    columns_free(&writing->noted_appends);
    columns_free(&writing->appends);
    columns_free(&writing->questions);
    columns_free(&writing->deletions);
}

static void put_creation(Buffer *out, const Change *change) {
    CardColumn columns[MOST_CARD_COLUMNS];
    int count = card_write(change->card, columns);
    json_open(out, NULL, '{');
    for (const CardColumn *column = columns; column < columns + count; column++) {
        if (column->value.text != NULL) {
            json_put_string(out, column->name, column->value.text);
        } else {
            json_put_integer(out, column->name, column->value.integer);
        }
    }
    json_put_integer(out, "idle_seconds", change->card->idle_seconds);
    json_begin_value(out, "hex");
    buffer_add_char(out, '"');
    hex_add(out, change->actions);
    buffer_add_char(out, '"');
    json_close(out, '}');
}

/* The answer names the games that could not be made, which is all but unknown. */
static void take_creations(void *context, const Rows *rows) {
    for (Change *change = context; change != NULL; change = change->next) {
        if (change->kind != CHANGE_CREATE) {
            continue;
        }
        change->status = STORE_OK;
        for (int row = 0; row < rows_count(rows); row++) {
            if (strcmp(rows_text(rows, row, 0), change->card->id) == 0) {
                change->status = STORE_CONFLICT;
            }
        }
    }
}

void writing_add_creations(Connection *connection, Change *changes) {
    static CardStatement statement = {.pattern = CREATE};
    Buffer json = {0};
    for (const Change *change = changes; change != NULL; change = change->next) {
        if (change->kind == CHANGE_CREATE) {
            buffer_add_text(&json, json.length == 0 ? "[" : "");
            put_creation(&json, change);
        }
    }
    if (json.length > 0) {
        json_close(&json, ']');
        const char *text = buffer_text(&json);
        if (json.failed) {
            pipeline_abandon(connection);
        }
        pipeline_add(connection, card_statement(&statement), PARAMETERS(text), take_creations,
                     changes);
    }
    buffer_free(&json);
}

static void begin_row(Columns *columns, Change *change) {
    columns_add_row(columns, change);
    columns_add_word(columns, change->card->id);
}

/* Even a question puts off the expiry of a game that has one. */
static void add_append(Writing *writing, Change *change) {
    const Standing *standing = &change->card->standing;
    bool is_question = change->actions->size == 0 && change->card->idle_seconds == 0;
    Columns *appends = change->notes != NULL ? &writing->noted_appends : &writing->appends;
    Columns *columns = is_question ? &writing->questions : appends;
    begin_row(columns, change);
    columns_add_integer(columns, change->expected_turn);
    if (!is_question) {
        columns_add_word(columns, name_of(NAMES_STATUS, standing->status));
        columns_add_integer(columns, standing->turn);
        columns_add_integer(columns, standing->level);
        columns_add_integer(columns, standing->floor);
        columns_add_integer(columns, standing->score);
        columns_add_word(columns, change->card->cause[0] != '\0' ? change->card->cause : "NULL");
        columns_add_actions(columns, change->actions);
    }
    if (change->notes != NULL) {
        columns_add_integer(columns, change->card->note_bytes);
        columns_add_notes(columns, change->notes);
    }
}

static void take_numbers(void *context, const Rows *rows) {
    const Columns *columns = context;
    for (size_t i = 0; i < columns_count(columns); i++) {
        ((Change *)columns_subject(columns, i))->status = STORE_CONFLICT;
    }
    for (int row = 0; row < rows_count(rows); row++) {
        ((Change *)columns_answered(columns, rows, row))->status = STORE_OK;
    }
}

static void take_commit(void *context, const Rows *rows) {
    (void)rows;
    ((Writing *)context)->is_committed = true;
}

static void add_changes(Writing *writing, Connection *connection, Change *changes) {
    for (Change *change = changes; change != NULL; change = change->next) {
        if (change->kind == CHANGE_APPEND) {
            add_append(writing, change);
        } else if (change->kind == CHANGE_DELETE) {
            begin_row(&writing->deletions, change);
        }
    }
    writing_add_creations(connection, changes);
    columns_send(&writing->appends, connection, APPEND, take_numbers);
    columns_send(&writing->noted_appends, connection, APPEND_NOTED, take_numbers);
    columns_send(&writing->questions, connection, QUESTION, take_numbers);
    columns_send(&writing->deletions, connection, DELETE, take_numbers);
}

void writing_add(Writing *writing, Connection *connection, Runner *runner, Change *changes,
                 bool is_in_transaction) {
    if (changes != NULL && !is_in_transaction) {
        pipeline_add(connection, "BEGIN", NULL, NULL, NULL);
    }
    if (changes != NULL || is_in_transaction) {
        add_changes(writing, connection, changes);
        procedures_settle_changes(changes, runner);
        pipeline_add(connection, "COMMIT", NULL, take_commit, writing);
    }
}

void writing_finish(Writing *writing, Change *changes) {
    for (Change *change = changes; !writing->is_committed && change != NULL;
         change = change->next) {
        change->status = STORE_UNAVAILABLE;
    }
    writing->is_committed = false;
    columns_clear(&writing->appends);
    columns_clear(&writing->noted_appends);
    columns_clear(&writing->questions);
    columns_clear(&writing->deletions);
}

static void take_sweep(void *trip, const Rows *rows) {
    ((Trip *)trip)->swept = (size_t)rows_count(rows);
}

static void take_orphans(void *trip, const Rows *rows) {
    ((Trip *)trip)->has_litter = rows_count(rows) > 0;
}

void writing_add_sweep(Connection *connection, Trip *trip) {
    pipeline_add(connection, SWEEP, NULL, take_sweep, trip);
    pipeline_add(connection, SWEEP_NOTES, NULL, take_orphans, trip);
}
