/* The present floor as it truly is. */
#pragma once

#include <twelvedeep/view.h>

#include "content/content.h"

enum { MAX_ROOMS = 20, MAX_CHESTS = 12, MAX_SECRET_DOORS = 12 };

typedef uint8_t RoomRole;
enum { ROOM_ORDINARY, ROOM_JUNCTION, ROOM_ENTRANCE, ROOM_EXIT, ROOM_SHOP, ROOM_VAULT, ROOM_HALL };

typedef struct Room {
    Box box; /* round its floor. The row and the column through the centre are floor throughout. */
    RoomShape shape;
    RoomRole role;
    uint8_t mood; /* picks its words */
    bool entered;
} Room;

/* One item, or a pile of gold, or nothing. */
typedef struct Loot {
    Item item;
    uint16_t gold;
} Loot;

typedef struct Chest {
    Point at;
    Item item;
    uint16_t gold;
} Chest;

typedef struct Trap {
    TrapKind kind;
    Point at;
    bool found;
    bool passed; /* the hero has had the one chance to notice it in passing */
} Trap;

typedef uint8_t Mind;
enum { MIND_ASLEEP, MIND_LURKING, MIND_WANDERING, MIND_HUNTING };

typedef struct Monster {
    MonsterKind kind; /* MONSTER_NONE once it is dead */
    Mind mind;
    Point at;
    Point goal; /* where it last saw or heard the hero */
    int16_t hp, max_hp;
    uint16_t id; /* 0 until it is first seen */
    Direction heading;
    uint8_t energy;   /* hundredths of a move, saved up */
    uint8_t patience; /* hunting: turns until it gives up. Otherwise: turns to stand still. */
    uint8_t cooldown; /* turns until its next spell or summoning */
    uint8_t phase;
    uint8_t minions;  /* summoned in this phase */
    uint8_t summoner; /* that monster's index + 1, or 0 */
    uint8_t flight;   /* turns that it has fled */
    bool passed;      /* the hero has had the one chance to notice it lurking */
    bool springing;   /* its ambush is due */
    bool alerted;     /* it noticed the hero this turn */
    bool dreaded;     /* the hero has rolled against its dread */
    uint32_t timed;   /* bits by Condition: those in `conditions` that are above 0 */
    uint8_t conditions[CONDITION_COUNT]; /* turns left */
    Loot loot;
    Tag champion; /* its extra tag, or TAG_NONE */
    bool wary;
    Intent intent;
} Monster;

/* `tiles` holds what each tile looks like. A secret door is a wall there, a hidden trap is floor
 * and a mimic is a chest; the lists hold the truth. The map's edge is always wall. */
typedef struct Level {
    uint8_t floor;
    Tile tiles[MAP_HEIGHT][MAP_WIDTH];
    TileSet opaque, walkable, doors;   /* follow `tiles`; `doors` holds the closed, unlocked ones */
    TileSet occupied;                  /* follows `monsters` */
    TileSet unnoted;                   /* where the hero may have an item or its price to learn */
    bool tiles_changed, items_changed; /* since the hero last looked */
    uint8_t room_count, chest_count, trap_count, secret_count, item_count, monster_count;
    uint8_t set_piece_count;
    SetPiece set_pieces[MAX_SET_PIECES];
    Room rooms[MAX_ROOMS];
    Chest chests[MAX_CHESTS];
    Trap traps[MAX_TRAPS];
    Point secret_doors[MAX_SECRET_DOORS];
    FloorItem items[MAX_FLOOR_ITEMS]; /* in reading order, with prices before haggling */
    Monster monsters[MAX_MONSTERS];   /* a monster keeps its index for life */
} Level;

/* Solid rock. */
void level_clear(Level *level, int floor);

static inline Tile level_tile(const Level *level, Point at) {
    return level->tiles[at.y][at.x];
}

void level_set_tile(Level *level, Point at, Tile tile);

/* Turns the tiles of row `y` from `left` to `right` into floor. */
void level_dig_row(Level *level, int y, int left, int right);

/* Walkable, and with no monster on it. */
static inline bool level_is_free(const Level *level, Point at) {
    return tileset_has(&level->walkable, at) && !tileset_has(&level->occupied, at);
}

/* Between two walls or closed doors, as a doorway is too. */
bool level_is_corridor(const Level *level, Point at);

/* The walkable tiles and the unlocked doors. */
TileSet level_passages(const Level *level);

/* Every tile that is not on the map's edge. */
TileSet level_interior(void);

/* Each of these returns NULL if there is none. */
Monster *level_monster_at(Level *level, Point at);
Trap *level_trap_at(Level *level, Point at);
Chest *level_chest_at(Level *level, Point at);
FloorItem *level_item_at(Level *level, Point at);
Room *level_room_at(Level *level, Point at);

/* Adds a wandering monster on an unoccupied tile. NULL if the pool is full. */
Monster *level_add_monster(Level *level, MonsterKind kind, Point at, int hp);
void level_move_monster(Level *level, Monster *monster, Point to);
void level_remove_monster(Level *level, Monster *monster);

/* Each of these does nothing if its pool is full. */
void level_add_trap(Level *level, TrapKind kind, Point at);
void level_add_secret_door(Level *level, Point at);

void level_remove_trap(Level *level, Trap *trap);

/* Puts an item on its tile, which must hold none. The pool has room for all that a floor yields
 * and all that a hero can bring. */
void level_add_item(Level *level, FloorItem item);
void level_remove_item(Level *level, FloorItem *item);

/* The free tile that is fewest steps from `origin`, other than `avoid`. False if there is none. */
bool level_free_spot(const Level *level, Point origin, Point avoid, Point *spot);

/* The plain floor tile without an item that is fewest steps from `origin`, other than `avoid`. */
Point level_spill_spot(Level *level, Point origin, Point avoid);
