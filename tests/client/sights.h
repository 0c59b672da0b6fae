/* Scenes for the first-person view, and measures of how they come out. */
#pragma once

#include "tests/client/stage.h"

/* The inside of the viewport in a terminal of 100x30, or else of 160x50. */
Rect sights_size(bool is_large);

/* A bare passage or hall that runs on past the range of sight. It lasts as stage_reply()'s does. */
ReceivedReply *sights_corridor(void);
ReceivedReply *sights_hall(void);

/* Adds a monster that is aware of the hero, under the newest rules' name for it. */
SeenMonster *sights_add(ReceivedReply *reply, MonsterKind kind, Offset offset);

/* Whether the cell is on the canvas, and a click on it would choose the monster. */
bool sights_links(Canvas canvas, int x, int y, const SeenMonster *monster);

/* The box around such cells, and their number. */
Rect sights_box(Canvas canvas, const SeenMonster *monster);
int sights_count(Canvas canvas, const SeenMonster *monster);

/* The colour of a pixel, of which a cell has two. */
Color sights_pixel(Canvas canvas, int column, int row);

/* The sum of the differences in red, green and blue, each of which runs up to 255. */
int sights_contrast(Color a, Color b);
