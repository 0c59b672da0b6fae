/* The list of games that have ended. A zeroed PastRuns is empty. */
#pragma once

#include "api/reply/game_list.h"
#include "client/draw/canvas.h"
#include "client/game/wish.h"
#include "client/terminal/key.h"
#include "remote/reading/reply_reader.h"

enum { MOST_PAST_RUNS = 1000, PAST_RUNS_SHOWN = 16 };

/* What only the game itself can tell. The server replays it to answer, so few are asked. */
typedef struct RunDetails {
    bool is_asked, is_known;
    uint8_t first_floor, last_floor;
    uint32_t max_turns;
    uint64_t seed, dice_seed;
    char story[EVENT_TEXT_SIZE]; /* how it ended, or else why that is not known */
} RunDetails;

typedef struct PastRun {
    GameListing game;
    RunDetails details;
    int arrival;  /* orders the runs that began in one second */
    bool is_best; /* the highest score under its rules; of equals, the earliest */
} PastRun;

typedef struct PastRuns {
    int count;
    bool has_more; /* older ones, which are left out */
    bool is_by_score;
    int cursor, top;
    PastRun runs[MOST_PAST_RUNS];
} PastRuns;

void past_runs_clear(PastRuns *past);

/* Adds a page of ended games, and keeps the newest of all. Comes before any key. */
void past_runs_add(PastRuns *past, const GameList *list);

/* The chosen run, or one in sight whose listing lacks its cause, as those of release 1.0.0
 * do. NULL once all of them have been through past_run_inspect(). */
PastRun *past_runs_next_to_inspect(PastRuns *past);

/* Takes the game's summary, or the error that came in its place. */
void past_run_inspect(PastRun *run, const ReceivedReply *reply);

/* The list must not be empty. Letters come in lower case. */
Wish past_runs_press(PastRuns *past, Key key);

/* Leaves the two lines above the last free for a notice. */
void past_runs_draw(const PastRuns *past, Canvas page);
