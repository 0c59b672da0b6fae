/* Things on the floor that are worth a walk. */
#pragma once

#include "client/game/situation.h"
#include "client/game/words.h"

/* The nearest item that exploring picks up: one that is free, has room, and was not dropped. Gear
 * that is no gain counts only while the backpack is less than half full. */
bool finds_nearest_item(const Situation *situation, Point *at);

/* The nearest such item, or chest that the hero can open and knows of no trap on. */
bool finds_nearest_prize(const Situation *situation, Point *at);

/* That, or else any free item that was not dropped, or a chest with a trap. */
bool finds_nearest_loot(const Situation *situation, Point *at);

/* The nearest locked door, if the hero can open one. */
bool finds_nearest_lock(const View *view, Point *at);

/* The nearest set piece, unless the hero faces one. */
bool finds_nearest_set_piece(const View *view, Point *at);

/* Whether O has anywhere left to look. */
bool finds_may_remain(const Situation *situation);

TileSet finds_known_tiles(const View *view);

/* Whether a chest, a set piece or a shop has come to light on the tiles that are not `known`. A
 * shop does so once, however many wares it has. */
bool finds_call_for_choice(const View *view, const TileSet *known);

/* Names those, and any new fountain or stairs: "a chest, a shop". "" if there is nothing. */
Words finds_news(const Situation *situation, const TileSet *known);

/* Likewise all that is left on the floor, but for the stairs: "a locked door, Mace +1". */
Words finds_remains(const Situation *situation);
