/* The hero's numbers, gear, quick slots and conditions, as roomily as they all fit. */
#pragma once

#include "client/draw/canvas.h"
#include "client/game/quick_slots.h"
#include "remote/reading/reply_reader.h"

typedef struct StatsPanel {
    View view;
    char equipment[SLOT_COUNT][ITEM_NAME_SIZE];
    QuickSlots slots;
    int fresh_damage; /* taken in the last turn */
} StatsPanel;

void stats_panel_update(StatsPanel *panel, const ReceivedReply *reply, const QuickSlots *slots);
void stats_panel_draw(const StatsPanel *panel, Canvas canvas);
