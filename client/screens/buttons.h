/* A line of key hints that can also be clicked. */
#pragma once

#include "client/draw/pen.h"
#include "client/terminal/key.h"

typedef struct Button {
    const char *hint; /* as for pen_keys(); NULL leaves the button out */
    Key key;          /* that a click stands for */
} Button;

/* Writes them in the middle of the pen's line. */
void buttons_draw(Pen *pen, const Button *buttons, int count);
