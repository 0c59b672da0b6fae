/* The game on the screen, as the controls and the overlays need to know it. */
#pragma once

#include "client/game/castoffs.h"
#include "client/game/glimpses.h"
#include "client/game/last_blows.h"
#include "client/game/lettering.h"
#include "client/game/quick_slots.h"
#include "remote/reading/view_labels.h"

typedef enum Mode { MODE_PLAY, MODE_WATCH, MODE_REPLAY } Mode;

typedef struct Situation {
    Mode mode;
    bool is_review; /* a replay that was begun in the client, and that Escape leaves */
    char id[GAME_ID_SIZE];
    View view;
    ViewLabels labels;
    QuickSlots slots;
    Castoffs castoffs;
    Lettering lettering;
    Glimpses glimpses;
    TileSet unvisited; /* see unvisited.h */
    Item upgrade;      /* the last gear that was taken and would be a gain, or ITEM_NONE */
    LastBlows last_blows;
    uint8_t floor_given_up; /* the last that the player has agreed to leave unfinished, or 0 */
    uint16_t target;        /* the monster that the player has chosen, or 0 */
} Situation;

static inline bool situation_allows_moves(const Situation *situation) {
    return situation->mode == MODE_PLAY && situation->view.status == STATUS_PLAYING;
}
