/* A list in two columns with a pane of details, over the upper panels, so that the log shows. */
#pragma once

#include "client/draw/pen.h"
#include "client/game/situation.h"
#include "client/terminal/key.h"

enum { BROWSER_ROWS = 14, BROWSER_COLUMN = 32 };

typedef struct Browser {
    Canvas list;
    Pen details;
} Browser;

Browser browser_draw(Canvas screen, const View *view, const char *title, const char *keys);

/* A pen on one line of the list, which runs down the first column and then the second. */
Pen browser_line(const Browser *browser, int line);

/* The cursor after a key, among `count` entries. */
int browser_move(int cursor, int count, Key key);

/* Adds a paragraph to the details, unless it is empty. */
void browser_tell(Browser *browser, Style style, const char *text);
