/* What things that do not move look like. */
#pragma once

#include <twelvedeep/view.h>

#include "client/scene/sprite.h"

/* What stands on the tile. False if nothing does. */
bool props_fixture(const View *view, Point at, Sprite *sprite);

Sprite props_item(const Ruleset *rules, ItemKind kind);

/* These are painted on a wall, which is a figure's height and 100 wide. */
Sprite props_door(Tile door);
Sprite props_torch(Hue flame);

/* Whether one can see through an open door at this point of its wall. */
bool props_doorway_is_open(double x, double y);

/* For the screens that end a game. */
Sprite props_tombstone(void);
Sprite props_crown(void);
Sprite props_hourglass(void);
