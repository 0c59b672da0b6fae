#include "server/store/postgres/tables.h"

#include <stddef.h>

/* A game's actions are its chunks, and then its tail. A chunk's `turn` is the turn that it leads
 * to. Seeds are stored as signed integers of the same bits. Only a game with `idle_seconds` has an
 * `expires`. A serial is the second of the game's making, and six digits from `serials`. */
static const char FIRST_TABLES[] =
    "DO $$ BEGIN IF to_regnamespace('twelvedeep') IS NULL THEN CREATE SCHEMA twelvedeep; END IF; "
    "END $$;"
    "CREATE TABLE twelvedeep_schema (version integer PRIMARY KEY);"
    "CREATE SEQUENCE serials MAXVALUE 999999 CYCLE;"
    "CREATE TABLE games ("
    "id uuid PRIMARY KEY, serial bigint NOT NULL UNIQUE, owner text NOT NULL, "
    "name text NOT NULL, class text NOT NULL, seed bigint NOT NULL, dice_seed bigint NOT NULL, "
    "max_turns integer NOT NULL, rules integer NOT NULL, status text NOT NULL, "
    "turn integer NOT NULL, level integer NOT NULL, floor integer NOT NULL, "
    "score integer NOT NULL, idle_seconds integer NOT NULL, expires timestamptz, "
    "tail bytea NOT NULL) WITH (fillfactor = 70);"
    "CREATE INDEX games_by_owner ON games (owner, serial);"
    "CREATE INDEX games_by_status ON games (owner, status, serial);"
    "CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;"
    "CREATE TABLE chunks ("
    "game uuid REFERENCES games ON DELETE CASCADE, turn integer, actions bytea NOT NULL, "
    "PRIMARY KEY (game, turn))";

/* Both are 0 under rules that have no shorter games. */
static const char SHORTER_GAMES[] = "ALTER TABLE games ADD first_floor bigint NOT NULL DEFAULT 0, "
                                    "ADD last_floor bigint NOT NULL DEFAULT 0";

/* See ../scorecards.h. A tally's `serial` is that of its first scorecard. The function is
 * sums_rank_key() again. */
static const char SCORECARDS[] =
    "CREATE FUNCTION rank_key_of(n bigint, scores bigint, squares bigint) RETURNS bigint "
    "LANGUAGE sql IMMUTABLE AS $$ SELECT CASE WHEN n < 2 THEN 0 ELSE round(1e6 * ("
    "  sqrt((squares - scores::numeric(40, 12) * scores / n) / n / (n - 1)) * "
    "  CASE WHEN n <= 31 THEN (ARRAY["
    "    12.70620474, 4.30265273, 3.18244631, 2.77644511, 2.57058184, 2.44691185, "
    "    2.36462425, 2.30600414, 2.26215716, 2.22813885, 2.20098516, 2.17881283, "
    "    2.16036866, 2.14478669, 2.13144955, 2.11990530, 2.10981558, 2.10092204, "
    "    2.09302405, 2.08596345, 2.07961384, 2.07387307, 2.06865761, 2.06389856, "
    "    2.05953855, 2.05552944, 2.05183052, 2.04840714, 2.04522964, 2.04227246])[n - 1] "
    "  ELSE 1.959963985 + (2.372271230 + "
    "    (2.822498616 + (2.555849680 + 1.589534053 / (n - 1)) "
    "    / (n - 1)) / (n - 1)) / (n - 1) END "
    "  - scores::numeric(40, 12) / n))::bigint END $$;"
    "ALTER TABLE games ADD sealed bigint NOT NULL DEFAULT 0, ADD origin text NOT NULL DEFAULT '', "
    "ADD scorecard text NOT NULL DEFAULT '', ADD deadline bigint NOT NULL DEFAULT 0, "
    "ADD is_frozen integer NOT NULL DEFAULT 0, ADD cause text NOT NULL DEFAULT '';"
    "CREATE INDEX kept_games ON games (owner) WHERE scorecard = '';"
    "CREATE INDEX scored_games ON games (scorecard) WHERE scorecard <> '';"
    "CREATE TABLE scorecards ("
    "serial bigint PRIMARY KEY, id text NOT NULL UNIQUE, owner text NOT NULL, "
    "challenge text NOT NULL, terms text NOT NULL, agent text NOT NULL, attempt bigint NOT NULL, "
    "status text NOT NULL, due bigint NOT NULL, closed_at bigint NOT NULL);"
    "CREATE INDEX scorecards_by_owner ON scorecards (owner, serial);"
    "CREATE UNIQUE INDEX attempts ON scorecards (owner, challenge, attempt);"
    "CREATE INDEX pooled_scorecards ON scorecards (terms, owner, agent, serial) "
    "WHERE status = 'closed';"
    "CREATE INDEX due_scorecards ON scorecards (due) WHERE due > 0;"
    "CREATE TABLE tallies ("
    "terms text, owner text, agent text, class text, serial bigint NOT NULL, "
    "rank_key bigint NOT NULL, games bigint NOT NULL, wins bigint NOT NULL, "
    "scores bigint NOT NULL, squares bigint NOT NULL, floors bigint NOT NULL, "
    "PRIMARY KEY (terms, owner, agent, class));"
    "CREATE INDEX ranking ON tallies (terms, rank_key, serial) WHERE class = '' AND games > 0";

/* An orphan is a game that is gone, and whose notes have yet to be swept. */
static const char NOTES[] =
    "ALTER TABLE games ADD note_bytes integer NOT NULL DEFAULT 0;"
    "CREATE TABLE notes (game uuid, turn integer, note text NOT NULL, PRIMARY KEY (game, turn));"
    "CREATE TABLE orphans (game uuid PRIMARY KEY);"
    "CREATE FUNCTION orphan_notes() RETURNS trigger LANGUAGE plpgsql AS $$ "
    "BEGIN INSERT INTO twelvedeep.orphans VALUES (old.id); RETURN NULL; END $$;"
    "CREATE TRIGGER orphan_notes AFTER DELETE ON games FOR EACH ROW WHEN (old.note_bytes > 0) "
    "EXECUTE FUNCTION orphan_notes()";

/* A migration may not begin or end a transaction, nor hold a statement that cannot run in one. */
const char *const POSTGRES_MIGRATIONS[] = {
    FIRST_TABLES,                                                 /* 1 */
    "CREATE INDEX all_games_by_status ON games (status, serial)", /* 2 */
    SHORTER_GAMES,                                                /* 3 */
    SCORECARDS,                                                   /* 4 */
    NOTES,                                                        /* 5 */
    NULL,
};
