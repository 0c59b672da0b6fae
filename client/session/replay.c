/* Plays a replay's actions into a game that the server keeps in memory only. Going back, and a
 * change of dice, are forks of that game. A long skip ahead is a fork of the recorded game, where
 * the server has that. */
#include "client/session/replay.h"

#include <stdio.h>

#include "api/base/wire_limits.h"
#include "api/input/file.h"
#include "client/draw/numbers.h"
#include "client/session/modes.h"
#include "client/terminal/clock.h"

enum { FRAME_MS = 40, FIRST_SPEED = 2, LONGEST_WALK = 20 };

static const int TURNS_A_SECOND[] = {1, 2, 5, 10, 25, 100};

typedef struct Projector {
    Session *session;
    Replay replay;
    const char *source; /* the id of the game that it records, if the server has that; or NULL */
    uint32_t offset;    /* of the next record */
    uint32_t goal;      /* the turn to hurry on to */
    int speed;
    bool is_paused;
    int64_t next_turn_at;
    Wish parting; /* that ended the show */
} Projector;

static bool read_file(const char *path, Buffer *text, ApiError *error) {
    int cause = file_read(path, LIMIT_LARGE_BODY_BYTES, text);
    return cause == 0 || error_set(error, ERROR_INVALID_REPLAY, "%s.", strerror(cause));
}

static bool load(const char *path, Replay *replay, ApiError *error) {
    Buffer text = {0};
    bool is_read = read_file(path, &text, error) &&
                   request_read_replay(buffer_text(&text), text.length, replay, error);
    buffer_free(&text);
    return is_read || error_locate(error, "%s", error_echo(path).text);
}

static uint32_t turn_shown(const Projector *projector) {
    return projector->session->model.situation.view.turn;
}

static void discard_game(Session *session, const char *id) {
    ApiError ignored;
    remote_delete(session_call(session), id, &ignored);
}

/* Shows the new game in `session->reply`. If it cannot, that game is thrown away. */
static bool take_game(const Projector *projector) {
    Session *session = projector->session;
    if (!session_open_game(session)) {
        discard_game(session, session->reply.id);
        return false;
    }
    session->model.situation.is_review = projector->source != NULL;
    return true;
}

/* Puts a fork of game `id` in the place of the game on the screen. */
static bool branch(const Projector *projector, const char *id, ForkRequest request) {
    Session *session = projector->session;
    request.has_persist = true;
    if (!session_check(session,
                       remote_fork(session_call(session), id, &request, &session->reply))) {
        return false;
    }
    discard_game(session, session->model.situation.id);
    return take_game(projector);
}

static bool take_reseeds(Projector *projector) {
    HistoryRecord record;
    for (uint32_t next = projector->offset;
         history_next(&projector->replay.history, &next, &record) && record.is_reseed;) {
        projector->offset = next;
        if (!branch(projector, projector->session->model.situation.id,
                    (ForkRequest){.has_dice_seed = true, .dice_seed = record.dice_seed})) {
            return false;
        }
    }
    return true;
}

static bool step_forward(Projector *projector) {
    Session *session = projector->session;
    const Situation *situation = &session->model.situation;
    HistoryRecord record;
    if (!take_reseeds(projector)) {
        return false;
    }
    history_next(&projector->replay.history, &projector->offset, &record);
    if (!session_check(session, remote_act(session_call(session), situation->id, &situation->view,
                                           command_of_action(record.action), &session->reply))) {
        return error_locate(&session->error, "The replay stops at actions[%u]",
                            situation->view.turn);
    }
    model_update(&session->model, &session->reply);
    return turn_shown(projector) < projector->replay.history.turns ||
           replay_check(&projector->replay, &situation->view, &session->error);
}

/* A reseed at that very turn is taken again, which does no harm. */
static bool jump(Projector *projector, const char *id) {
    uint32_t turn = projector->goal;
    const History *history = &projector->replay.history;
    HistoryRecord record;
    projector->offset = 0;
    for (uint32_t passed = 0;
         passed < turn && history_next(history, &projector->offset, &record);) {
        passed += !record.is_reseed;
    }
    return branch(projector, id, (ForkRequest){.has_turn = true, .turn = turn});
}

