/* A list in one or two columns with a pane of details, over the upper panels, so that the map and
 * the log show. */
#pragma once

#include "client/draw/pen.h"
#include "client/game/situation.h"
#include "client/terminal/key.h"

enum { BROWSER_ROWS = 16, BROWSER_COLUMN = 35, BROWSER_MOST_DETAILS = 7 };

typedef struct Browser {
    Canvas list, details;
} Browser;

/* A paragraph of the details. An empty one takes no room. */
typedef struct Detail {
    Style style;
    const char *text;
} Detail;

/* Covers the upper panels, and returns the room above the line of `keys`. The hero's HP stand at
 * the right of the title, after `note`. */
Canvas browser_window(Canvas screen, const View *view, const char *title, const char *note,
                      const char *keys);

/* Divides a window for a list of that many lines. */
Browser browser_divide(Canvas window, int lines);

/* A pen on one line of the list, which runs down the first column and then the second. */
Pen browser_line(const Browser *browser, int line);

/* Writes the cursor's mark and the key that chooses the row. Returns the style for the rest. */
Style browser_begin_row(Pen *pen, char key, Color color, bool is_chosen);

/* Makes a click on the pen's line, once it is written, stand for that row. */
void browser_end_row(const Pen *pen, int row);

/* Writes paragraphs up to the first with no text at all, with gaps if there is room for them. */
void browser_tell(Canvas canvas, const Detail details[BROWSER_MOST_DETAILS]);

/* The letter that chooses a row, or a space past the last. None is one that acts in a list. */
char browser_letter(int row);
