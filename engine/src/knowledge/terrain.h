/* The known map as sets of tiles, for questions that a search tile by tile would answer slowly. */
#pragma once

#include <twelvedeep/view.h>

#define WHOLE_ROW ((UINT64_C(1) << MAP_WIDTH) - 1)

/* Lists up to `most` of the known tiles with a symbol, in reading order, and returns their count.
 */
int terrain_list(const View *view, Tile symbol, Point *tiles, int most);

/* The shut chests, the fountains, the stairs and the set pieces. */
uint64_t terrain_finds_in_row(const View *view, int y);

/* A quick look for a way between two tiles, each step of which comes nearer. It may miss one. */
bool terrain_has_straight_way(const View *view, Point from, Point to);

/* The tiles for which route_leads_over() holds. */
TileSet terrain_ways(const View *view);

/* Where a monster could walk, for all that the player knows. None is on the map's edge. */
TileSet terrain_possible_ways(const View *view);

/* Holds each known tile that lies beside an unknown one or on the map's edge, and no other that is
 * known. */
TileSet terrain_frontier(const View *view);

/* The origin, and all the `ways` that are joined to it. */
TileSet terrain_reach(const TileSet *ways, Point origin);
