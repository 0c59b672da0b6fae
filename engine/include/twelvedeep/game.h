/* A game: made from options, changed only by actions, and seen only through its View.
 *
 * The engine has no global state. Different games may be used on different threads at once. */
#pragma once

#include <twelvedeep/view.h>

#define TWELVEDEEP_VERSION "1.0.0"

enum {
    MAX_TURNS = 100000,
    MAX_TURN_EVENTS = 256, /* more than a turn can emit; past it, the last would be overwritten */
};

typedef struct Game Game;

/* Returns 64 random bits. */
typedef uint64_t EntropySource(void *context);

/* Zero is the default for every field but `hero_class`. */
typedef struct GameOptions {
    const char *name; /* see game_name_is_valid(); NULL for "Adventurer" */
    HeroClass hero_class;
    bool has_seed; /* if false, the seed is drawn from `entropy` */
    uint64_t seed;
    bool has_dice_seed; /* if false, it is the seed */
    uint64_t dice_seed;
    uint32_t max_turns; /* 0 for MAX_TURNS */
    uint16_t rules;     /* 0 for RULES_DEFAULT, which is 1 in every release */
    EntropySource *entropy;
    void *entropy_context;
    /* A shorter game, under rules for which ruleset_has_short_games(). Past floor 1 the hero starts
     * with what is usual there, and going down from the last floor is a victory. */
    uint8_t first_floor; /* 0 for 1 */
    uint8_t last_floor;  /* 0 for FLOOR_COUNT; at least `first_floor` */
    /* The view withholds both seeds until the game ends. A dice seed that is not given is then
     * drawn from `entropy` too, if there is that. Rules 1 have no sealed games. */
    bool sealed;
} GameOptions;

/* What came of an action. It needs no initialising. */
typedef struct Result {
    Refusal refusal;
    const View *view; /* game_view() */
    int event_count;  /* 0 after a refusal */
    Event events[MAX_TURN_EVENTS];
} Result;

/* 1 to 32 characters of valid UTF-8, with no control characters. */
bool game_name_is_valid(const char *name);

/* What is wrong with the options, as a sentence, or NULL if nothing is. */
const char *game_options_fault(const GameOptions *options);

/* A game at turn 0, with its opening events in `result`. NULL if the options have a fault, or if
 * memory runs out. */
Game *game_new(const GameOptions *options, Result *result);

/* An independent copy, or NULL if memory runs out. */
Game *game_fork(const Game *game);

/* The same, but its dice start afresh from `dice_seed`. The world is unchanged. */
Game *game_fork_reseeded(const Game *game, uint64_t dice_seed);

/* Has the view show the seeds from now on, as the end of the game does. */
void game_unseal(Game *game);

/* Takes NULL too. */
void game_free(Game *game);

/* Plays one turn: the action, then the monsters. A refused action changes nothing at all. */
Refusal game_do(Game *game, Action action, Result *result);

/* Lives as long as the game, and is updated in place by game_do(). */
const View *game_view(const Game *game);

/* These start to bring what a turn reads into the processor's cache, and change nothing. Whoever
 * steps many games in a row gains by calling the first two games ahead, and the second one ahead.
 */
void game_prefetch(const Game *game);
void game_prefetch_surroundings(const Game *game);

/* The bytes that one game takes. */
size_t game_size(void);
