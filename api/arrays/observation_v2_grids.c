#include "api/arrays/observation_v2_grids.h"

#include "api/arrays/window.h"

_Static_assert((int)MAP_WIDTH == V2_FLOOR_WIDTH && (int)MAP_HEIGHT == V2_FLOOR_HEIGHT &&
                   (int)SIGHT_RANGE <= V2_WINDOW_RADIUS,
               "the grids hold the whole floor, and the window all that is in sight");

enum { TILES_AT_ONCE = 8 };

static void put(Window *window, const Frame *frame, Point at, int value) {
    int cell = window_cell(frame, at);
    if (cell != NO_CELL) {
        ((uint8_t *)window)[cell] = (uint8_t)value;
    }
}

static void fill_floor(RecordV2 *record, const uint8_t *tile_indices, const KnownMap *map) {
    Box known = map->explored_box;
    for (int y = known.top; y <= known.bottom; y++) {
        for (int x = known.left - known.left % TILES_AT_ONCE; x <= known.right;
             x += TILES_AT_ONCE) {
            const Tile *tiles = &map->tiles[y][x];
            uint8_t *cells = &record->floor_terrain[y][x];
            if (memcmp(tiles, "        ", TILES_AT_ONCE) == 0) { /* unknown, as most are */
                continue;
            }
#pragma GCC unroll 8
            for (int i = 0; i < TILES_AT_ONCE; i++) {
                cells[i] = tile_indices[(uint8_t)tiles[i]];
            }
        }
    }
}

static void put_thing(RecordV2 *record, const Frame *frame, Point at, int thing) {
    record->floor_things[at.y][at.x] = (uint8_t)thing;
    put(&record->things, frame, at, thing);
}

static void fill_things(RecordV2 *record, const Frame *frame, const View *view) {
    for (int i = 0; i < view->map.sensed_count; i++) {
        put_thing(record, frame, view->map.sensed[i], THING_SENSED);
    }
    for (int i = 0; i < view->item_count; i++) {
        const FloorItem *item = &view->items[i];
        put_thing(record, frame, item->at, item->price != 0 ? THING_WARE : THING_ITEM);
        put(&record->item_kind, frame, item->at, item->item.kind);
    }
    for (int i = 0; i < view->map.trap_count; i++) {
        put_thing(record, frame, view->map.traps[i].at, THING_TRAP);
    }
    /* Backwards, so that of two intents on a tile, that of view_threat_at() shows. */
    for (int i = view->monster_count - 1; i >= 0; i--) {
        const SeenMonster *monster = &view->monsters[i];
        put_thing(record, frame, monster->at, THING_MONSTER);
        put(&record->monster_kind, frame, monster->at, monster->kind);
        for (int tile = 0; tile < monster->intent.tile_count; tile++) {
            put(&record->threat, frame, monster->intent.tiles[tile], monster->intent.kind);
        }
    }
    put_thing(record, frame, view->hero.at, THING_HERO);
}

void observation_v2_fill_grids(RecordV2 *record, const uint8_t *tile_indices, const View *view) {
    Frame frame = window_frame(&view->hero, V2_WINDOW_RADIUS);
    fill_floor(record, tile_indices, &view->map);
    window_fill_terrain((uint8_t *)&record->terrain, &frame, &view->map, tile_indices);
    window_fill_visible((uint8_t *)&record->visible, V2_WINDOW_RADIUS, view);
    fill_things(record, &frame, view);
}
