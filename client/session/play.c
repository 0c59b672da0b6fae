#include "client/session/modes.h"
#include "client/session/slots.h"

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

static bool send_command(Session *session, Command command) {
    const Situation *situation = &session->model.situation;
    ReceivedReply *reply = &session->reply;
    RemoteOutcome outcome =
        remote_act(session_call(session), situation->id, &situation->view, command, reply);
    if (outcome == REMOTE_OK || reply->error.code == ERROR_STALE_TURN) {
        model_update(&session->model, reply);
    }
    if (reply->error.code == ERROR_STALE_TURN) {
        return error_set(&session->error, ERROR_STALE_TURN,
                         "This game has been played on from elsewhere. Here is how it stands.");
    }
    return session_check(session, outcome);
}

static bool carry_out(Session *session, Wish wish) {
    Model *model = &session->model;
    switch (wish.type) {
    case WISH_COMMAND:
        return send_command(session, wish.command);
    case WISH_ASSIGN:
        slots_save(&session->home, model->situation.id, &model->situation.slots);
        return true;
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

static bool open_first_screen(Session *session) {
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

bool mode_play(Session *session) {
    if (!session_connect(session) || !open_first_screen(session) || !session_show(session)) {
        return false;
    }
    while (!session->is_over) {
        bool has_changed = false;
        if (!carry_out(session, session_wait(session, IDLE_WAIT_MS, &has_changed))) {
            model_notify(&session->model, session->error.message);
        }
        if (has_changed) {
            session_show(session);
        }
    }
    return true;
}
