#include "agents/bot/memory.h"

enum { UNREST_TURNS = 4, FIGHT_OVER_TURNS = 8 };

static bool sees_aware_monster(const View *view) {
    for (int i = 0; i < view->monster_count; i++) {
        if (view->monsters[i].aware) {
            return true;
        }
    }
    return false;
}

static void track_monsters(Memory *memory, const View *view) {
    for (int y = 0; y < MAP_HEIGHT; y++) {
        memory->monsters.rows[y] &= ~view->map.visible.rows[y];
    }
    for (int i = 0; i < view->monster_count; i++) {
        tileset_add(&memory->monsters, view->monsters[i].at);
    }
}

static void track_items(Memory *memory, const View *view) {
    TileSet items = {0};
    for (int i = 0; i < view->item_count; i++) {
        Point at = view->items[i].at;
        tileset_add(&items, at);
        if (memory->last_action.type == ACTION_DROP && !tileset_has(&memory->items, at)) {
            tileset_add(&memory->discarded, at);
        }
    }
    memory->items = items;
}

void memory_update(Memory *memory, const View *view) {
    const Hero *hero = &view->hero;
    if (memory->floor != view->floor) {
        *memory = (Memory){.floor = view->floor, .entrance = hero->at, .last_hero = *hero};
    }
    const Hero *before = &memory->last_hero;
    ActionType last = memory->last_action.type;
    bool fighting = sees_aware_monster(view);
    bool rest_failed = last == ACTION_REST && hero->hit_dice == before->hit_dice &&
                       hero->rations == before->rations;

    memory->plan = (Plan){0};
    track_monsters(memory, view);
    track_items(memory, view);
    if (last != ACTION_MOVE && last != ACTION_TURN) {
        memory->settled = (Settled){0};
    }
    memory->turns_on_floor++;
    memory->refuge_turns -= memory->refuge_turns > 0;
    memory->hurt_from_hiding = hero->hp < before->hp && !fighting && last != ACTION_TURN &&
                               !hero_is(before, CONDITION_POISONED);
    memory->unrest = rest_failed ? UNREST_TURNS : memory->unrest - (memory->unrest > 0);
    memory->failed_rests = last == ACTION_MOVE ? 0 : memory->failed_rests + rest_failed;
    memory->searches = last == ACTION_SEARCH ? memory->searches + 1 : 0;
    memory->waits = last == ACTION_WAIT   ? memory->waits + 1
                    : last == ACTION_TURN ? memory->waits
                                          : 0;
    bool shuffled = last == ACTION_MOVE || last == ACTION_TURN || last == ACTION_WAIT;
    memory->standoff = shuffled && memory->calm <= FIGHT_OVER_TURNS ? memory->standoff + 1 : 0;
    memory->calm = fighting ? 0 : memory->calm + 1;
    memory->retreats = memory->calm > FIGHT_OVER_TURNS ? 0 : memory->retreats;
    memory->last_hero = *hero;
}
