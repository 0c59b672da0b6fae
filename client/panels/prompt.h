/* The foot of the viewport: what threatens the hero, or else what a key would do now. */
#pragma once

#include "client/draw/canvas.h"
#include "remote/reading/view_labels.h"

typedef struct Prompt {
    const View *view;
    const ViewLabels *labels;
    uint16_t target; /* the monster that the player has chosen, or 0 */
    bool is_watched; /* the keys of play do nothing, so none is named */
} Prompt;

/* The lines that it takes at the foot of the canvas. With a monster in sight, it takes no others.
 */
int prompt_height(const Prompt *prompt, Canvas canvas);

void prompt_draw(const Prompt *prompt, Canvas canvas);
