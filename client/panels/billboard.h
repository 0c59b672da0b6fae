/* Finds room for labels on the first-person view, so that none covers a monster or another label.
 */
#pragma once

#include "client/draw/canvas.h"

/* A plan of the view, in which each cell's link tells what is there. */
typedef struct Billboard {
    Canvas plan;
} Billboard;

/* Room for a label, which has no width if none was found. A leader may run from it to its monster,
 * and has an arrowhead at that end. */
typedef struct Berth {
    Rect label, leader;
    int step_x, step_y; /* from the monster towards the label */
    int cost;           /* the less, the plainer it is whose label it is */
} Berth;

/* Takes the monsters from the links of the scene. It has no room if memory runs out. */
Billboard billboard_new(Canvas scene);
void billboard_free(Billboard *board);

/* The cells that show of the monster with this link. */
int billboard_count(const Billboard *board, uint32_t monster);

/* Room of the wanted size, as near as may be to the wanted place. With `keeps_away`, it touches no
 * monster, so that it cannot be taken for that one's label. */
Berth billboard_find_near(const Billboard *board, Rect wanted, bool keeps_away);

/* Room that touches this monster and no other, or else has a leader to it. */
Berth billboard_find_beside(const Billboard *board, uint32_t monster, int width, int height);

/* Nothing else will be put there. */
void billboard_take(Billboard *board, Berth berth);
