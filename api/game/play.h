/* Plays commands in a game, and records them in its history as plain actions. */
#pragma once

#include <twelvedeep/game.h>

#include "api/command/command.h"
#include "api/game/history.h"

/* A list begins no further command once it has played LIST_TURNS. */
enum { LIST_TURNS = JOURNEY_MAX_TURNS, PLAY_MAX_TURNS = LIST_TURNS + JOURNEY_MAX_TURNS };

/* The caller fills in the first three, and zeroes the rest. */
typedef struct Play {
    Game *game;
    History *history; /* with room reserved for play_most_turns() */
    Event *events;    /* with room for MAX_TURN_EVENTS for each of those */

    size_t event_count;
    Stop stopped; /* STOP_NONE after one plain action */
    int played;   /* the commands of a list that played a turn */
} Play;

uint32_t play_most_turns(const Command *commands, int count);

/* A refused command changes nothing. */
Refusal play_command(Play *play, Command command);

/* Plays them in order, until one is refused, falls short of its aim, or meets something that the
 * player must decide on. Gives the refusal of `commands[play->played]`, if that is what ended it.
 */
Refusal play_list(Play *play, const Command *commands, int count);
