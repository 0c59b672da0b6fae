#include "server/store/postgres/schema.h"

#include <stdio.h>

enum { SCHEMA_VERSION = 1 };

/* A game's actions are its chunks, and then its tail. A chunk's `turn` is the turn that it leads
 * to. Seeds are stored as signed integers of the same bits. Only a game with `idle_seconds` has an
 * `expires`. A serial is the second of the game's making, and six digits from `serials`. */
static const char SCHEMA[] =
    "DO $$ BEGIN IF to_regnamespace('twelvedeep') IS NULL THEN CREATE SCHEMA twelvedeep; END IF; "
    "END $$;"
    "CREATE TABLE twelvedeep_schema (version integer PRIMARY KEY);"
    "INSERT INTO twelvedeep_schema VALUES (1);"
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

/* The timeouts make the database let go of the games that a frozen or vanished server holds. Plans
 * are kept, so one made while the tables are small must suit large ones. */
static const char SETTINGS[] = "SET search_path = twelvedeep;"
                               "SET default_transaction_isolation = 'read committed';"
                               "SET statement_timeout = '3s';"
                               "SET idle_in_transaction_session_timeout = '5s';"
                               "SET enable_seqscan = off;"
                               "SET jit = off";

/* A commit that is not on the disk is lost if PostgreSQL is killed, so even --sync normal waits for
 * that. Neither lowers the database's own setting. */
static const char NORMAL_SYNC[] = "SELECT set_config('synchronous_commit', 'local', false) "
                                  "WHERE current_setting('synchronous_commit') = 'off'";
static const char FULL_SYNC[] = "SELECT set_config('synchronous_commit', 'on', false) "
                                "WHERE current_setting('synchronous_commit') <> 'remote_apply'";

/* The lock makes servers that start together take turns. Its key is "12DP". */
static const char SURVEY[] =
    "BEGIN; SELECT pg_advisory_xact_lock(825377872);"
    "SELECT count(*), count(*) FILTER (WHERE relname = 'twelvedeep_schema'), "
    "current_setting('server_encoding') "
    "FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace WHERE nspname = 'twelvedeep'";

enum { RELATIONS, MARKS, ENCODING };

static bool refuse(Fault *fault, const char *why) {
    snprintf(fault->text, sizeof fault->text, "%s", why);
    return false;
}

static bool run(Connection *connection, const char *script, Fault *fault) {
    return connection_script(connection, script) ||
           refuse(fault, connection_fault(connection)->text);
}

static bool check_version(Connection *connection, Fault *fault) {
    if (!run(connection, "SELECT max(version) FROM twelvedeep_schema", fault)) {
        return false;
    }
    int64_t version = connection_integer(connection, 0, 0);
    if (version > SCHEMA_VERSION) {
        snprintf(fault->text, sizeof fault->text,
                 "it was written by a newer version (schema %lld; this one reads %d). "
                 "Upgrade the server, or choose another --db",
                 (long long)version, SCHEMA_VERSION);
        return false;
    }
    return version == SCHEMA_VERSION || refuse(fault, "its tables have no version");
}

static bool find_tables(Connection *connection, bool may_create, Fault *fault) {
    if (strcmp(connection_text(connection, 0, ENCODING), "UTF8") != 0) {
        return refuse(fault, "its encoding is not UTF8. Make one with createdb --encoding UTF8");
    }
    if (connection_integer(connection, 0, RELATIONS) == 0) {
        return may_create ? run(connection, SCHEMA, fault) : refuse(fault, "its tables are gone");
    }
    if (connection_integer(connection, 0, MARKS) == 0) {
        return refuse(fault, "its schema 'twelvedeep' is another program's. Choose another --db");
    }
    return check_version(connection, fault);
}

Connection *schema_connect(const StoreOptions *options, bool may_create, Fault *fault) {
    Connection *connection = connection_open(options->location, fault);
    if (connection != NULL && run(connection, SETTINGS, fault) &&
        run(connection, options->survives_power_loss ? FULL_SYNC : NORMAL_SYNC, fault) &&
        run(connection, SURVEY, fault) && find_tables(connection, may_create, fault) &&
        run(connection, "COMMIT", fault)) {
        return connection;
    }
    connection_close(connection);
    return NULL;
}

bool schema_is_writable(Connection *connection) {
    return connection_query(connection,
                            "SELECT max(version) FROM twelvedeep_schema "
                            "WHERE current_setting('transaction_read_only') = 'off'",
                            NULL) &&
           connection_integer(connection, 0, 0) == SCHEMA_VERSION;
}
