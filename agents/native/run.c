#include "agents/native/run.h"

/* A game that no server holds has the nil UUID. */
static const char NO_ID[] = "00000000-0000-0000-0000-000000000000";

bool run_start(Run *run, const GameOptions *options, ApiError *error) {
    *run = (Run){0};
    Result opening;
    if (!setup_from_options(&run->setup, options, 0, error) ||
        (run->game = setup_start(&run->setup, &opening, error)) == NULL) {
        return false;
    }
    buffer_add(&run->opening, opening.events, (size_t)opening.event_count * sizeof(Event));
    if (run->opening.failed) {
        run_free(run);
        return error_set_out_of_memory(error);
    }
    return true;
}

bool run_clone(Run *copy, const Run *run) {
    *copy = (Run){.game = game_fork(run->game), .setup = run->setup};
    buffer_add(&copy->opening, run->opening.data, run->opening.length);
    bool is_whole = !copy->opening.failed && copy->game != NULL &&
                    history_copy(&copy->history, &run->history, MAX_TURNS) &&
                    (run->adviser == NULL || (copy->adviser = adviser_clone(run->adviser)) != NULL);
    if (!is_whole) {
        run_free(copy);
    }
    return is_whole;
}

void run_free(Run *run) {
    game_free(run->game);
    history_free(&run->history);
    buffer_free(&run->opening);
    adviser_free(run->adviser);
    *run = (Run){0};
}

void run_prefetch(const Run *run) {
    game_prefetch_surroundings(run->game);
    if (run->history.bytes != NULL) {
        __builtin_prefetch(run->history.bytes + run->history.size);
    }
}

Reply run_reply(const Run *run) {
    return (Reply){.id = NO_ID,
                   .origin = ORIGIN_NEW,
                   .view = game_view(run->game),
                   .events = (const Event *)(void *)run->opening.data,
                   .event_count =
                       run->history.turns == 0 ? run->opening.length / sizeof(Event) : 0};
}

bool run_play(Run *run, Command command, Chronicle *chronicle, Reply *reply, Refusal *refusal) {
    reply->id = NO_ID;
    reply->origin = ORIGIN_NEW;
    reply->view = game_view(run->game);
    if (!history_reserve(&run->history, play_most_turns(&command, 1))) {
        return false;
    }
    Play play = {.game = run->game, .history = &run->history, .events = chronicle->events};
    *refusal = play_command(&play, command);
    reply->events = play.events;
    reply->event_count = play.event_count;
    reply->stopped = play.stopped;
    return true;
}

bool run_reseed(Run *run, uint64_t dice_seed) {
    Game *reseeded = game_fork_reseeded(run->game, dice_seed);
    if (reseeded == NULL || !history_add_reseed(&run->history, dice_seed)) {
        game_free(reseeded);
        return false;
    }
    game_free(run->game);
    run->game = reseeded;
    return true;
}

bool run_advise(Run *run, Action *action, ApiError *error) {
    if (game_view(run->game)->status != STATUS_PLAYING) {
        return error_set_refusal(error, REFUSED_ENDED);
    }
    if (run->adviser == NULL && (run->adviser = adviser_new(&run->setup)) == NULL) {
        return error_set_out_of_memory(error);
    }
    return adviser_choose(run->adviser, &run->history, action, error);
}
