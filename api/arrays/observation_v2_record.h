/* Version 2 of the record of `?format=arrays`. Its layout is promised to agents, so no size here
 * follows one of the engine's. Numbers are little-endian.
 *
 * A bound is near what play reaches, so that a learner can scale by it, and a number that would
 * pass its bound is held at it. */
#pragma once

#include "api/arrays/layout.h"

enum {
    V2_WINDOW_RADIUS = 7,
    V2_WINDOW_SIZE = 2 * V2_WINDOW_RADIUS + 1,
    V2_FLOOR_WIDTH = 48,
    V2_FLOOR_HEIGHT = 32,
    V2_MONSTERS = 16,
    V2_SET_PIECES = 3,
    V2_EVENTS = 16,
    V2_CONDITIONS = 32,
    V2_FEATURES = 16,
    V2_SPELLS = 32,
    V2_TALENTS = 32,
    V2_OFFER = 3,
    V2_SPELL_LEVELS = 5,
    V2_SLOTS = 5,
    V2_BACKPACK = 20,
    V2_MASK = 768,
};

enum {
    V2_MOST_TURNS = 20, /* of a condition */
    V2_MOST_USES = 4,   /* of a feature, or of the spell slots of one level */
    V2_MOST_BONUS = 3,  /* of an item, either way */
    V2_FARTHEST = V2_FLOOR_WIDTH - 1,
    V2_UNHURT = 4,
};

/* X(enumerator, the members of its Column) */
#define V2_KIND(vocabulary) .values = NAMES_IN(vocabulary)
#define V2_HERO_COLUMNS(X)                                                                 \
    X(HERO_CLASS, .name = "class", V2_KIND(NAMES_CLASS))                                   \
    X(HERO_LEVEL, .name = "level", .high = 10)                                             \
    X(HERO_FLOOR, .name = "floor", .high = 12)                                             \
    X(HERO_FLOORS_LEFT, .name = "floors_left", .high = 11)                                 \
    X(HERO_X, .name = "x", .high = V2_FLOOR_WIDTH - 1)                                     \
    X(HERO_Y, .name = "y", .high = V2_FLOOR_HEIGHT - 1)                                    \
    X(HERO_FACING, .name = "facing", V2_KIND(NAMES_DIRECTION))                             \
    X(HERO_HP, .name = "hp", .high = 200)                                                  \
    X(HERO_MAX_HP, .name = "max_hp", .high = 200)                                          \
    X(HERO_HP_PERCENT, .name = "hp_percent", .high = 100)                                  \
    X(HERO_XP_PERCENT, .name = "xp_percent", .high = 100)                                  \
    X(HERO_GOLD, .name = "gold", .high = 2000)                                             \
    X(HERO_KEYS, .name = "keys", .high = 10)                                               \
    X(HERO_RATIONS, .name = "rations", .high = 20)                                         \
    X(HERO_HIT_DICE, .name = "hit_dice", .high = 10)                                       \
    X(HERO_AC, .name = "ac", .high = 35)                                                   \
    X(HERO_ATTACK_BONUS, .name = "attack_bonus", .low = -5, .high = 20)                    \
    X(HERO_DAMAGE_COUNT, .name = "damage_count", .high = 2)                                \
    X(HERO_DAMAGE_SIDES, .name = "damage_sides", .high = 12)                               \
    X(HERO_DAMAGE_BONUS, .name = "damage_bonus", .low = -5, .high = 25)                    \
    X(HERO_ATTACKS, .name = "attacks", .high = 4)                                          \
    X(HERO_RANGE, .name = "range", .high = 7)                                              \
    X(HERO_SPELL_DC, .name = "spell_dc", .high = 25)                                       \
    X(HERO_STR, .name = "str", .high = 24)                                                 \
    X(HERO_DEX, .name = "dex", .high = 24)                                                 \
    X(HERO_CON, .name = "con", .high = 24)                                                 \
    X(HERO_INT, .name = "int", .high = 24)                                                 \
    X(HERO_WIS, .name = "wis", .high = 24)                                                 \
    X(HERO_CHA, .name = "cha", .high = 24)                                                 \
    X(HERO_STAIRS_KNOWN, .name = "stairs_known", .high = 1)                                \
    X(HERO_STAIRS_AHEAD, .name = "stairs_ahead", .low = -V2_FARTHEST, .high = V2_FARTHEST) \
    X(HERO_STAIRS_RIGHT, .name = "stairs_right", .low = -V2_FARTHEST, .high = V2_FARTHEST) \
    X(HERO_THREATENED, .name = "threatened", .high = 1)                                    \
    X(HERO_INTERACTION, .name = "interaction", V2_KIND(NAMES_INTERACTION))                 \
    X(HERO_FIND, .name = "find", V2_KIND(NAMES_ITEM))                                      \
    X(HERO_FIND_BONUS, .name = "find_bonus", .low = -V2_MOST_BONUS, .high = V2_MOST_BONUS) \
    X(HERO_FIND_PRICE, .name = "find_price", .high = 2000)                                 \
    X(HERO_HUNDREDS_OF_TURNS, .name = "hundreds_of_turns", .high = 100)                    \
    X(HERO_TURNS_LEFT, .name = "turns_left", .high = 1000)

