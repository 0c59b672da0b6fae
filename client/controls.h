/* What each key does on the main screen. Letters come in lower case. */
#pragma once

#include "client/overlays/overlay.h"

/* The command or replay control that the key gives, or WISH_NONE. */
Wish controls_wish(const Situation *situation, Key key);

/* Goes to a tile, and takes what lies there if it is free. */
Wish controls_travel(const Situation *situation, Point at);
