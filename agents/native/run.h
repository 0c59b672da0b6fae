/* One game in this process, with all that its replay needs. Nothing here knows Python, and
 * different runs may be used on different threads at once. */
#pragma once

#include "agents/native/adviser.h"
#include "api/content/reply_content.h"
#include "api/game/play.h"
#include "api/game/replay.h"

/* A zeroed Run is empty, and may be freed. */
typedef struct Run {
    Game *game;
    History history;
    Adviser *adviser; /* NULL until it is asked */
    Setup setup;
    Buffer opening; /* the events of turn 0 */
} Run;

/* Room for the events of any one command. */
typedef struct Chronicle {
    Event events[MAX_TURN_EVENTS * JOURNEY_MAX_TURNS];
} Chronicle;

bool run_start(Run *run, const GameOptions *options, ApiError *error);

/* False if memory runs out, and then `copy` is empty. */
bool run_clone(Run *copy, const Run *run);

void run_free(Run *run);

/* As game_prefetch_surroundings(). */
void run_prefetch(const Run *run);

/* The game as it stands. Only at turn 0 does it have events. */
Reply run_reply(const Run *run);

/* Plays a command, and tells of it in `reply`, which was zeroed, and whose events are in
 * `chronicle`. False if memory runs out. Then, as after a refusal, nothing has changed. */
bool run_play(Run *run, Command command, Chronicle *chronicle, Reply *reply, Refusal *refusal);

/* Starts the dice afresh. False if memory runs out. */
bool run_reseed(Run *run, uint64_t dice_seed);

/* The reference bot's choice. */
bool run_advise(Run *run, Action *action, ApiError *error);
