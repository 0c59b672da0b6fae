/* Where monsters stood when the hero turned or walked away from them. A zeroed Glimpses is empty.
 */
#pragma once

#include "remote/reading/reply_reader.h"

/* After so many turns, a hunter could be anywhere. */
enum { GLIMPSE_TURNS = 10 };

typedef struct Glimpse {
    SeenMonster monster;
    uint32_t turn;
} Glimpse;

typedef struct Glimpses {
    Glimpse all[MAX_MONSTERS];
    int count;
} Glimpses;

/* Each lasts until its monster or its tile is seen again, and a hunter's at most GLIMPSE_TURNS. */
void glimpses_update(Glimpses *glimpses, const View *before, const ReceivedReply *reply);

/* The latest on a tile, or NULL. */
const Glimpse *glimpses_at(const Glimpses *glimpses, Point at);
