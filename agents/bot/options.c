#include "agents/bot/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <twelvedeep/game.h>
#include <twelvedeep/names.h>

enum { MAX_GAMES = 10000000, MAX_DELAY_MS = 60000 };

static const char usage[] =
    "Usage: twelvedeep-bot [OPTION]...\n"
    "Plays games of Twelvedeep, and prints how they went.\n"
    "\n"
    "  --class CLASS    fighter (default), rogue, cleric, wizard, or all\n"
    "  --seed N         the first game's seed; the next have N+1, N+2, ... (default 1)\n"
    "  --games N        how many games for each class (default 1)\n"
    "  --policy POLICY  reference (default), naive or random\n"
    "  --max-turns N    end each game after N turns (default 100000)\n"
    "  --json           print a line of JSON for each game, in place of the tables\n"
    "  --server URL     play on this server, rather than in this process\n"
    "  --key KEY        the server's access key; or set TWELVEDEEP_KEY\n"
    "  --delay MS       on a server, pause before each action, for someone watching\n"
    "  --help, --version\n";

static _Noreturn void refuse(const char *flag, const char *complaint) {
    fprintf(stderr, "twelvedeep-bot: ");
    for (int i = 0; i < 40 && flag[i] != '\0'; i++) {
        fputc(flag[i] >= ' ' && flag[i] <= '~' ? flag[i] : '?', stderr);
    }
    fprintf(stderr, " %s; see --help\n", complaint);
    exit(2);
}

static uint64_t read_number(const char *flag, uint64_t least, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t number = strtoull(optarg, &end, 10);
    if (optarg[0] < '0' || optarg[0] > '9' || *end != '\0' || errno != 0 || number < least ||
        number > most) {
        char complaint[96];
        snprintf(complaint, sizeof complaint, "takes a whole number from %" PRIu64 " to %" PRIu64,
                 least, most);
        refuse(flag, complaint);
    }
    return number;
}

static void read_class(BotOptions *options) {
    bool all = strcasecmp(optarg, "all") == 0;
    for (HeroClass each = CLASS_FIGHTER; each < CLASS_COUNT; each++) {
        if (all || strcasecmp(optarg, name_of(NAMES_CLASS, each)) == 0) {
            options->first_class = each;
            options->last_class = all ? CLASS_COUNT - 1 : each;
            return;
        }
    }
    refuse("--class", "takes fighter, rogue, cleric, wizard or all");
}

static Policy read_policy(void) {
    for (Policy policy = 0; policy < POLICY_COUNT; policy++) {
        if (strcasecmp(optarg, policy_name(policy)) == 0) {
            return policy;
        }
    }
    refuse("--policy", "takes reference, naive or random");
}

static void read_flag(BotOptions *options, int flag, const char *as_typed) {
    switch (flag) {
    case 'c':
        read_class(options);
        break;
    case 's':
        options->seed = read_number("--seed", 0, UINT64_MAX);
        break;
    case 'g':
        options->games = read_number("--games", 1, MAX_GAMES);
        break;
    case 'm':
        options->max_turns = read_number("--max-turns", 1, MAX_TURNS);
        break;
    case 'd':
        options->delay_ms = read_number("--delay", 0, MAX_DELAY_MS);
        break;
    case 'p':
        options->policy = read_policy();
        break;
    case 'u':
        options->server = optarg;
        break;
    case 'k':
        options->key = optarg;
        break;
    case 'j':
        options->json = true;
        break;
    case 'h':
    case 'v':
        fputs(flag == 'h' ? usage : "twelvedeep-bot " TWELVEDEEP_VERSION "\n", stdout);
        exit(0);
    default:
        refuse(as_typed, flag == ':' ? "needs a value" : "is not a flag");
    }
}

BotOptions bot_options_read(int argc, char **argv) {
    static const struct option flags[] = {
        {"class", required_argument, NULL, 'c'},  {"seed", required_argument, NULL, 's'},
        {"games", required_argument, NULL, 'g'},  {"max-turns", required_argument, NULL, 'm'},
        {"delay", required_argument, NULL, 'd'},  {"policy", required_argument, NULL, 'p'},
        {"server", required_argument, NULL, 'u'}, {"key", required_argument, NULL, 'k'},
        {"json", no_argument, NULL, 'j'},         {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},      {0},
    };
    BotOptions options = {.first_class = CLASS_FIGHTER,
                          .last_class = CLASS_FIGHTER,
                          .seed = 1,
                          .games = 1,
                          .key = getenv("TWELVEDEEP_KEY")};
    while (optind < argc) {
        const char *as_typed = argv[optind];
        read_flag(&options, getopt_long(argc, argv, "+:", flags, NULL), as_typed);
    }
    if (options.games - 1 > UINT64_MAX - options.seed) {
        refuse("--games", "would run past the last seed");
    }
    if (options.delay_ms > 0 && options.server == NULL) {
        refuse("--delay", "needs --server");
    }
    return options;
}
