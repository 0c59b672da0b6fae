/* What the player knows. A View has no field that could hold a secret, and no pointer.
 *
 * The legal actions and every refusal are computed from a View alone. Array entries past their
 * counts mean nothing. */
#pragma once

#include <twelvedeep/action.h>
#include <twelvedeep/event.h>
#include <twelvedeep/hero.h>

enum {
    NAME_MAX_CHARACTERS = 32,
    NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1, /* UTF-8, with its terminator */
    MAX_MONSTERS = 40,
    MAX_FLOOR_ITEMS = 112,
    MAX_TRAPS = 24,
    MAX_SENSED = 32,
    MAX_INTENT_TILES = 8,
    MAX_SET_PIECES = 3,
    VIEW_LOG_LENGTH = 5,
    VIEW_SLAIN_LENGTH = 16,
};

/* A tile as the player knows it. The value is its map symbol. */
typedef char Tile;
enum {
    TILE_UNKNOWN = ' ',
    TILE_WALL = '#',
    TILE_FLOOR = '.',
    TILE_CLOSED_DOOR = '+',
    TILE_OPEN_DOOR = '\'',
    TILE_LOCKED_DOOR = '=',
    TILE_ENTRANCE = '<',
    TILE_STAIRS = '>',
    TILE_TRAP = '^',
    TILE_CLOSED_CHEST = 'C',
    TILE_LOCKED_CHEST = 'L',
    TILE_OPEN_CHEST = 'c',
    TILE_FOUNTAIN = '~',
    TILE_DRY_FOUNTAIN = '_',
    TILE_SET_PIECE = '&', /* view_set_piece_at() says which; a spent one turns into floor */
};

typedef struct TileInfo {
    Tile symbol;
    const char *name; /* "closed_door" */
} TileInfo;

/* The tiles in a fixed order, from index 0 (TILE_UNKNOWN). NULL past the last. */
const TileInfo *tile_info(int index);

static inline bool tile_is_walkable(Tile tile) {
    return tile == TILE_FLOOR || tile == TILE_OPEN_DOOR || tile == TILE_ENTRANCE ||
           tile == TILE_STAIRS || tile == TILE_TRAP;
}

/* A trap on a chest is listed here, and leaves the chest's symbol as it is. */
typedef struct KnownTrap {
    TrapKind kind;
    Point at;
} KnownTrap;

typedef struct KnownMap {
    Tile tiles[MAP_HEIGHT][MAP_WIDTH]; /* as last seen */
    TileSet visible;
    Box explored_box, visible_box; /* the smallest boxes round the known and the visible tiles */
    uint8_t trap_count, sensed_count;
    KnownTrap traps[MAX_TRAPS]; /* in the order found */
    Point sensed[MAX_SENSED];   /* the marks of the last Detect Magic, in reading order */
} KnownMap;

/* What a monster will do on its next turn, unless it is interrupted. The tiles do not follow the
 * hero. They are all known to the player, though some may be out of sight. */
typedef struct Intent {
    IntentKind kind; /* INTENT_NONE, with no tiles, if it has announced nothing */
    uint8_t tile_count;
    Point tiles[MAX_INTENT_TILES];
} Intent;

typedef struct SeenMonster {
    uint32_t conditions; /* bits by Condition */
    uint16_t id;
    MonsterKind kind;
    Health health;
    Point at;
    bool aware;
    Tag champion; /* the tag that it has beyond those of its kind, or TAG_NONE */
    Intent intent;
} SeenMonster;

typedef struct FloorItem {
    Item item;
    Point at;
    uint16_t amount; /* the coins in a pile of gold; otherwise 0 */
    uint16_t price;  /* for a shop's ware; otherwise 0 */
} FloorItem;

/* A fixture with a risk and a prize. To face it and interact (INTERACTION_ACCEPT) takes both, and
 * removes every set piece of the floor: where there are several, they are a choice of one. Fields
 * that do not apply are zero. set_piece_risk() and set_piece_prize() put them into words. */
typedef struct SetPiece {
    SetPieceKind kind;
    Point at;
    Item item;         /* that it gives */
    MonsterKind guard; /* that it calls up */
    Tag champion;      /* the guard's extra tag */
    uint16_t cost;     /* how much it takes: gold, HP, guards and so on, by its kind */
    uint16_t gain;     /* how much it gives */
} SetPiece;

/* What `interact` would try. It may still be refused, as for want of a key. */
typedef struct Interaction {
    InteractionKind kind; /* INTERACTION_NONE if there is nothing */
    Point at;
} Interaction;

/* Why the game ended. After a death, exactly one field is set; otherwise none is. */
typedef struct Cause {
    MonsterKind monster;
    TrapKind trap;
    Condition condition;
} Cause;

