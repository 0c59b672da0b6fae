/* The first-person view, with its compass, name plates, signs and hints. */
#pragma once

#include "client/draw/canvas.h"
#include "remote/reading/reply_reader.h"

typedef struct ViewportPanel {
    View view;
    ViewLabels labels;
    uint16_t target; /* the player's choice, or 0 */
    bool is_watched; /* or replayed */
    /* What the last update brought: */
    int wounds[MAX_MONSTERS]; /* damage to each of the view's monsters */
    bool is_hurt;
    bool has_unseen_foe[SIDE_COUNT];
} ViewportPanel;

void viewport_panel_update(ViewportPanel *panel, const ReceivedReply *reply);
void viewport_panel_draw(const ViewportPanel *panel, Canvas canvas);
