/* The statements that read games. Their contracts are those of store.h. */
#pragma once

#include "server/store/postgres/connection.h"

/* A condition on `games`: an expired game is gone, whether or not it has been swept away. */
#define IS_LIVE "(expires IS NULL OR expires > statement_timestamp())"

/* The `expires` of a game that is used now. With 1% to spare, most requests need not write it. */
#define NEW_EXPIRY "statement_timestamp() + nullif(idle_seconds, 0) * interval '1.01 s'"

StoreStatus reading_load_since(Connection *connection, const char *id, int32_t turn, GameCard *card,
                               History *actions);
StoreStatus reading_visit(Connection *connection, const Visit *visit, GameCard *card,
                          History *actions);
StoreStatus reading_list(Connection *connection, const GameQuery *query, GameCard *cards,
                         size_t *count);
StoreStatus reading_last_serial(Connection *connection, int64_t *serial);
