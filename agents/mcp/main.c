/* twelvedeep-mcp: the Model Context Protocol on standard input and output. */
#include <signal.h>
#include <stdlib.h>

#include "agents/mcp/relay.h"
#include "api/input/flags.h"

enum { LONGEST_LINE = 1 << 20 };

typedef struct Options {
    UplinkOptions uplink;
    bool help, version;
} Options;

#define FIELD(member) .offset = offsetof(Options, member)

/* clang-format off */
static const Flag FLAGS[] = {
    {"server", "URL", flags_read_text, FIELD(uplink.server),
     .help = "use this server in place of your own"},
    {"key", "KEY", flags_read_text, FIELD(uplink.key), .has_variable = true,
     .help = "the server's key; or set TWELVEDEEP_KEY"},
    {"timeout", "SECONDS", flags_read_number, FIELD(uplink.seconds), .preset = "30",
     .low = 1, .high = 3600, .help = "the longest wait for one answer"},
    {"help", NULL, flags_read_switch, FIELD(help), .is_final = true, .help = "print this"},
    {"version", NULL, flags_read_switch, FIELD(version), .is_final = true,
     .help = "print the version"},
};
/* clang-format on */

static void print_help(const FlagSet *set) {
    puts("Usage: twelvedeep-mcp [FLAG]...\n"
         "Offer Twelvedeep to a language model: MCP on standard input and output.\n"
         "An MCP client starts this program. It needs no server to be running.\n");
    flags_print(set, stdout);
    puts("\nYour games are kept in $XDG_DATA_HOME/twelvedeep, or ~/.local/share/twelvedeep.");
}

static int complain(const ApiError *error) {
    fprintf(stderr, "twelvedeep-mcp: %s\n", error->message);
    return error->code == ERROR_UNKNOWN ? EXIT_FAILURE : EXIT_BAD_FLAG;
}

/* False at the end of the input. Of a line that is too long, it keeps one byte past the limit. */
static bool read_line(Buffer *line) {
    buffer_clear(line);
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->length <= LONGEST_LINE) {
            buffer_add_char(line, (char)byte);
        }
    }
    return byte != EOF || line->length > 0;
}

static bool serve(Uplink *uplink) {
    Buffer line = {0};
    Buffer answer = {0};
    bool is_heard = true;
    while (is_heard && read_line(&line)) {
        buffer_clear(&answer);
        if (line.length > LONGEST_LINE) {
            relay_refuse_long_line(&answer, LONGEST_LINE);
        } else if (strspn(buffer_text(&line), " \t\r") < line.length) {
            relay_line(uplink, &line, &answer);
        }
        is_heard = !line.failed && !answer.failed &&
                   (answer.length == 0 || (puts(buffer_text(&answer)) >= 0 && fflush(stdout) == 0));
    }
    buffer_free(&line);
    buffer_free(&answer);
    return is_heard;
}

static int run(const UplinkOptions *options) {
    ApiError error;
    Uplink uplink;
    if (!uplink_open(&uplink, options, &error)) {
        return complain(&error);
    }
    bool went_well = serve(&uplink);
    if (!went_well) {
        perror("twelvedeep-mcp: cannot answer");
    }
    uplink_close(&uplink);
    return went_well ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments) {
    signal(SIGPIPE, SIG_IGN);
    FlagSet set = {.values_may_be_dashed = true};
    flags_add(&set, FLAGS, sizeof FLAGS / sizeof FLAGS[0]);
    Options options = {0};
    ApiError error;
    if (!flags_read(&set, count > 0 ? arguments + 1 : arguments, &options, &error)) {
        return complain(&error);
    }
    if (options.help) {
        print_help(&set);
    } else if (options.version) {
        puts("twelvedeep-mcp " TWELVEDEEP_VERSION);
    } else {
        return run(&options.uplink);
    }
    return EXIT_SUCCESS;
}
