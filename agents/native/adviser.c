#include "agents/native/adviser.h"

#include <stdlib.h>

#include "agents/bot/policy.h"
#include "api/game/replay.h"

struct Adviser {
    Game *shadow;
    uint32_t offset; /* in the history, just past the last action that `shadow` has played */
    Player player;
    Action choice; /* in `shadow` */
};

static Adviser *adopt(Adviser value) {
    Adviser *adviser = value.shadow != NULL ? malloc(sizeof *adviser) : NULL;
    if (adviser == NULL) {
        game_free(value.shadow);
        return NULL;
    }
    *adviser = value;
    return adviser;
}

Adviser *adviser_new(const Setup *setup) {
    Result opening;
    ApiError error;
    Adviser *adviser = adopt((Adviser){.shadow = setup_start(setup, &opening, &error)});
    if (adviser != NULL) {
        adviser->choice = player_choose(&adviser->player, opening.view);
    }
    return adviser;
}

Adviser *adviser_clone(const Adviser *adviser) {
    Adviser copy = *adviser;
    copy.shadow = game_fork(adviser->shadow);
    return adopt(copy);
}

void adviser_free(Adviser *adviser) {
    if (adviser != NULL) {
        game_free(adviser->shadow);
        free(adviser);
    }
}

/* A reseed at the end may yet be replaced, so it is read only with the action after it. */
static bool find_next_action(const Adviser *adviser, const History *history, Action *action) {
    HistoryRecord record;
    for (uint32_t offset = adviser->offset; history_next(history, &offset, &record);) {
        if (!record.is_reseed) {
            *action = record.action;
            return true;
        }
    }
    return false;
}

static bool stop_there(void *context, const Result *result) {
    (void)context, (void)result;
    return false;
}

bool adviser_choose(Adviser *adviser, const History *history, Action *action, ApiError *error) {
    static const Playback one_turn = {.until = MAX_TURNS, .observer = stop_there};
    for (Action played; find_next_action(adviser, history, &played);) {
        if (!replay_resume(&adviser->shadow, history, &adviser->offset, &one_turn, error)) {
            return false;
        }
        adviser->player.memory.last_action = played;
        adviser->choice = player_choose(&adviser->player, game_view(adviser->shadow));
    }
    *action = adviser->choice;
    return true;
}