typedef struct View {
    uint64_t seed;
    uint64_t dice_seed; /* the latest, if the game has been reseeded */
    uint32_t turn, max_turns;
    int32_t score;
    uint16_t rules;
    Status status;
    uint8_t floor;
    Theme theme;
    Cause cause;
    char name[NAME_SIZE];
    Hero hero;
    KnownMap map;
    uint8_t monster_count, item_count;
    SeenMonster monsters[MAX_MONSTERS]; /* those in sight, by id */
    FloorItem items[MAX_FLOOR_ITEMS];   /* as last seen, in reading order */
    Interaction interaction;
    ActionSet legal;
    uint32_t event_count;            /* in the whole game */
    Event log[VIEW_LOG_LENGTH];      /* a ring: read it with view_log() */
    uint8_t first_floor, last_floor; /* 1 and FLOOR_COUNT, unless the game is a shorter one */
    uint8_t set_piece_count;
    SetPiece set_pieces[MAX_SET_PIECES]; /* those known on this floor, in the order found */
    bool sealed;                         /* the seeds are withheld, and read 0 */
    uint16_t slain[VIEW_SLAIN_LENGTH];   /* the ids of the latest to die, in a ring */
    /* The id of the first monster of each kind that was seen, or 0. */
    uint16_t first_seen[MONSTER_KIND_COUNT];
} View;

/* TILE_UNKNOWN for a point off the map. */
static inline Tile view_tile(const View *view, Point at) {
    if (!point_on_map(at)) {
        return TILE_UNKNOWN;
    }
    return view->map.tiles[at.y][at.x];
}

static inline bool view_in_sight(const View *view, Point at) {
    return point_on_map(at) && tileset_has(&view->map.visible, at);
}

static inline Offset view_offset(const View *view, Point at) {
    return point_offset(view->hero.at, view->hero.facing, at);
}

static inline bool monster_is(const SeenMonster *monster, Condition condition) {
    return (monster->conditions >> condition) & 1U;
}

/* Each of these returns NULL if there is none. */
const SeenMonster *view_monster(const View *view, int id);
const SeenMonster *view_monster_at(const View *view, Point at);
const SeenMonster *view_nearest_monster(const View *view); /* of equals, the lowest id */
const FloorItem *view_item_at(const View *view, Point at);
const KnownTrap *view_trap_at(const View *view, Point at);
const SetPiece *view_set_piece_at(const View *view, Point at);

bool intent_covers(const Intent *intent, Point at);

/* The first monster in sight whose intent covers the tile, or NULL. */
const SeenMonster *view_threat_at(const View *view, Point at);

/* The ways in which one step leads onto a free tile with no intent and no known trap on it, as bits
 * by Side. */
unsigned view_safe_steps(const View *view);

/* The same, but none while a step would only be a struggle to get free. */
static inline unsigned view_dodges(const View *view) {
    return hero_is(&view->hero, CONDITION_ENGULFED) ? 0 : view_safe_steps(view);
}

/* Whether the monster looks able to give a parting blow, if the hero took a step now. */
bool view_step_provokes(const View *view, const SeenMonster *monster);

/* The tiles that the hero would surely see from a known floor tile, facing as now. What is not
 * known counts as wall. */
TileSet view_sight_from(const View *view, Point eye);

/* The tags of its kind, and a champion's extra one, as bits by Tag. */
uint32_t monster_tags(const Ruleset *rules, const SeenMonster *monster);

/* The dice that its intent deals, at its tier. They are zero if it has none. */
Dice monster_intent_damage(const Ruleset *rules, const SeenMonster *monster);

/* Writes "Orc", or for a champion "Venomous Orc", and returns the length. */
size_t monster_name(const Ruleset *rules, const SeenMonster *monster, char name[EVENT_TEXT_SIZE]);

/* Each writes one sentence with this set piece's own numbers, like event_describe(), and returns
 * its length: "You lose 12 HP.", "You get a Mace +1." */
size_t set_piece_risk(const Ruleset *rules, const SetPiece *piece, char text[EVENT_TEXT_SIZE]);
size_t set_piece_prize(const Ruleset *rules, const SetPiece *piece, char text[EVENT_TEXT_SIZE]);

/* False if the stairs have not been seen. */
bool view_find_stairs(const View *view, Point *stairs);

/* The log's last events, from index 0 (the oldest kept). NULL past the newest. */
const Event *view_log(const View *view, int index);

/* What game_do() would answer. */
Refusal view_check(const View *view, Action action);

/* Whether an accepted action would spend something to heal or restore nothing. Only rules 1 accept
 * such a one. */
bool view_is_waste(const View *view, Action action);

/* Lists `view->legal` in the order of the codes, and returns the count. */
int view_legal_actions(const View *view, Action actions[ACTION_CODE_COUNT]);

/* The monster at which an attack, spell or item would be aimed. NULL if it takes or finds none. */
const SeenMonster *view_target(const View *view, Action action);

/* Whether an effect that is aimed at the tile `aim` would cover the tile `at`. */
struct Effect;
bool view_effect_covers(const View *view, const struct Effect *effect, Point aim, Point at);

/* Writes what `view->interaction` is about ("Door", "Mace +1"), and returns the length. */
size_t view_interaction_name(const View *view, char name[EVENT_TEXT_SIZE]);

/* For an ended game: a monster's or trap's kind, "poisoned", "victory" or "turn_limit". */
const char *view_cause_kind(const View *view);

/* For an ended game: writes one sentence on how, like event_describe(), and returns its length. */
size_t view_describe_cause(const View *view, char text[EVENT_TEXT_SIZE]);
