#include "server/options.h"

#include <ctype.h>

#include "api/input/input.h"

static bool read_sync(const FlagValue *value, ApiError *error) {
    static const char *const words[] = {"normal", "full"};
    int index = 0;
    bool is_valid = input_choice(value->text, "", words, 2, &index, error);
    *(bool *)value->field = index == 1;
    return is_valid || flags_refuse(value, error, "normal or full");
}

static bool is_origin(const char *text) {
    const char *host = strstr(text, "://");
    for (const char *at = text; *at != '\0'; at++) {
        if (!isgraph((unsigned char)*at)) {
            return false;
        }
    }
    return strcmp(text, "*") == 0 ||
           (host != NULL && host != text && host[3] != '\0' && strpbrk(host + 3, "/*?#") == NULL);
}

static bool add_origin(const FlagValue *value, const char *text, size_t length, ApiError *error) {
    Origins *origins = value->field;
    if (origins->count == MOST_ORIGINS) {
        return error_set(error, ERROR_INVALID_VALUE, "%s takes at most %d origins.", value->source,
                         MOST_ORIGINS);
    }
    char *origin = origins->texts[origins->count++];
    length -= text[length - 1] == '/';
    snprintf(origin, ORIGIN_SIZE, "%.*s", (int)length, text);
    for (char *at = origin; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    FlagValue one = {.source = value->source, .text = origin};
    return (length < ORIGIN_SIZE && is_origin(origin)) ||
           flags_refuse(&one, error, "an origin such as https://example.com, or *");
}

static bool read_origins(const FlagValue *value, ApiError *error) {
    const char *text = value->text;
    for (text += strspn(text, ", "); *text != '\0'; text += strspn(text, ", ")) {
        size_t length = strcspn(text, ", ");
        if (!add_origin(value, text, length, error)) {
            return false;
        }
        text += length;
    }
    return true;
}

#define FIELD(member) .offset = offsetof(Options, member)

enum { A_YEAR = 366 * 24 * 3600, MOST_MIB = SIZE_MAX > UINT32_MAX ? 1 << 20 : 2047 };

/* clang-format off */
static const Flag FLAGS[] = {
    {"host", "HOST", flags_read_text, FIELD(host), .preset = "127.0.0.1",
     .help = "the address to listen on"},
    {"port", "PORT", flags_read_number, FIELD(port), .preset = "8080", .high = 65535,
     .help = "the port; 0 picks a free one"},
    {"socket", "PATH", flags_read_text, FIELD(socket),
     .help = "listen on a Unix socket instead"},
    {"exit-when-idle", "SECONDS", flags_read_number, FIELD(exit_when_idle), .high = A_YEAR,
     .help = "stop after this long with no connection"},
    {"db", "PATH", flags_read_text, FIELD(db), .preset = "twelvedeep.db",
     .help = "SQLite file, :memory:, postgresql:// URL or libpq keywords"},
    {"sync", "normal|full", read_sync, FIELD(full_sync), .preset = "normal",
     .help = "full survives power loss too"},
    {"keys", "FILE", flags_read_text, FIELD(keys),
     .help = "require a key; lines of `name key [observer]`"},
    {"open", NULL, flags_read_switch, FIELD(open),
     .help = "allow a host beyond loopback with no keys"},
    {"allow-origin", "ORIGIN", read_origins, FIELD(origins), .is_repeatable = true,
     .help = "let this browser origin call; repeatable"},
    {"access-log", "FILE", flags_read_text, FIELD(access_log),
     .help = "add a line for each request; - for stderr"},
    {"max-games", "N", flags_read_number, FIELD(max_games), .preset = "100000",
     .low = 1, .high = 1000000000, .help = "games held in memory"},
    {"idle-timeout", "SECONDS", flags_read_number, FIELD(idle_timeout), .preset = "3600",
     .low = 1, .high = A_YEAR, .help = "drop an untouched persist:false game"},
    {"max-connections", "N", flags_read_number, FIELD(max_connections), .preset = "4096",
     .low = 1, .high = 1000000, .help = "connections served at once"},
    {"request-timeout", "SECONDS", flags_read_number, FIELD(request_timeout), .preset = "30",
     .low = 1, .high = 86400, .help = "for a head or a body to arrive"},
    {"max-buffer-mib", "N", flags_read_number, FIELD(max_buffer_mib), .preset = "256",
     .low = 1, .high = MOST_MIB, .help = "for unfinished bodies and replies"},
    {"max-action-mib", "N", flags_read_number, FIELD(max_action_mib), .preset = "1024",
     .low = 1, .high = MOST_MIB, .help = "for actions and notes of persist:false games"},
    {"quota-games", "N", flags_read_number, FIELD(quota_games), .high = 1000000000,
     .help = "games that each name may keep"},
    {"quota-connections", "N", flags_read_number, FIELD(quota_connections), .high = 1000000,
     .help = "connections that each name may have"},
    {"quota-turns", "N", flags_read_number, FIELD(quota_turns), .high = 1000000000,
     .help = "turns a second that each name may play or replay"},
    {"quota-scorecards", "N", flags_read_number, FIELD(quota_scorecards), .high = 100000,
     .help = "scorecards that each name may open in a day"},
    {"challenges", "FILE", flags_read_text, FIELD(challenges),
     .help = "offer these too; JSON as GET /challenges gives"},
    {"public-results", NULL, flags_read_switch, FIELD(public_results),
     .help = "leaderboards, scorecards and their games need no key"},
    {"withdraw", "ID", flags_read_text, FIELD(withdraw),
     .help = "remove this scorecard from --db, and exit"},
    {"help", NULL, flags_read_switch, FIELD(help), .is_final = true, .help = "print this"},
    {"version", NULL, flags_read_switch, FIELD(version), .is_final = true,
     .help = "print the version"},
};
/* clang-format on */

static void list_flags(FlagSet *set) {
    *set = (FlagSet){.all_have_variables = true};
    flags_add(set, FLAGS, sizeof FLAGS / sizeof FLAGS[0]);
}

void options_print_help(void) {
    FlagSet set;
    list_flags(&set);
    puts("Usage: twelvedeep-server [FLAG]...\n"
         "Serves Twelvedeep, a turn-based dungeon crawl, as JSON over HTTP.\n");
    flags_print(&set, stdout);
    puts(
        "\nEach setting is also read from the environment: --max-games from TWELVEDEEP_MAX_GAMES.");
}

bool options_read(Options *options, char **arguments, ApiError *error) {
    FlagSet set;
    list_flags(&set);
    *options = (Options){0};
    return flags_read(&set, arguments, options, error);
}
