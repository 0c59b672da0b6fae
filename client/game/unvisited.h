/* The rooms that a Scrying Pool has put on the map, and that the hero has yet to look into. The
 * rules count those as explored, though their monsters and items are not known. */
#pragma once

#include "remote/reading/reply_reader.h"

void unvisited_update(TileSet *unvisited, const View *before, const ReceivedReply *reply);

/* False if there is no way to any of them. */
bool unvisited_nearest(const TileSet *unvisited, const View *view, Point *at);
