/* Things on the floor that are worth a walk. */
#pragma once

#include "client/game/lore.h"
#include "client/game/situation.h"

/* The nearest free item, or chest that the hero can open, other than what is underfoot. */
bool finds_nearest(const View *view, Point *at);

/* Names what `after` knows and `before` did not: "a chest, Mace +1". "" if there is nothing. */
Words finds_news(const View *before, const View *after, const ViewLabels *labels);
