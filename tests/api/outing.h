/* Seeded play that wanders widely: it explores, fights and descends, with random actions mixed in.
 */
#pragma once

#include "agents/bot/policy.h"
#include "api/game/replay.h"
#include "api/reply/game_list.h"
#include "api/reply/reply.h"

#define SOME_ID "5b0c7f0e-3d52-4c1b-9a41-0e6f2d8c7b19"

typedef struct Outing {
    Game *game;
    const View *view;
    Result result; /* of the last turn */
    Setup setup;
    History history;
    uint64_t random;
} Outing;

/* The class follows from the seed. Aborts if the game cannot be made. */
void outing_start(Outing *outing, uint64_t seed, uint32_t max_turns);

/* The same under other rules than 1, and from another floor than 1 unless `first_floor` is 0. */
void outing_start_under(Outing *outing, int rules, int first_floor, uint64_t seed,
                        uint32_t max_turns);

/* Plays one turn. False, with nothing played, once the game has ended. */
bool outing_turn(Outing *outing);

/* The same, but the reference bot chooses, and so gets deep. Zero `bot` before the first turn. */
bool outing_bot_turn(Outing *outing, Player *bot);

void outing_end(Outing *outing);

/* The reply to the last turn. */
Reply outing_reply(const Outing *outing);

/* A number from 0 to `bound` - 1. */
int random_below(uint64_t *state, int bound);

/* Fills every list of the view and gives the hero one of everything, as no short game would. */
void crowd_view(View *view, uint64_t *random);

/* Puts the hero beside one of the map's 4 corners, with a ragged sight of the shape that the rules
 * give. */
void move_to_corner(View *view, int corner, uint64_t *random);

/* The game of a reply, as a list would show it. */
GameListing outing_listing(const Reply *reply, int64_t created_at);
