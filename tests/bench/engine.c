/* Engine workloads. Each does all its work inside measure(), for callgrind to count, and prints how
 * many steps, games or copies that was, and the nanoseconds that each took.
 *
 *   engine random STEPS RULES    any legal action, with a new game after each ending
 *   engine observe STEPS RULES   the same, with a learner's record after each step and each reset
 *   engine replay FILE...        whole replays
 *   engine new GAMES RULES
 *   engine copy COPIES RULES */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "api/arrays/observation.h"
#include "api/request/request.h"
#include "tests/support/slices.h"

enum { MAX_REPLAYS = 16, RECORD_COUNT = 64 };

typedef struct Work {
    long size;
    uint16_t rules;
    uint64_t chance;
    Replay replays[MAX_REPLAYS];
    Result result;
    Encoder *encoder;
} Work;

typedef long Workload(Work *work);

static void require(bool condition) {
    if (!condition) {
        fputs("engine: the workload failed\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static Game *new_game(Work *work, long number) {
    GameOptions options = {.hero_class = (HeroClass)(CLASS_FIGHTER + number % 4),
                           .rules = work->rules,
                           .has_seed = true,
                           .seed = (uint64_t)number};
    Game *game = game_new(&options, &work->result);
    require(game != NULL);
    return game;
}

/* Returns whether the game goes on. */
static bool step_at_random(Work *work, Game *game) {
    const View *view = game_view(game);
    Action legal[ACTION_CODE_COUNT];
    uint64_t count = (uint64_t)view_legal_actions(view, legal);
    work->chance = work->chance * UINT64_C(6364136223846793005) + 1;
    require(game_do(game, legal[((work->chance >> 32) * count) >> 32], &work->result) == ACCEPTED);
    return view->status == STATUS_PLAYING;
}

static long play_at_random(Work *work) {
    long games = 0;
    Game *game = new_game(work, games++);
    for (long step = 0; step < work->size; step++) {
        if (!step_at_random(work, game)) {
            game_free(game);
            game = new_game(work, games++);
        }
    }
    game_free(game);
    return work->size;
}

static void observe(const Work *work, const Game *game, void *record) {
    Reply reply = {.view = game_view(game),
                   .events = work->result.events,
                   .event_count = (size_t)work->result.event_count};
    observation_fill(record, work->encoder, ERROR_NONE, &reply);
}

/* Each record overwrites an unrelated one, as in a vector of games. */
static long observe_at_random(Work *work) {
    size_t size = observation_size(ruleset_find(work->rules));
    char *records = malloc(RECORD_COUNT * size);
    require(records != NULL);
    long games = 0;
    Game *game = new_game(work, games++);
    for (long step = 0; step < work->size; step++) {
        char *record = records + (size_t)step % RECORD_COUNT * size;
        bool goes_on = step_at_random(work, game);
        observe(work, game, record);
        if (!goes_on) {
            game_free(game);
            game = new_game(work, games++);
            observe(work, game, record);
        }
    }
    game_free(game);
    free(records);
    return work->size;
}

static long play_replays(Work *work) {
    long steps = 0;
    for (int i = 0; i < work->size; i++) {
        ApiError error;
        Game *game = slices_play(&work->replays[i], MAX_TURNS, &error);
        require(game != NULL);
        steps += game_view(game)->turn;
        game_free(game);
    }
    return steps;
}

static long make_games(Work *work) {
    for (long i = 0; i < work->size; i++) {
        game_free(new_game(work, i));
    }
    return work->size;
}

static long copy_games(Work *work) {
    Game *game = new_game(work, 0);
    for (long i = 0; i < work->size; i++) {
        Game *copy = game_fork(game);
        require(copy != NULL);
        game_free(copy);
    }
    game_free(game);
    return work->size;
}

static void read_replay(const char *path, Replay *replay) {
    FILE *file = fopen(path, "r");
    char *line = NULL;
    size_t size = 0;
    ssize_t length = file != NULL ? getline(&line, &size, file) : -1;
    CreateRequest request;
    ApiError error;
    require(length > 0 && request_read_create(line, (size_t)length, 0, &request, &error));
    *replay = request.replay;
    free(line);
    require(fclose(file) == 0);
}

__attribute__((noinline)) long measure(Workload *workload, Work *work) {
    return workload(work);
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

static Workload *workload_named(const char *name) {
    return strcmp(name, "random") == 0    ? play_at_random
           : strcmp(name, "observe") == 0 ? observe_at_random
           : strcmp(name, "new") == 0     ? make_games
           : strcmp(name, "copy") == 0    ? copy_games
                                          : play_replays;
}

int main(int argc, char **argv) {
    static Work work;
    require(argc >= 3 && argc - 2 <= MAX_REPLAYS);
    Workload *workload = workload_named(argv[1]);
    work.chance = 1;
    work.encoder = encoder_new();
    require(work.encoder != NULL);
    work.size = workload == play_replays ? argc - 2 : strtol(argv[2], NULL, 10);
    work.rules = workload == play_replays ? 0 : (uint16_t)strtol(argv[argc - 1], NULL, 10);
    for (int i = 0; workload == play_replays && i < work.size; i++) {
        read_replay(argv[i + 2], &work.replays[i]);
    }
    double start = nanoseconds();
    long count = measure(workload, &work);
    printf("{\"count\": %ld, \"nanoseconds\": %.1f, \"game_bytes\": %zu}\n", count,
           (nanoseconds() - start) / (double)count, game_size());
    encoder_free(work.encoder);
    return EXIT_SUCCESS;
}
