/* Plays a game in this process. */
#pragma once

#include <twelvedeep/game.h>

#include "agents/bot/policy.h"
#include "agents/bot/tally.h"

/* Plays to the end, and returns NULL, or else says what went wrong. */
const char *local_game_play(const GameOptions *options, Policy policy, Record *record);
