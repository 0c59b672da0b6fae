/* What is left to do on a floor that has been explored. Only what a safe way leads to counts. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"

/* A line for each thing, with the command that gets there: the nearest `limit` of each sort. */
void text_remains_write(Buffer *out, const View *view, int limit);
