/* The user's terminal. The only module that names termbox. */
#pragma once

#include "client/draw/canvas.h"
#include "client/terminal/key.h"

typedef struct Terminal Terminal;

/* A sentence on why this terminal will not do, or NULL if it will. */
const char *terminal_fault(void);

/* Sets the locale, and finds what the terminal can show from it, TERM and NO_COLOR. */
Look terminal_look(bool wants_ascii);

/* Takes over the screen. NULL if it cannot. */
Terminal *terminal_open(Look look);

/* Gives the screen back as it was. Takes NULL too. */
void terminal_close(Terminal *terminal);

/* A blank canvas of the screen's size, which is the caller's to free. */
Canvas terminal_canvas(const Terminal *terminal);
void terminal_show(Terminal *terminal, Canvas canvas);

/* The next key, or KEY_NONE after `timeout_ms`. KEY_RESIZE asks for a new frame. A closed terminal,
 * or a signal to stop, is KEY_INTERRUPT from then on. Suspending is done here. */
Key terminal_wait(Terminal *terminal, int timeout_ms);

/* Whether something has been typed that terminal_wait() has yet to read. */
bool terminal_has_input(const Terminal *terminal);