static bool obey(Projector *projector, Wish wish) {
    if (wish.type == WISH_PAUSE) {
        projector->is_paused = !projector->is_paused;
        projector->goal = turn_shown(projector);
    } else if (wish.type == WISH_SPEED) {
        projector->speed = clamp(projector->speed + wish.number, 0, LENGTH(TURNS_A_SECOND) - 1);
    } else if (wish.type == WISH_SKIP) {
        projector->is_paused |= wish.number == 1 || wish.number == -1;
        projector->goal = (uint32_t)clamp((int)projector->goal + wish.number, 0,
                                          (int)projector->replay.history.turns);
    } else if (wish.type == WISH_START_SCREEN || wish.type == WISH_RETRY) {
        projector->parting = wish;
    }
    if (projector->source != NULL && projector->goal > turn_shown(projector) + LONGEST_WALK) {
        return jump(projector, projector->source);
    }
    return projector->goal >= turn_shown(projector) ||
           jump(projector, projector->session->model.situation.id);
}

/* The show holds still under an overlay. */
static bool is_rolling(const Projector *projector) {
    return !projector->is_paused && projector->session->model.overlay.kind == NULL &&
           turn_shown(projector) < projector->replay.history.turns;
}

static bool advance(Projector *projector, bool *has_changed) {
    int64_t now = clock_milliseconds();
    if (is_rolling(projector) && now >= projector->next_turn_at &&
        projector->goal == turn_shown(projector)) {
        projector->goal++;
        projector->next_turn_at = now + 1000 / TURNS_A_SECOND[projector->speed];
    }
    while (turn_shown(projector) < projector->goal && clock_milliseconds() < now + FRAME_MS) {
        *has_changed = true;
        if (!step_forward(projector)) {
            return false;
        }
    }
    return true;
}

static int time_to_wait(const Projector *projector) {
    if (turn_shown(projector) < projector->goal) {
        return 1;
    }
    return is_rolling(projector)
               ? clamp((int)(projector->next_turn_at - clock_milliseconds()), 1, IDLE_WAIT_MS)
               : IDLE_WAIT_MS;
}

static bool show(const Projector *projector) {
    Model *model = &projector->session->model;
    snprintf(model->caption, sizeof model->caption, "%s %u/%u, %d a second",
             projector->is_paused ? "Paused" : "Replay", turn_shown(projector),
             projector->replay.history.turns, TURNS_A_SECOND[projector->speed]);
    return session_show(projector->session);
}

static bool open_game(const Projector *projector) {
    Session *session = projector->session;
    GameOptions game = setup_options(&projector->replay.setup);
    return session_connect(session) &&
           session_check(session,
                         remote_create(session_call(session), &game, false, &session->reply)) &&
           take_game(projector);
}

/* Runs the show to its end, and frees the replay. */
static bool project(Projector *projector) {
    Session *session = projector->session;
    projector->speed = FIRST_SPEED;
    projector->next_turn_at = clock_milliseconds();
    bool is_open = open_game(projector);
    bool is_well = is_open && show(projector);
    while (is_well && !session->is_over && projector->parting.type == WISH_NONE) {
        bool has_changed = false;
        is_well = obey(projector, session_wait(session, time_to_wait(projector), &has_changed)) &&
                  advance(projector, &has_changed) && (!has_changed || show(projector));
    }
    if (is_open) {
        discard_game(session, session->model.situation.id);
    }
    history_free(&projector->replay.history);
    return is_well;
}

bool mode_replay(Session *session) {
    Projector projector = {.session = session};
    return load(session->options->replay, &projector.replay, &session->error) &&
           project(&projector);
}

bool replay_review(Session *session, const char *id, Wish *parting) {
    Projector projector = {.session = session, .source = id};
    const Options *flags = session->options;
    Options as_replay = *flags;
    as_replay.mode = MODE_REPLAY;
    session->options = &as_replay;
    bool is_well = remote_get_replay(session_call(session), id, &projector.replay,
                                     &session->error) == REMOTE_OK &&
                   project(&projector);
    session->options = flags;
    *parting = projector.parting;
    return is_well;
}