#define V2_MONSTER_COLUMNS(X)                                                         \
    X(FOE_KIND, .name = "kind", V2_KIND(NAMES_MONSTER))                               \
    X(FOE_AHEAD, .name = "ahead", .low = -V2_WINDOW_RADIUS, .high = V2_WINDOW_RADIUS) \
    X(FOE_RIGHT, .name = "right", .low = -V2_WINDOW_RADIUS, .high = V2_WINDOW_RADIUS) \
    X(FOE_HEALTH, .name = "health", .high = V2_UNHURT)                                \
    X(FOE_AWARE, .name = "aware", .high = 1)                                          \
    X(FOE_CHAMPION, .name = "champion", V2_KIND(NAMES_TAG))                           \
    X(FOE_INTENT, .name = "intent", V2_KIND(NAMES_INTENT))                            \
    X(FOE_INTENT_DAMAGE, .name = "intent_damage", .high = 100)                        \
    X(FOE_THREATENS, .name = "threatens", .high = 1)

#define V2_SET_PIECE_COLUMNS(X)                                               \
    X(PIECE_KIND, .name = "kind", V2_KIND(NAMES_SET_PIECE))                   \
    X(PIECE_AHEAD, .name = "ahead", .low = -V2_FARTHEST, .high = V2_FARTHEST) \
    X(PIECE_RIGHT, .name = "right", .low = -V2_FARTHEST, .high = V2_FARTHEST) \
    X(PIECE_ITEM, .name = "item", V2_KIND(NAMES_ITEM))                        \
    X(PIECE_ITEM_BONUS, .name = "item_bonus", .high = V2_MOST_BONUS)          \
    X(PIECE_GUARD, .name = "guard", V2_KIND(NAMES_MONSTER))                   \
    X(PIECE_CHAMPION, .name = "champion", V2_KIND(NAMES_TAG))                 \
    X(PIECE_COST, .name = "cost", .high = 200)                                \
    X(PIECE_GAIN, .name = "gain", .high = 500)

#define V2_EVENT_COLUMNS(X)                                            \
    X(DEED_TYPE, .name = "type", V2_KIND(NAMES_EVENT))                 \
    X(DEED_ACTOR, .name = "actor", .values = OWN_NAMES(V2_ROLES))      \
    X(DEED_ACTOR_KIND, .name = "actor_kind", V2_KIND(NAMES_MONSTER))   \
    X(DEED_TARGET, .name = "target", .values = OWN_NAMES(V2_ROLES))    \
    X(DEED_TARGET_KIND, .name = "target_kind", V2_KIND(NAMES_MONSTER)) \
    X(DEED_SIDE, .name = "side", V2_KIND(NAMES_SIDE))                  \
    X(DEED_OUTCOME, .name = "outcome", V2_KIND(NAMES_OUTCOME))         \
    X(DEED_DAMAGE, .name = "damage", .high = 200)                      \
    X(DEED_HEALED, .name = "healed", .high = 200)                      \
    X(DEED_CONDITION, .name = "condition", V2_KIND(NAMES_CONDITION))   \
    X(DEED_ITEM, .name = "item", V2_KIND(NAMES_ITEM))

