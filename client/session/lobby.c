#include "client/session/lobby.h"

#include <stdlib.h>

#include "api/game/option.h"
#include "client/draw/numbers.h"
#include "client/session/replay.h"

static bool begin_game(Session *session, GameOptions game) {
    return session_check(session,
                         remote_create(session_call(session), &game, true, &session->reply)) &&
           session_open_game(session);
}

static bool resume_game(Session *session, const char *id) {
    return session_check(session, remote_get(session_call(session), id, &session->reply)) &&
           session_open_game(session);
}

/* The dice are the server's to roll, so a game is made for them, and then thrown away. A sealed
 * game's cannot be seen beforehand. */
static bool roll_hero(Session *session) {
    GameOptions game = start_screen_options(&session->model.start, &session->options->game);
    if (game.sealed) {
        session->model.start.has_dice = false;
        return true;
    }
    game.name = NULL;
    if (!session_check(session,
                       remote_create(session_call(session), &game, false, &session->reply))) {
        return false;
    }
    start_screen_show_dice(&session->model.start, &session->reply);
    return remote_delete(session_call(session), session->reply.id, &session->error) == REMOTE_OK;
}

static bool ask_newest_rules(Session *session, int *rules) {
    return remote_newest_rules(session_call(session), rules, &session->error) == REMOTE_OK;
}

/* Each kind of end is asked for by itself, so that no number of unfinished games hides a run. */
static bool list_past_runs(Session *session, PastRuns *past) {
    static const Status ends[] = {STATUS_GAME_OVER, STATUS_VICTORY, STATUS_TIMED_OUT};
    past_runs_clear(past);
    for (int i = 0; i < LENGTH(ends); i++) {
        GameList list;
        if (remote_list(session_call(session), ends[i], MOST_PAST_RUNS, &list, &session->error) !=
            REMOTE_OK) {
            return false;
        }
        past_runs_add(past, &list);
        free(list.games);
    }
    return true;
}

static bool open_start_screen(Session *session, const GameOptions *wishes) {
    StartScreen *screen = &session->model.start;
    GameList saved;
    int newest = 0;
    if (!ask_newest_rules(session, &newest) || !list_past_runs(session, &screen->past) ||
        remote_list_playing(session_call(session), MOST_SAVED_GAMES, &saved, &session->error) !=
            REMOTE_OK) {
        return false;
    }
    session->model.screen = SCREEN_START;
    Wish wish = start_screen_open(screen, &saved, wishes, newest);
    free(saved.games);
    return wish.type != WISH_ROLL || roll_hero(session);
}

static bool play_again(Session *session) {
    const View *last = &session->model.situation.view;
    return open_start_screen(
        session, &(GameOptions){.name = last->name, .hero_class = last->hero.hero_class});
}

static bool inspect_runs(Session *session) {
    PastRun *run = NULL;
    while ((run = past_runs_next_to_inspect(&session->model.start.past)) != NULL) {
        if (remote_get_summary(session_call(session), run->game.id, &session->reply) ==
            REMOTE_LOST) {
            return session_check(session, REMOTE_LOST);
        }
        past_run_inspect(run, &session->reply);
    }
    return true;
}

/* A replay has the options as they were at turn 0, with the first dice, and is never sealed. */
static bool retry_game(Session *session, const char *id) {
    Replay replay;
    if (remote_get_replay(session_call(session), id, &replay, &session->error) != REMOTE_OK) {
        return false;
    }
    history_free(&replay.history);
    return begin_game(session, setup_options(&replay.setup));
}

/* Comes back to the list, or to the end screen, even after a failure. */
static bool review_game(Session *session, const char *id) {
    Model *model = &session->model;
    Screen screen = model->screen;
    Wish parting;
    bool is_well = replay_review(session, id, &parting);
    if (is_well && parting.type == WISH_RETRY) {
        if (retry_game(session, id)) {
            return true;
        }
        is_well = false;
    }
    model->screen = screen;
    if (screen == SCREEN_GAME && !session->is_over && !resume_game(session, id)) {
        open_start_screen(session, &(GameOptions){0});
        return false;
    }
    return is_well;
}

/* A failure is told in the log, which the end screen would hide. */
static bool return_to_run(Session *session, Wish wish) {
    Model *model = &session->model;
    char id[GAME_ID_SIZE];
    memcpy(id, wish.number < 0 ? model->situation.id : model->start.past.runs[wish.number].game.id,
           sizeof id);
    if ((wish.type == WISH_RETRY ? retry_game : review_game)(session, id)) {
        return true;
    }
    model->overlay = (Overlay){0};
    return false;
}

bool lobby_carry_out(Session *session, Wish wish) {
    Model *model = &session->model;
    switch (wish.type) {
    case WISH_START_SCREEN:
        return play_again(session);
    case WISH_ROLL:
        return roll_hero(session);
    case WISH_BEGIN:
        return begin_game(session, start_screen_options(&model->start, &session->options->game));
    case WISH_CONTINUE:
        return resume_game(session, model->start.saved[wish.number].id);
    case WISH_INSPECT:
        return inspect_runs(session);
    case WISH_RETRY:
    case WISH_REVIEW:
        return return_to_run(session, wish);
    default:
        return true;
    }
}

bool lobby_open(Session *session) {
    const Options *options = session->options;
    if (options->id[0] != '\0') {
        return resume_game(session, options->id);
    }
    if (options->game.hero_class == CLASS_NONE) {
        return open_start_screen(session, &options->game);
    }
    GameOptions game = options->game;
    int newest = 0;
    if (!ask_newest_rules(session, &newest)) {
        return false;
    }
    game_options_prefer_newest(&game, newest);
    return begin_game(session, game);
}
