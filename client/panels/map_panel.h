/* The minimap, which follows the hero. */
#pragma once

#include "client/draw/canvas.h"
#include "client/game/reach.h"
#include "remote/reading/reply_reader.h"

typedef struct MapPanel {
    View view;
    Glimpses glimpses;
    Reach reach; /* of what the player is about to use */
} MapPanel;

void map_panel_update(MapPanel *panel, const ReceivedReply *reply);
void map_panel_draw(const MapPanel *panel, Canvas canvas);
