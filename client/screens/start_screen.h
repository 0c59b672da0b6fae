/* Where a saved game or a past run is chosen, or a hero is made. */
#pragma once

#include <twelvedeep/game.h>

#include "api/reply/game_list.h"
#include "client/draw/canvas.h"
#include "client/game/wish.h"
#include "client/screens/past_runs.h"
#include "client/terminal/key.h"
#include "remote/reading/reply_reader.h"

enum { MOST_SAVED_GAMES = 50, SAVED_GAMES_SHOWN = 7, SEED_SIZE = 21 };

typedef enum StartField {
    START_NAME,
    START_CLASS,
    START_DICE,
    START_SEED,
    START_FIELD_COUNT
} StartField;

typedef enum StartPage { PAGE_MENU, PAGE_NEW_HERO, PAGE_PAST_RUNS } StartPage;

/* The form's rows for a click are its fields, and then its classes. */
enum { START_CLASS_ROWS = START_FIELD_COUNT };

typedef struct StartScreen {
    StartPage page;
    GameListing saved[MOST_SAVED_GAMES];
    int saved_count;
    int cursor; /* among the saved games; after them come a new game, and any past runs */
    int top;    /* the first saved game that shows */
    StartField field;
    char name[NAME_SIZE];
    HeroClass hero_class;
    char seed[SEED_SIZE]; /* digits, or none to let the server choose */
    bool is_seed_typed;   /* if not, the first digit replaces it */
    int newest_rules;     /* the server's */
    int rules;            /* of the dice that show */
    bool has_dice;
    Hero hero;
    uint8_t dice[ABILITY_COUNT][4];
    char notice[ERROR_MESSAGE_SIZE];
    PastRuns past; /* last, for start_screen_open() to leave as it is */
} StartScreen;

/* Fill in `past` first. `wishes` fill in the form. Returns WISH_ROLL if the form is what shows
 * first. */
Wish start_screen_open(StartScreen *screen, const GameList *saved, const GameOptions *wishes,
                       int newest_rules);

/* What the form holds, and for the rest what `flags` name. If they name no rules, their seed means
 * rules 1, and any other seed the newest. The name points into the screen. */
GameOptions start_screen_options(const StartScreen *screen, const GameOptions *flags);

/* Takes the opening reply of a game that was made with those options. */
void start_screen_show_dice(StartScreen *screen, const ReceivedReply *reply);

Wish start_screen_press(StartScreen *screen, Key key);
void start_screen_draw(const StartScreen *screen, Canvas canvas);
