/* twelvedeep-bot: plays a run of games, here or on a server. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include <twelvedeep/names.h>

#include "agents/bot/local_game.h"
#include "agents/bot/options.h"
#include "agents/bot/remote_game.h"
#include "agents/bot/report.h"

typedef struct Run {
    BotOptions options;
    RemoteGame server; /* its `remote` is NULL in process */
    Record *records;
    size_t played, total, wins;
    bool shows_progress;
} Run;

static void print_json(const Run *run, const Record *record, uint64_t seed) {
    printf("{\"class\":\"%s\",\"seed\":\"%" PRIu64
           "\",\"status\":\"%s\",\"floor\":%d,\"turns\":%" PRIu32 ",\"score\":%" PRId32,
           name_of(NAMES_CLASS, record->hero_class), seed, name_of(NAMES_STATUS, record->status),
           record->floor, record->turns, record->score);
    if (run->server.remote != NULL) {
        printf(",\"id\":\"%s\"", run->server.id);
    }
    puts("}");
    fflush(stdout);
}

static void clear_progress(const Run *run) {
    if (run->shows_progress) {
        fputs("\r\033[K", stderr);
    }
}

static bool play_one(Run *run, HeroClass hero_class, uint64_t seed) {
    const BotOptions *options = &run->options;
    GameOptions game = {.name = "Bot",
                        .hero_class = hero_class,
                        .has_seed = true,
                        .seed = seed,
                        .max_turns = (uint32_t)options->max_turns};
    Record *record = &run->records[run->played];
    if (run->shows_progress) {
        fprintf(stderr, "%zu of %zu games played, %zu won", run->played, run->total, run->wins);
    }
    const char *fault = run->server.remote != NULL
                            ? remote_game_play(&run->server, &game, options->policy, record)
                            : local_game_play(&game, options->policy, record);
    clear_progress(run);
    if (fault != NULL) {
        fprintf(stderr, "twelvedeep-bot: %s on seed %" PRIu64 ", turn %" PRIu32 ": %s\n",
                name_of(NAMES_CLASS, hero_class), seed, record->turns, fault);
        return false;
    }
    run->played++;
    run->wins += record->status == STATUS_VICTORY;
    if (options->json) {
        print_json(run, record, seed);
    }
    return true;
}

static bool play_all(Run *run) {
    const BotOptions *options = &run->options;
    for (HeroClass each = options->first_class; each <= options->last_class; each++) {
        for (uint64_t i = 0; i < options->games; i++) {
            if (!play_one(run, each, options->seed + i)) {
                return false;
            }
        }
    }
    return options->json || report_print(stdout, run->records, run->played);
}

int main(int argc, char **argv) {
    Run run = {.options = bot_options_read(argc, argv)};
    run.total = run.options.games * (size_t)(run.options.last_class - run.options.first_class + 1);
    run.shows_progress = run.total > 1 && run.options.delay_ms == 0 && isatty(STDERR_FILENO);
    run.server.delay_ms = (int)run.options.delay_ms;
    if (run.options.server != NULL) {
        RemoteOptions remote = {.address = run.options.server, .key = run.options.key, .tries = 12};
        run.server.remote = remote_new(&remote, &run.server.error);
        if (run.server.remote == NULL) {
            fprintf(stderr, "twelvedeep-bot: %s\n", run.server.error.message);
            return 2;
        }
    }
    run.records = calloc(run.total, sizeof *run.records);
    if (run.records == NULL) {
        fputs("twelvedeep-bot: not enough memory for that many games\n", stderr);
    }
    bool done = run.records != NULL && play_all(&run);
    free(run.records);
    remote_free(run.server.remote);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
