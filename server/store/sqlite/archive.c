#include "server/store/sqlite/archive.h"

#include "server/store/card.h"

static StoreStatus add_chunk(Sql *sql, int64_t serial, uint32_t turn, const void *bytes,
                             size_t size) {
    return sql_run(sql, "INSERT INTO chunks (game, turn, actions) VALUES (?, ?, ?)",
                   SQL_VALUES(sql_integer(serial), sql_integer(turn), sql_blob(bytes, size)));
}

static StoreStatus add_game(Sql *sql, const GameCard *card) {
    static CardStatement insert = {.pattern = "INSERT INTO games (" CARD_COLUMNS ") "
                                              "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                                              "{option marks})"};
    CardColumn columns[MOST_CARD_COLUMNS];
    SqlValue values[MOST_CARD_COLUMNS];
    int count = card_write(card, columns);
    for (int i = 0; i < count; i++) {
        values[i] = sql_value(columns[i].value);
    }
    return sql_run(sql, card_statement(&insert), values);
}

StoreStatus archive_create(Sql *sql, const GameCard *card, const History *actions) {
    StoreStatus status = add_game(sql, card);
    if (status != STORE_OK || actions->size == 0) {
        return status;
    }
    return add_chunk(sql, card->serial, card->standing.turn, actions->bytes, actions->size);
}

StoreStatus archive_delete(Sql *sql, int64_t serial) {
    const SqlValue *game = SQL_VALUES(sql_integer(serial));
    StoreStatus status = sql_run(sql, "DELETE FROM chunks WHERE game = ?", game);
    return status == STORE_OK ? sql_run(sql, "DELETE FROM games WHERE serial = ?", game) : status;
}

StoreStatus archive_extend(Sql *sql, int64_t serial, const Standing *standing, const void *bytes,
                           size_t size) {
    StoreStatus status = add_chunk(sql, serial, standing->turn, bytes, size);
    if (status != STORE_OK) {
        return status;
    }
    return sql_run(sql,
                   "UPDATE games SET turn = ?, level = ?, floor = ?, score = ? WHERE serial = ?",
                   SQL_VALUES(sql_integer(standing->turn), sql_integer(standing->level),
                              sql_integer(standing->floor), sql_integer(standing->score),
                              sql_integer(serial)));
}

StoreStatus archive_set_ending(Sql *sql, const GameCard *card) {
    return sql_run(sql, "UPDATE games SET status = ?, cause = ? WHERE serial = ?",
                   SQL_VALUES(sql_text(name_of(NAMES_STATUS, card->standing.status)),
                              sql_text(card->cause), sql_integer(card->serial)));
}

StoreStatus archive_turn(Sql *sql, int64_t serial, uint32_t *turn) {
    int64_t found = 0;
    StoreStatus status = sql_query_integer(sql, "SELECT turn FROM games WHERE serial = ?",
                                           SQL_VALUES(sql_integer(serial)), &found);
    *turn = (uint32_t)found;
    return status;
}

int64_t archive_last_serial(Sql *sql) {
    int64_t serial = 0;
    sql_query_integer(sql, "SELECT max(serial) FROM games", NULL, &serial);
    return serial;
}

typedef struct Cards {
    GameCard *cards;
    size_t count, limit;
} Cards;

static StoreStatus add_card(void *context, SqlRow *row) {
    Cards *found = context;
    Row columns = sql_row(row);
    bool is_sound =
        found->count < found->limit && card_read(&columns, 0, &found->cards[found->count++]);
    return is_sound ? STORE_OK : STORE_DAMAGED;
}

StoreStatus archive_find(Sql *sql, const char *id, GameCard *card) {
    static CardStatement find = {.pattern = "SELECT " CARD_COLUMNS " FROM games WHERE id = ?"};
    Cards found = {.cards = card, .limit = 1};
    StoreStatus status =
        sql_query(sql, card_statement(&find), SQL_VALUES(sql_text(id)), add_card, &found);
    return status == STORE_OK && found.count == 0 ? STORE_NOT_FOUND : status;
}

#define HAS_STATUS "status = ?4 AND is_frozen = 0 AND "
#define LIST(index, condition)                                                     \
    {                                                                              \
        .pattern = "SELECT " CARD_COLUMNS " FROM games " index " WHERE " condition \
                   "serial < ?2 ORDER BY serial DESC LIMIT ?3"                     \
    }

StoreStatus archive_list(Sql *sql, const GameQuery *query, GameCard *cards, size_t *count) {
    static CardStatement lists[2][2] = {
        {LIST("NOT INDEXED", ""), LIST("INDEXED BY all_games_by_status", HAS_STATUS)},
        {LIST("INDEXED BY games_by_owner", "owner = ?1 AND "),
         LIST("INDEXED BY games_by_status", "owner = ?1 AND " HAS_STATUS)}};
    Cards found = {.cards = cards, .limit = query->limit};
    StoreStatus status =
        sql_query(sql, card_statement(&lists[query->owner != NULL][query->status != ANY_STATUS]),
                  SQL_VALUES(sql_text(query->owner != NULL ? query->owner : ""),
                             sql_integer(query->before), sql_integer((int64_t)query->limit),
                             sql_text(name_of(NAMES_STATUS, query->status))),
                  add_card, &found);
    *count = found.count;
    return status;
}

StoreStatus archive_count(Sql *sql, const char *owner, size_t *count) {
    int64_t found = 0;
    StoreStatus status = sql_query_integer(sql,
                                           "SELECT count(*) FROM games INDEXED BY kept_games "
                                           "WHERE owner = ? AND scorecard = ''",
                                           SQL_VALUES(sql_text(owner)), &found);
    *count = (size_t)found;
    return status;
}

typedef struct Chunks {
    History *actions;
    int64_t turn; /* that they lead to so far */
} Chunks;

static StoreStatus add_actions(void *context, SqlRow *row) {
    Chunks *chunks = context;
    size_t size;
    uint32_t turns;
    const void *bytes = sql_row_blob(row, 1, &size);
    int64_t turn = sql_row_integer(row, 0);
    if (!history_check_packed(bytes, size, &turns) ||
        (chunks->actions->size > 0 && chunks->turn + turns != turn)) {
        return STORE_DAMAGED;
    }
    chunks->turn = turn;
    return history_add_packed(chunks->actions, bytes, size) ? STORE_OK : STORE_UNAVAILABLE;
}

StoreStatus archive_read(Sql *sql, const GameCard *card, int32_t turn, History *actions) {
    Chunks chunks = {.actions = actions, .turn = card->standing.turn};
    StoreStatus status =
        sql_query(sql, "SELECT turn, actions FROM chunks WHERE game = ? AND turn > ? ORDER BY turn",
                  SQL_VALUES(sql_integer(card->serial), sql_integer(turn)), add_actions, &chunks);
    return status == STORE_OK && chunks.turn != card->standing.turn ? STORE_DAMAGED : status;
}
