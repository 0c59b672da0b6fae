/* A GameCard as the columns of `games`, which both stores name alike. Those of its Setup follow
 * the table of a game's options, so a new option needs only a migration in each store. */
#pragma once

#include "server/store/row.h"
#include "server/store/store.h"

/* For the text of a CardStatement. Card columns go last in a row, since their number varies. */
#define CARD_COLUMNS                                                                      \
    "serial, id, owner, status, turn, level, floor, score, origin, scorecard, deadline, " \
    "is_frozen, cause, note_bytes, {option names}"

enum { MOST_CARD_COLUMNS = 14 + MOST_GAME_OPTIONS };

typedef struct CardColumn {
    const char *name;
    Value value;
} CardColumn;

/* Gives CARD_COLUMNS in order, and returns how many they are. Their texts last as the card does. */
int card_write(const GameCard *card, CardColumn columns[MOST_CARD_COLUMNS]);

/* Reads CARD_COLUMNS, which start at column `first`. False if they hold what no card can. */
bool card_read(const Row *row, int first, GameCard *card);

/* SQL in which each of these stands for a list, with an item for each option:
 *
 *     {option names}    "seed", "name"
 *     {option marks}    ?, ?
 *     {option types}    "seed" bigint, "name" text
 *
 * Make it static, and leave its `text` empty. */
typedef struct CardStatement {
    const char *pattern;
    char text[4096];
} CardStatement;

/* The SQL with its lists filled in, always at the same address. Only for the loop's thread. */
const char *card_statement(CardStatement *statement);
