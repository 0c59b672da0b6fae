#include "client/panels/map_panel.h"

#include "client/panels/chart.h"

void map_panel_update(MapPanel *panel, const ReceivedReply *reply) {
    panel->view = reply->view;
}

void map_panel_draw(const MapPanel *panel, Canvas canvas) {
    chart_draw_sight(canvas, &panel->view, &panel->glimpses, &panel->reach);
}
