/* Look-ups in a View and its Hero. */
#include <twelvedeep/view.h>

#include <stddef.h>

#include <twelvedeep/ruleset.h>

#include "base/numbers.h"
#include "content/content.h"
#include "knowledge/terrain.h"

const TileInfo *tile_info(int index) {
    static const TileInfo tiles[] = {
        {TILE_UNKNOWN, "unknown"},
        {TILE_WALL, "wall"},
        {TILE_FLOOR, "floor"},
        {TILE_CLOSED_DOOR, "closed_door"},
        {TILE_OPEN_DOOR, "open_door"},
        {TILE_LOCKED_DOOR, "locked_door"},
        {TILE_ENTRANCE, "entrance"},
        {TILE_STAIRS, "stairs"},
        {TILE_TRAP, "trap"},
        {TILE_CLOSED_CHEST, "closed_chest"},
        {TILE_LOCKED_CHEST, "locked_chest"},
        {TILE_OPEN_CHEST, "open_chest"},
        {TILE_FOUNTAIN, "fountain"},
        {TILE_DRY_FOUNTAIN, "dry_fountain"},
        {TILE_SET_PIECE, "set_piece"},
    };
    return index >= 0 && index < LENGTH(tiles) ? &tiles[index] : NULL;
}

int hero_free_slot(const Hero *hero) {
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        if (hero->backpack[slot].kind == ITEM_NONE) {
            return slot;
        }
    }
    return -1;
}

int hero_spell_slot(const Hero *hero, int level) {
    for (int slot = greatest(level, 1); slot <= SPELL_LEVELS; slot++) {
        if (hero->spell_slots[slot - 1].left > 0) {
            return slot;
        }
    }
    return 0;
}

const SeenMonster *view_monster(const View *view, int id) {
    for (int i = 0; i < view->monster_count; i++) {
        if (view->monsters[i].id == id) {
            return &view->monsters[i];
        }
    }
    return NULL;
}

const SeenMonster *view_monster_at(const View *view, Point at) {
    for (int i = 0; i < view->monster_count; i++) {
        if (point_equals(view->monsters[i].at, at)) {
            return &view->monsters[i];
        }
    }
    return NULL;
}

const SeenMonster *view_nearest_monster(const View *view) {
    const SeenMonster *nearest = NULL;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (nearest == NULL || point_distance(view->hero.at, monster->at) <
                                   point_distance(view->hero.at, nearest->at)) {
            nearest = monster;
        }
    }
    return nearest;
}

const FloorItem *view_item_at(const View *view, Point at) {
    for (int i = 0; i < view->item_count; i++) {
        if (point_equals(view->items[i].at, at)) {
            return &view->items[i];
        }
    }
    return NULL;
}

const KnownTrap *view_trap_at(const View *view, Point at) {
    for (int i = 0; i < view->map.trap_count; i++) {
        if (point_equals(view->map.traps[i].at, at)) {
            return &view->map.traps[i];
        }
    }
    return NULL;
}

const SetPiece *view_set_piece_at(const View *view, Point at) {
    for (int i = 0; i < view->set_piece_count; i++) {
        if (point_equals(view->set_pieces[i].at, at)) {
            return &view->set_pieces[i];
        }
    }
    return NULL;
}

bool intent_covers(const Intent *intent, Point at) {
    for (int i = 0; i < intent->tile_count; i++) {
        if (point_equals(intent->tiles[i], at)) {
            return true;
        }
    }
    return false;
}

const SeenMonster *view_threat_at(const View *view, Point at) {
    for (int i = 0; i < view->monster_count; i++) {
        if (intent_covers(&view->monsters[i].intent, at)) {
            return &view->monsters[i];
        }
    }
    return NULL;
}

unsigned view_safe_steps(const View *view) {
    unsigned sides = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Point to = point_step(view->hero.at, direction_turn(view->hero.facing, side));
        Tile tile = view_tile(view, to);
        if (tile_is_walkable(tile) && tile != TILE_TRAP && view_monster_at(view, to) == NULL &&
            view_threat_at(view, to) == NULL) {
            sides |= BIT(side);
        }
    }
    return sides;
}

bool view_step_provokes(const View *view, const SeenMonster *monster) {
    const Hero *hero = &view->hero;
    const Ruleset *rules = ruleset_find(view->rules);
    bool is_nimble =
        hero_is(hero, CONDITION_SURGING) ||
        (hero_has_talent(hero, TALENT_PATHFINDER) && view_threat_at(view, hero->at) != NULL);
    uint32_t hindrances = BIT(CONDITION_OFF_BALANCE) | BIT(CONDITION_STUNNED) |
                          BIT(CONDITION_FRIGHTENED) | BIT(CONDITION_FLEEING);
    return rules != NULL && rules->parting_blows && !is_nimble &&
           point_distance(hero->at, monster->at) == 1 && monster->aware &&
           monster->intent.kind == INTENT_NONE && (monster->conditions & hindrances) == 0;
}

uint32_t monster_tags(const Ruleset *rules, const SeenMonster *monster) {
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    bool champion = monster->champion != TAG_NONE && monster->champion < TAG_COUNT;
    return (info != NULL ? info->tags : 0) | (champion ? BIT(monster->champion) : 0);
}

Dice monster_intent_damage(const Ruleset *rules, const SeenMonster *monster) {
    const IntentInfo *intent = ruleset_intent(rules, monster->intent.kind);
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    if (intent == NULL || info == NULL) {
        return (Dice){0};
    }
    Dice dice = intent->damage;
    dice.count = (uint8_t)(dice.count * info->tier);
    return dice;
}

bool view_find_stairs(const View *view, Point *stairs) {
    return terrain_list(view, TILE_STAIRS, stairs, 1) > 0;
}

const Event *view_log(const View *view, int index) {
    uint32_t kept = view->event_count < VIEW_LOG_LENGTH ? view->event_count : VIEW_LOG_LENGTH;
    if (index < 0 || (uint32_t)index >= kept) {
        return NULL;
    }
    return &view->log[(view->event_count - kept + (uint32_t)index) % VIEW_LOG_LENGTH];
}
