/* What a usual turn reads. A wrong guess here costs only time. */
#include <twelvedeep/game.h>

#include "base/numbers.h"
#include "world/state.h"

enum { CACHE_LINE = 64, USUAL_MONSTERS = 6, USUAL_ROOMS = 8, USUAL_ITEMS = 12, NEAR_ROWS = 10 };

static inline void prefetch(const void *first, size_t size) {
#pragma GCC unroll 16
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)first + offset);
    }
}

void game_prefetch(const Game *game) {
    const Level *level = &game->level;
    prefetch(game, offsetof(Game, level.tiles));
    prefetch(&level->tiles_changed,
             offsetof(Level, rooms[USUAL_ROOMS]) - offsetof(Level, tiles_changed));
    prefetch(level->traps, 1);
    prefetch(level->items, USUAL_ITEMS * sizeof(FloorItem));
    prefetch(level->monsters, USUAL_MONSTERS * sizeof(Monster));
    prefetch(&game->view.rules, 1);
    prefetch(&game->view.set_piece_count, 1);
    prefetch(&game->view.hero, sizeof(Hero) + CACHE_LINE);
}

void game_prefetch_surroundings(const Game *game) {
    const Level *level = &game->level;
    const View *view = &game->view;
    Point at = game->hero.at;
    int top = least(greatest(at.y - NEAR_ROWS / 2, 0), MAP_HEIGHT - NEAR_ROWS);
    prefetch(&level->opaque.rows[top], NEAR_ROWS * sizeof(uint64_t));
    prefetch(&level->unnoted.rows[top], NEAR_ROWS * sizeof(uint64_t));
    prefetch(&level->walkable, sizeof(TileSet)); /* whole, for monsters walk anywhere */
    prefetch(&level->doors, sizeof(TileSet));
    prefetch(&level->occupied, sizeof(TileSet));
    prefetch(level->tiles[top], NEAR_ROWS * sizeof level->tiles[0]);
    prefetch(view->map.tiles[top], NEAR_ROWS * sizeof view->map.tiles[0]);
    prefetch(&view->map.visible, sizeof(TileSet) + (size_t)2 * CACHE_LINE);
    prefetch(&view->monster_count, 1);
    prefetch(view->items, 1);
    prefetch(&view->interaction, 1);
    prefetch(&view->event_count, 1);
}
