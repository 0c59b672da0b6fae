#include "agents/bot/reference/reference.h"

#include "agents/bot/reference/bargains.h"
#include "agents/bot/reference/combat.h"
#include "agents/bot/reference/dodging.h"
#include "agents/bot/reference/errands.h"
#include "agents/bot/reference/gear.h"
#include "agents/bot/reference/recovery.h"
#include "agents/bot/reference/talents.h"
#include "agents/bot/reference/tricks.h"

enum { FLOOR_TURN_BUDGET = 2500 };

static bool equip(const Situation *s, Action *action) {
    Settled *settled = &s->memory->settled;
    if (settled->equipped || s->memory->calm <= GEAR_DELAY || s->view->monster_count > 0) {
        return false;
    }
    settled->equipped = !gear_improve(s, action);
    return !settled->equipped;
}

static bool explore(const Situation *s, Action *action) {
    Settled *settled = &s->memory->settled;
    settled->explored =
        settled->explored || !(move_to_unknown(s, action) || errand_search(s, action));
    return !settled->explored;
}

static bool peacetime(const Situation *s, Action *action) {
    if (s->memory->hurt_from_hiding) {
        return move_try(s, ACTION_TURN, SIDE_BEHIND, action);
    }
    return s->memory->calm > 0 && (talents_learn(s, action) || trick_hold_door(s, action) ||
                                   recovery_choose(s, action) || equip(s, action));
}

static bool clear_floor(const Situation *s, Action *action) {
    return (s->memory->turns_on_floor == 1 &&
            move_try(s, ACTION_FEATURE, FEATURE_DETECT_MAGIC, action)) ||
           move_to(s, &s->memory->monsters, action) || errand_loot(s, action) ||
           explore(s, action) || bargains_seek(s, action) || errand_shop(s, action);
}

/* With no stairs and nothing left to do, only the boss remains, wherever it has got to. */
static bool patrol(const Situation *s, Action *action) {
    TileSet unvisited = {0};
    for (int y = 0; y < MAP_HEIGHT; y++) {
        s->memory->patrolled.rows[y] |= s->view->map.visible.rows[y];
        for (int x = 0; x < MAP_WIDTH; x++) {
            if (s->view->map.tiles[y][x] == TILE_FLOOR &&
                !tileset_has(&s->memory->patrolled, point_at(x, y))) {
                tileset_add(&unvisited, point_at(x, y));
            }
        }
    }
    if (move_to(s, &unvisited, action)) {
        return true;
    }
    s->memory->patrolled = (TileSet){0};
    return false;
}

Action reference_choose(const Situation *s) {
    Action action;
    bool overdue = s->memory->turns_on_floor > FLOOR_TURN_BUDGET;
    bool found = peacetime(s, &action) || combat_choose(s, &action) ||
                 (overdue && move_down(s, &action)) || trick_travel(s, &action) ||
                 clear_floor(s, &action) || move_down(s, &action) || patrol(s, &action);
    return found && !dodging_forbids(s, action) ? action : (Action){.type = ACTION_WAIT};
}
