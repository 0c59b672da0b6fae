/* What is left to do on a floor that has been explored. Only what a safe way leads to counts. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* A line for each thing, with the command that gets there: the nearest `limit` of each sort. */
void text_remains_write(Buffer *out, const View *view, int limit);

/* Adds to a list of commands, with `count` elements so far, what fetches the nearest things worth
 * having, if there are any: "take 3 4 (Key, 25 steps off)", or a list if several are near. */
void text_remains_write_fetching(Buffer *out, const View *view, int *count);
