#include "server/store/postgres/reading.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/store/card.h"
#include "server/store/postgres/expiry.h"
#include "server/store/since.h"

/* Locks the games that are to be held or renewed, and answers with the numbers of those that it
 * could. It never waits for another server. */
static const char LOCK[] =
    "WITH locked AS MATERIALIZED ("
    "  SELECT number, place, is_due "
    "  FROM unnest($1::uuid[], $2::boolean[]) WITH ORDINALITY AS r (id, holds, number), "
    "  LATERAL (SELECT ctid AS place, " IS_DUE " AS is_due FROM games "
    "    WHERE id = r.id AND " IS_LIVE " AND (holds OR " IS_DUE ") FOR UPDATE SKIP LOCKED) AS g), "
    "renewed AS ("
    "  UPDATE games SET expires = " NEW_EXPIRY
    "  WHERE ctid = ANY (ARRAY(SELECT place FROM locked WHERE is_due))) "
    "SELECT number FROM locked";

/* The actions are whole chunks, from the one that passes `since`. Each note is its turn, a space,
 * its size, a space and its text. */
static const char GAMES[] =
    "SELECT number, g.* FROM unnest($1::uuid[], $2::integer[], $3::integer[], "
    "    $4::integer[], $5::integer[], $6::integer[]) WITH ORDINALITY "
    "  AS r (game_id, since, most, first, every, count, number), "
    "LATERAL (SELECT CASE WHEN turn > since AND turn - greatest(since, 0) <= most THEN "
    "    coalesce((SELECT string_agg(actions, '' ORDER BY turn) FROM chunks "
    "      WHERE game = game_id AND turn > since), '') || tail END, "
    "  CASE WHEN count > 0 AND note_bytes > 0 THEN ("
    "    SELECT string_agg(at || ' ' || octet_length(note) || ' ' || note, '' ORDER BY at) "
    "    FROM generate_series(first, least(turn, first + (count - 1) * every), every) AS at, "
    "    LATERAL (SELECT note FROM notes WHERE game = game_id AND turn = at OFFSET 0) AS n) END, "
    "  idle_seconds, " CARD_COLUMNS " FROM games WHERE id = game_id AND " IS_LIVE " OFFSET 0) AS g";

/* It names every parameter, so that all four lists take the same. */
#define HAS_STATUS "status = $4 AND is_frozen = 0 AND "
#define LIST(condition)                                                           \
    {                                                                             \
        .pattern = "SELECT $1::text, $4::text, NULL, idle_seconds, " CARD_COLUMNS \
                   " FROM games WHERE " condition "serial < $2 AND " IS_LIVE      \
                   " ORDER BY serial DESC LIMIT $3"                               \
    }

static const char COUNT[] =
    "SELECT count(*) FROM games WHERE owner = $1 AND scorecard = '' AND " IS_LIVE;

enum { ACTIONS = 1, NOTES, IDLE_SECONDS, CARD };

void reading_free(Reading *reading) {
    columns_free(&reading->locks);
    columns_free(&reading->games);
}

static StoreStatus read_card(const Rows *rows, int index, GameCard *card) {
    RowAt at = {rows, index};
    Row row = rows_row(&at);
    bool is_sound = card_read(&row, CARD, card);
    card->idle_seconds = (uint32_t)rows_integer(rows, index, IDLE_SECONDS);
    return is_sound ? STORE_OK : STORE_DAMAGED;
}

static void take_locks(void *context, const Rows *rows) {
    for (int row = 0; row < rows_count(rows); row++) {
        Read *read = columns_answered(context, rows, row);
        read->is_held = read->holds;
    }
}

static StoreStatus read_notes(const char *text, Notes *notes) {
    while (*text != '\0') {
        char *rest;
        uint32_t turn = (uint32_t)strtoul(text, &rest, 10);
        size_t size = strtoul(rest, &rest, 10);
        if (strnlen(rest, size + 1) <= size) {
            return STORE_DAMAGED;
        }
        if (!notes_add(notes, turn, rest + 1, size)) {
            return STORE_UNAVAILABLE;
        }
        text = rest + 1 + size;
    }
    return STORE_OK;
}

