/* The root model. It routes keys, hands each new state to the four panels, and puts them together.
 * Nothing here reads or writes the outside world: a key gives a Wish, for the caller to carry
 * out. A zeroed Model is a blank screen. */
#pragma once

#include "client/game/outing.h"
#include "client/overlays/overlay.h"
#include "client/panels/log_panel.h"
#include "client/panels/map_panel.h"
#include "client/panels/stats_panel.h"
#include "client/panels/viewport_panel.h"
#include "client/screens/start_screen.h"

typedef enum Screen { SCREEN_BLANK, SCREEN_START, SCREEN_GAME } Screen;

typedef struct Model {
    Screen screen;
    int width, height; /* of the terminal */
    Look look;
    StartScreen start;
    Situation situation;
    ViewportPanel viewport;
    StatsPanel stats;
    MapPanel map;
    LogPanel log;
    Overlay overlay;
    Outing outing;
    Tidings tidings; /* since the last command that a key gave */
    bool is_startled;
    char caption[64];               /* the state of a replay */
    char alarm[ERROR_MESSAGE_SIZE]; /* why the connection is lost, or "" */
} Model;

/* Shows a game afresh. The reply's events are all that the log then holds. */
void model_open_game(Model *model, Mode mode, const ReceivedReply *reply, const QuickSlots *slots);

/* Takes the next state of that game. */
void model_update(Model *model, const ReceivedReply *reply);

/* Shows a refusal, or any other word of the client's own. */
void model_notify(Model *model, const char *notice);

/* The same, unless something is shown already. */
void model_remark(Model *model, const char *notice);

/* Tells the player why the server would not play a command. */
void model_refuse(Model *model, Command command, const ApiError *error);

Wish model_press(Model *model, Key key);

/* After a command's reply has been taken: the next that the same key asks for, or WISH_NONE. */
Wish model_go_on(Model *model);

/* Whether the hero has just been hurt or put in danger. It says so once. */
bool model_take_alarm(Model *model);

/* Marks the target and the reach in the panels, after anything that may have changed them. */
void model_show_aim(Model *model);

/* The canvas must be blank. */
void model_draw(const Model *model, Canvas canvas);
