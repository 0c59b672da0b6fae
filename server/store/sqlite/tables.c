#include "server/store/sqlite/tables.h"

#include <stddef.h>

/* A game's actions are its chunks, and then its rows in the journal. In both, `turn` is the turn
 * that the actions lead to. The journal's newest row for a game overrides the turn, level, floor
 * and score in `games`. Seeds are stored as signed integers of the same bits. */
static const char FIRST_TABLES[] =
    "CREATE TABLE games ("
    "serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, owner TEXT NOT NULL, "
    "name TEXT NOT NULL, class TEXT NOT NULL, seed INTEGER NOT NULL, dice_seed INTEGER NOT NULL, "
    "max_turns INTEGER NOT NULL, rules INTEGER NOT NULL, status TEXT NOT NULL, "
    "turn INTEGER NOT NULL, level INTEGER NOT NULL, floor INTEGER NOT NULL, "
    "score INTEGER NOT NULL);"
    "CREATE INDEX games_by_owner ON games (owner);"
    "CREATE INDEX games_by_status ON games (owner, status);"
    "CREATE TABLE chunks ("
    "game INTEGER NOT NULL, turn INTEGER NOT NULL, actions BLOB NOT NULL, "
    "PRIMARY KEY (game, turn)) WITHOUT ROWID;"
    "CREATE TABLE journal ("
    "entry INTEGER PRIMARY KEY, game INTEGER NOT NULL, actions BLOB NOT NULL, "
    "turn INTEGER NOT NULL, level INTEGER NOT NULL, floor INTEGER NOT NULL, "
    "score INTEGER NOT NULL);";

/* Both are 0 under rules that have no shorter games. */
static const char SHORTER_GAMES[] = "ALTER TABLE games ADD first_floor INTEGER NOT NULL DEFAULT 0;"
                                    "ALTER TABLE games ADD last_floor INTEGER NOT NULL DEFAULT 0";

/* See ../scorecards.h. A scorecard's game is folded when it ends or is frozen, so its row is then
 * true. A tally's `serial` is that of its first scorecard. */
static const char SCORECARDS[] =
    "ALTER TABLE games ADD sealed INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD origin TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD scorecard TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD deadline INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD is_frozen INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD cause TEXT NOT NULL DEFAULT '';"
    "CREATE INDEX kept_games ON games (owner) WHERE scorecard = '';"
    "CREATE INDEX scored_games ON games (scorecard) WHERE scorecard <> '';"
    "CREATE TABLE scorecards ("
    "serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, owner TEXT NOT NULL, "
    "challenge TEXT NOT NULL, terms TEXT NOT NULL, agent TEXT NOT NULL, attempt INTEGER NOT NULL, "
    "status TEXT NOT NULL, due INTEGER NOT NULL, closed_at INTEGER NOT NULL);"
    "CREATE INDEX scorecards_by_owner ON scorecards (owner, serial);"
    "CREATE UNIQUE INDEX attempts ON scorecards (owner, challenge, attempt);"
    "CREATE INDEX pooled_scorecards ON scorecards (terms, owner, agent, serial) "
    "WHERE status = 'closed';"
    "CREATE INDEX due_scorecards ON scorecards (due) WHERE due > 0;"
    "CREATE TABLE tallies ("
    "terms TEXT, owner TEXT, agent TEXT, class TEXT, serial INTEGER NOT NULL, "
    "rank_key INTEGER NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL, "
    "scores INTEGER NOT NULL, squares INTEGER NOT NULL, floors INTEGER NOT NULL, "
    "PRIMARY KEY (terms, owner, agent, class)) WITHOUT ROWID;"
    "CREATE INDEX ranking ON tallies (terms, rank_key, serial) WHERE class = '' AND games > 0";

/* A table WITHOUT ROWID would give each long note a page of its own. An orphan is a game that is
 * gone, and whose notes have yet to be swept. */
static const char NOTES[] =
    "ALTER TABLE games ADD note_bytes INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE notes ("
    "game INTEGER NOT NULL, turn INTEGER NOT NULL, note TEXT NOT NULL, PRIMARY KEY (game, turn));"
    "CREATE TABLE orphans (game INTEGER PRIMARY KEY);"
    "CREATE TRIGGER orphan_notes AFTER DELETE ON games WHEN old.note_bytes > 0 "
    "BEGIN INSERT INTO orphans VALUES (old.serial); END";

/* After a kill, a migration finds rows in the journal. It may not begin or end a transaction. */
const char *const SQLITE_MIGRATIONS[] = {
    FIRST_TABLES,                                         /* 1 */
    "CREATE INDEX all_games_by_status ON games (status)", /* 2 */
    SHORTER_GAMES,                                        /* 3 */
    SCORECARDS,                                           /* 4 */
    NOTES,                                                /* 5 */
    NULL,
};