/* X(enumerator, name). Where a tile holds several, the last of them shows. */
#define V2_THINGS(X)            \
    X(THING_NONE, "none")       \
    X(THING_SENSED, "sensed")   \
    X(THING_ITEM, "item")       \
    X(THING_WARE, "ware")       \
    X(THING_TRAP, "trap")       \
    X(THING_MONSTER, "monster") \
    X(THING_HERO, "hero")

#define V2_AS_ENUMERATOR(enumerator, ...) enumerator,
#define V2_AS_COLUMN(enumerator, ...) {__VA_ARGS__},

enum { V2_HERO_COLUMNS(V2_AS_ENUMERATOR) HERO_COLUMN_COUNT };
enum { V2_MONSTER_COLUMNS(V2_AS_ENUMERATOR) FOE_COLUMN_COUNT };
enum { V2_SET_PIECE_COLUMNS(V2_AS_ENUMERATOR) PIECE_COLUMN_COUNT };
enum { V2_EVENT_COLUMNS(V2_AS_ENUMERATOR) DEED_COLUMN_COUNT };
enum { V2_THINGS(V2_AS_ENUMERATOR) THING_COUNT };

/* By Role. */
static const char *const V2_ROLES[] = {"nobody", "hero", "monster", "unseen"};

static const Column HERO_COLUMNS[] = {V2_HERO_COLUMNS(V2_AS_COLUMN)};
static const Column FOE_COLUMNS[] = {V2_MONSTER_COLUMNS(V2_AS_COLUMN)};
static const Column PIECE_COLUMNS[] = {V2_SET_PIECE_COLUMNS(V2_AS_COLUMN)};
static const Column DEED_COLUMNS[] = {V2_EVENT_COLUMNS(V2_AS_COLUMN)};

/* The hero is at the centre, and faces row 0. */
typedef uint8_t Window[V2_WINDOW_SIZE][V2_WINDOW_SIZE];

/* North is up. */
typedef uint8_t FloorGrid[V2_FLOOR_HEIGHT][V2_FLOOR_WIDTH];

/* It begins as version 1 does, so a reader can tell a record with no state before it knows which.
 */
typedef struct RecordV2 {
    uint8_t error, has_state, status, stopped;
    int32_t turn, score;
    uint16_t monster_ids[V2_MONSTERS];
    int16_t hero[HERO_COLUMN_COUNT];
    int16_t set_pieces[V2_SET_PIECES][PIECE_COLUMN_COUNT];
    uint8_t conditions[V2_CONDITIONS];
    uint8_t feature_uses[V2_FEATURES];
    uint8_t spells[V2_SPELLS];
    uint8_t spell_slots[V2_SPELL_LEVELS];
    uint8_t talents[V2_TALENTS];
    uint8_t talent_offer[V2_OFFER];
    uint8_t equipment[V2_SLOTS];
    int8_t equipment_bonus[V2_SLOTS];
    uint8_t backpack[V2_BACKPACK];
    int8_t backpack_bonus[V2_BACKPACK];
    int8_t monsters[V2_MONSTERS][FOE_COLUMN_COUNT];
    uint8_t monster_conditions[V2_MONSTERS][V2_CONDITIONS];
    uint8_t events[V2_EVENTS][DEED_COLUMN_COUNT];
    Window terrain, visible, things, monster_kind, item_kind, threat;
    FloorGrid floor_terrain, floor_things;
    uint8_t mask[V2_MASK]; /* as many as the layout lists; the rest are zero */
} RecordV2;
