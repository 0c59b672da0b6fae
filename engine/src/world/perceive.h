/* The one way from the world into what the player knows. */
#pragma once

#include "world/state.h"

/* Forgets the last floor. */
void perceive_new_floor(Game *game, const Ruleset *rules);

/* Updates sight, and the tiles and items in it. Cheap when nothing has changed. */
void perceive_surroundings(Game *game);

/* Updates the hero, and the monsters in sight, each of which must have its id. */
void perceive_creatures(Game *game, const Ruleset *rules);

/* Notes a monster that has just been given its id. */
void perceive_stranger(Game *game, const Monster *monster);

/* Learns one tile, in sight or not. */
void perceive_tile(Game *game, Point at);

/* Learns every tile that is not deep in the rock. */
void perceive_floor_plan(Game *game);

void perceive_set_piece(Game *game, const SetPiece *piece);
void perceive_set_pieces_gone(Game *game);

void perceive_trap(Game *game, const Trap *trap);
void perceive_trap_gone(Game *game, Point at);

/* Replaces the marks of Detect Magic with these. Past MAX_SENSED, the last are left out. */
void perceive_magic(Game *game, const TileSet *marks);

/* Removes the mark from a tile that the hero has dealt with. */
void perceive_unmark(Game *game, Point at);
