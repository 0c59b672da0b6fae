#include "api/game/play.h"

uint32_t play_most_turns(const Command *commands, int count) {
    uint32_t turns = 0;
    for (int i = 0; i < count; i++) {
        turns += commands[i].is_journey ? JOURNEY_MAX_TURNS : 1;
    }
    return turns < PLAY_MAX_TURNS ? turns : PLAY_MAX_TURNS;
}

/* A list's watch over all its turns. */
typedef struct Watch {
    Vigil vigil;
    Stop alarm; /* of the last turn */
    uint32_t first_turn;
    bool is_half_explored; /* its last `explore` stopped at a find */
} Watch;

static Refusal play_turn(Play *play, Action action, Watch *watch) {
    Result result;
    if (game_do(play->game, action, &result) != ACCEPTED) {
        return result.refusal;
    }
    history_add(play->history, action);
    memcpy(play->events + play->event_count, result.events,
           (size_t)result.event_count * sizeof(Event));
    play->event_count += (size_t)result.event_count;
    if (watch != NULL) {
        watch->alarm = vigil_check(&watch->vigil, result.view);
    }
    return ACCEPTED;
}

/* One that an alarm cuts short leaves `stopped` as STOP_NONE. */
static Refusal play_journey(Play *play, Goal goal, Watch *watch) {
    const View *view = game_view(play->game);
    Journey journey;
    Refusal refusal = journey_begin(&journey, view, goal);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    for (Action action;
         journey_next(&journey, view, &action) && (watch == NULL || watch->alarm == STOP_NONE);) {
        play_turn(play, action, watch);
    }
    play->stopped = journey.stopped;
    return ACCEPTED;
}

static Refusal play_one(Play *play, Command command, Watch *watch) {
    if (command.is_journey) {
        return play_journey(play, command.goal, watch);
    }
    Action action;
    Refusal refusal = command_resolve(game_view(play->game), command, &action);
    return refusal == ACCEPTED ? play_turn(play, action, watch) : refusal;
}

Refusal play_command(Play *play, Command command) {
    return play_one(play, command, NULL);
}

static bool is_goal(Command command, GoalType type) {
    return command.is_journey && command.goal.type == type;
}

static bool has_reached_aim(Command command, Stop stop) {
    return !command.is_journey || stop == STOP_DONE || stop == STOP_ARRIVED ||
           stop == STOP_EXPLORED || (stop == STOP_FIND && is_goal(command, GOAL_EXPLORE));
}

/* Why a list ends after the command that it has just played, or STOP_NONE. `next` may be NULL. */
static Stop judge(const Play *play, const Watch *watch, Command command, const Command *next) {
    const View *view = game_view(play->game);
    if (view->status != STATUS_PLAYING) {
        return STOP_ENDED;
    }
    bool has_fallen_short = !has_reached_aim(command, play->stopped);
    if (next == NULL && !has_fallen_short) {
        return STOP_DONE;
    }
    if (watch->alarm != STOP_NONE || has_fallen_short) {
        return watch->alarm != STOP_NONE ? watch->alarm : play->stopped;
    }
    if (watch->is_half_explored && is_goal(*next, GOAL_DESCEND)) {
        return STOP_FIND; /* there is no way back to what is left */
    }
    return view->turn - watch->first_turn >= LIST_TURNS ? STOP_LIMIT : STOP_NONE;
}

Refusal play_list(Play *play, const Command *commands, int count) {
    Watch watch = {.first_turn = game_view(play->game)->turn};
    vigil_begin(&watch.vigil, game_view(play->game));
    while (play->stopped == STOP_NONE) {
        Command command = commands[play->played];
        Refusal refusal = play_one(play, command, &watch);
        if (refusal != ACCEPTED) {
            play->stopped = STOP_REFUSED;
            return refusal;
        }
        if (is_goal(command, GOAL_EXPLORE)) {
            watch.is_half_explored = play->stopped == STOP_FIND;
        }
        play->played++;
        play->stopped =
            judge(play, &watch, command, play->played < count ? &commands[play->played] : NULL);
    }
    return ACCEPTED;
}
