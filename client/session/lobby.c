#include "client/session/lobby.h"

#include <stdlib.h>

#include "api/game/option.h"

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

static bool open_start_screen(Session *session, const GameOptions *wishes) {
    GameList saved;
    int newest = 0;
    if (!ask_newest_rules(session, &newest) ||
        remote_list_playing(session_call(session), MOST_SAVED_GAMES, &saved, &session->error) !=
            REMOTE_OK) {
        return false;
    }
    session->model.screen = SCREEN_START;
    Wish wish = start_screen_open(&session->model.start, &saved, wishes, newest);
    free(saved.games);
    return wish.type != WISH_ROLL || roll_hero(session);
}

static bool play_again(Session *session) {
    const View *last = &session->model.situation.view;
    return open_start_screen(
        session, &(GameOptions){.name = last->name, .hero_class = last->hero.hero_class});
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