static StoreStatus read_game(const Rows *rows, int row, Read *read) {
    StoreStatus status = read_card(rows, row, &read->card);
    if (status == STORE_OK) {
        status = read_notes(rows_text(rows, row, NOTES), &read->notes);
    }
    if (status != STORE_OK) {
        return status;
    }
    return since_finish(read, since_wants_actions(read)
                                  ? rows_actions(rows, row, ACTIONS, &read->actions)
                                  : STORE_OK);
}

static void take_games(void *context, const Rows *rows) {
    const Columns *columns = context;
    for (size_t i = 0; i < columns_count(columns); i++) {
        ((Read *)columns_subject(columns, i))->status = STORE_NOT_FOUND;
    }
    for (int row = 0; row < rows_count(rows); row++) {
        Read *read = columns_answered(columns, rows, row);
        read->status = read_game(rows, row, read);
    }
}

static void add_game(Reading *reading, Read *read) {
    if (read->holds || read->renews) {
        columns_add_row(&reading->locks, read);
        columns_add_word(&reading->locks, read->id);
        columns_add_word(&reading->locks, read->holds ? "t" : "f");
    }
    columns_add_row(&reading->games, read);
    columns_add_word(&reading->games, read->id);
    columns_add_integer(&reading->games, read->turn);
    columns_add_integer(&reading->games, read->most_turns);
    columns_add_integer(&reading->games, read->noted.first);
    columns_add_integer(&reading->games, read->noted.every);
    columns_add_integer(&reading->games, read->noted.count);
}

static void take_list(void *context, const Rows *rows) {
    Read *read = context;
    read->status = STORE_OK;
    read->count = (size_t)rows_count(rows);
    for (size_t i = 0; read->status == STORE_OK && i < read->count; i++) {
        read->status = read_card(rows, (int)i, &read->cards[i]);
    }
}

static void add_list(Connection *connection, Read *read) {
    static CardStatement lists[2][2] = {
        {LIST(""), LIST(HAS_STATUS)},
        {LIST("owner = $1 AND "), LIST("owner = $1 AND " HAS_STATUS)}};
    const GameQuery *query = &read->query;
    char before[24];
    char limit[24];
    snprintf(before, sizeof before, "%" PRId64, query->before);
    snprintf(limit, sizeof limit, "%zu", query->limit);
    bool has_status = query->status != ANY_STATUS;
    pipeline_add(connection, card_statement(&lists[query->owner != NULL][has_status]),
                 PARAMETERS(query->owner != NULL ? query->owner : "", before, limit,
                            has_status ? name_of(NAMES_STATUS, query->status) : ""),
                 take_list, read);
}

static void take_count(void *context, const Rows *rows) {
    Read *read = context;
    read->status = STORE_OK;
    read->count = (size_t)rows_integer(rows, 0, 0);
}

/* The games come last, so that their locks last the least. */
void reading_add(Reading *reading, Connection *connection, Read *reads) {
    static CardStatement games = {.pattern = GAMES};
    bool holds = false;
    columns_clear(&reading->locks);
    columns_clear(&reading->games);
    for (Read *read = reads; read != NULL; read = read->next) {
        holds |= read->holds;
        if (read->kind == READ_GAME) {
            add_game(reading, read);
        } else if (read->kind == READ_LIST) {
            add_list(connection, read);
        } else {
            pipeline_add(connection, COUNT, PARAMETERS(read->query.owner), take_count, read);
        }
    }
    if (holds) {
        pipeline_add(connection, "BEGIN", NULL, NULL, NULL);
    }
    columns_send(&reading->locks, connection, LOCK, take_locks);
    columns_send(&reading->games, connection, card_statement(&games), take_games);
}
