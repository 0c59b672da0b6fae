#include <twelvedeep/game.h>

#include <stdlib.h>
#include <string.h>

#include "rules/arrival.h"
#include "rules/outfit.h"
#include "rules/play.h"
#include "rules/progress.h"

_Static_assert(sizeof(Game) < 16 * 1024, "a fork is one small memcpy");

static int rules_number(const GameOptions *options) {
    return options->rules != 0 ? options->rules : RULES_DEFAULT;
}

static int first_floor(const GameOptions *options) {
    return options->first_floor != 0 ? options->first_floor : 1;
}

static int last_floor(const GameOptions *options) {
    return options->last_floor != 0 ? options->last_floor : FLOOR_COUNT;
}

static const char *floors_fault(const Ruleset *rules, int first, int last) {
    if (first > FLOOR_COUNT || last > FLOOR_COUNT) {
        return "The first and the last floor must be from 1 to 12.";
    }
    if (first > last) {
        return "The first floor must not lie below the last.";
    }
    bool whole = first == 1 && last == FLOOR_COUNT;
    return whole || ruleset_has_short_games(rules)
               ? NULL
               : "These rules have no shorter games. Name rules 2, or leave out the first and the "
                 "last floor.";
}

const char *game_options_fault(const GameOptions *options) {
    const Ruleset *rules = ruleset_find(rules_number(options));
    if (rules == NULL) {
        return "There are no rules with that number.";
    }
    if (ruleset_class(rules, options->hero_class) == NULL) {
        return "The class must be fighter, rogue, cleric or wizard.";
    }
    if (options->name != NULL && !game_name_is_valid(options->name)) {
        return "The name must be 1 to 32 characters of UTF-8, with no control characters.";
    }
    if (options->max_turns > MAX_TURNS) {
        return "The turn limit must be at most 100000.";
    }
    if (!options->has_seed && options->entropy == NULL) {
        return "A game needs a seed, or a source of entropy to draw one from.";
    }
    if (options->sealed && !rules->keyed_dice) {
        return "The dice of these rules give their seed away. Name rules 2 for a sealed game.";
    }
    return floors_fault(rules, first_floor(options), last_floor(options));
}

/* The only way by which a seed reaches the view, and so any reply. */
static void show_seeds(Game *game) {
    View *view = &game->view;
    view->seed = view->sealed ? 0 : game->seed;
    view->dice_seed = view->sealed ? 0 : game->dice_seed;
}

void game_unseal(Game *game) {
    game->view.sealed = false;
    show_seeds(game);
}

static void restart_dice(Game *game, uint64_t dice_seed) {
    game->dice_seed = dice_seed;
    show_seeds(game);
    game->dice = ruleset_stream(ruleset_find(game->view.rules), dice_seed, STREAM_DICE);
}

static uint64_t first_dice_seed(const Game *game, const GameOptions *options) {
    if (options->has_dice_seed) {
        return options->dice_seed;
    }
    bool is_drawn = options->sealed && options->entropy != NULL;
    return is_drawn ? options->entropy(options->entropy_context) : game->seed;
}

static void apply_options(Game *game, const GameOptions *options) {
    View *view = &game->view;
    const char *name = options->name != NULL ? options->name : "Adventurer";
    memcpy(view->name, name, strlen(name));
    view->rules = (uint16_t)rules_number(options);
    view->first_floor = (uint8_t)first_floor(options);
    view->last_floor = (uint8_t)last_floor(options);
    view->max_turns = options->max_turns != 0 ? options->max_turns : MAX_TURNS;
    view->sealed = options->sealed;
    game->seed = options->has_seed ? options->seed : options->entropy(options->entropy_context);
    restart_dice(game, first_dice_seed(game, options));
}

static void clear_result(Result *result, const Game *game, Refusal refusal) {
    result->refusal = refusal;
    result->view = &game->view;
    result->event_count = 0;
}

Game *game_new(const GameOptions *options, Result *result) {
    Game *game = game_options_fault(options) == NULL ? calloc(1, sizeof *game) : NULL;
    if (game == NULL) {
        return NULL;
    }
    apply_options(game, options);
    clear_result(result, game, ACCEPTED);
    Turn turn = turn_begin(game, result, 0);
    progress_create_hero(&turn, options->hero_class);
    if (game->view.first_floor > 1) {
        outfit_hero(&turn, game->view.first_floor);
    }
    arrival_on_floor(&turn, game->view.first_floor);
    arrival_in_room(&turn);
    play_update_view(&turn);
    return game;
}

Game *game_fork(const Game *game) {
    Game *fork = malloc(sizeof *fork);
    return fork != NULL ? memcpy(fork, game, sizeof *fork) : NULL;
}

Game *game_fork_reseeded(const Game *game, uint64_t dice_seed) {
    Game *fork = game_fork(game);
    if (fork != NULL) {
        restart_dice(fork, dice_seed);
    }
    return fork;
}

void game_free(Game *game) {
    free(game);
}

Refusal game_do(Game *game, Action action, Result *result) {
    clear_result(result, game, view_check(&game->view, action));
    if (result->refusal == ACCEPTED) {
        Turn turn = turn_begin(game, result, game->view.turn + 1);
        play_turn(&turn, action);
        if (game->view.status != STATUS_PLAYING) {
            game_unseal(game);
        }
    }
    return result->refusal;
}

const View *game_view(const Game *game) {
    return &game->view;
}

size_t game_size(void) {
    return sizeof(Game);
}
