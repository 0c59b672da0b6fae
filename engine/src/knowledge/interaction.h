/* What `interact` would try. */
#pragma once

#include <twelvedeep/view.h>

Interaction interaction_find(const View *view);
