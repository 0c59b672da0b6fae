#include "world/populate.h"

#include "base/grid.h"
#include "world/spots.h"
#include "world/treasure.h"

enum {
    SAFE_STEPS = 5,
    ASLEEP_PERCENT = 50,
    NATIVE_WEIGHT = 12, /* of a kind on the floors of its own tier */
    HP_SPREAD_PERCENT = 10,
};

/* A kind is a quarter as common on each tier below its own, and never rarer than weight 1. */
static int weight_of(const Builder *builder, MonsterKind kind) {
    const MonsterRule *rule = &builder->rules->monsters[kind];
    if (rule->info.title == NULL || rule->info.boss || rule->first_floor > builder->level->floor) {
        return 0;
    }
    return greatest(NATIVE_WEIGHT >> 2 * (builder->plan->tier - rule->info.tier), 1);
}

static MonsterKind draw_kind(Builder *builder) {
    int total = 0;
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        total += weight_of(builder, kind);
    }
    MonsterKind kind = 0;
    for (int pick = rng_below(&builder->rng, total); pick >= weight_of(builder, kind); kind++) {
        pick -= weight_of(builder, kind);
    }
    return kind;
}

static bool spares_entrance(const Builder *builder, Point at) {
    return point_distance(at, builder->entrance) > SAFE_STEPS &&
           (grid_ring(at, builder->entrance) > SIGHT_RANGE ||
            !grid_line_is_clear(&builder->level->opaque, at, builder->entrance));
}

static bool takes_monster(Builder *builder, Point at) {
    return spot_is_bare(builder, at) && level_is_free(builder->level, at) &&
           spares_entrance(builder, at);
}

static bool takes_disguise(Builder *builder, Point at) {
    return spot_takes_fixture(builder, at) && spares_entrance(builder, at);
}

static void put_monster(Builder *builder, MonsterKind kind, Point at, Mind mind) {
    const MonsterRule *rule = &builder->rules->monsters[kind];
    int spread = rule->info.boss ? 0 : (rule->hp * HP_SPREAD_PERCENT + 50) / 100;
    int hp = rule->hp + rng_between(&builder->rng, -spread, spread);
    Monster *monster = level_add_monster(builder->level, kind, at, hp);
    if (monster == NULL) {
        return;
    }
    monster->mind = rule_has_tag(rule, TAG_AMBUSHER) ? (Mind)MIND_LURKING : mind;
    monster->heading = (Direction)rng_below(&builder->rng, DIRECTION_COUNT);
    monster->loot = treasure_carried(builder, rule->loot);
    if (rule->disguised) {
        level_set_tile(builder->level, at, TILE_CLOSED_CHEST);
        spot_reserve(builder, at);
    }
}

/* A group shares a room, and sleeps or wakes together. */
static void add_group(Builder *builder, int most) {
    MonsterKind kind = draw_kind(builder);
    const MonsterRule *rule = &builder->rules->monsters[kind];
    Mind mind = rng_percent(&builder->rng, ASLEEP_PERCENT) ? MIND_ASLEEP : MIND_WANDERING;
    int size = rule->group > 1 ? rng_between(&builder->rng, 2, rule->group) : 1;
    Point at;
    if (!spot_in_rooms(builder, WILD_ROOMS, rule->disguised ? takes_disguise : takes_monster,
                       &at)) {
        return;
    }
    put_monster(builder, kind, at, mind);
    Box room = level_room_at(builder->level, at)->box;
    for (int i = 1; i < least(size, most); i++) {
        if (spot_in_box(builder, room, takes_monster, &at)) {
            put_monster(builder, kind, at, mind);
        }
    }
}

void populate_floor(Builder *builder) {
    Level *level = builder->level;
    for (int i = 0; i < level->room_count; i++) {
        if (level->rooms[i].role == ROOM_HALL) {
            put_monster(builder, builder->plan->boss, box_centre(level->rooms[i].box),
                        MIND_WANDERING);
        }
    }
    int wanted = level->monster_count + builder->plan->monsters;
    for (int tries = 0; tries < MAX_MONSTERS && level->monster_count < wanted; tries++) {
        add_group(builder, wanted - level->monster_count);
    }
}
