/* What `interact` would try. */
#pragma once

#include <twelvedeep/view.h>

/* For a hero who faced that way. */
Interaction interaction_find(const View *view, Direction direction);
