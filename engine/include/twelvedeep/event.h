/* What happened, as facts. The rules emit events; words are made from them on demand. */
#pragma once

#include <stddef.h>

#include <twelvedeep/hero.h>

#define EVENTS(X)                             \
    X(EVENT_UNKNOWN, "unknown")               \
    X(EVENT_ABILITY_ROLL, "ability_roll")     \
    X(EVENT_FLOOR, "floor")                   \
    X(EVENT_ROOM, "room")                     \
    X(EVENT_SIGHTING, "sighting")             \
    X(EVENT_NOTICE, "notice")                 \
    X(EVENT_ATTACK, "attack")                 \
    X(EVENT_SAVE, "save")                     \
    X(EVENT_DAMAGE, "damage")                 \
    X(EVENT_HEAL, "heal")                     \
    X(EVENT_SLAIN, "slain")                   \
    X(EVENT_VANISH, "vanish")                 \
    X(EVENT_LEVEL_UP, "level_up")             \
    X(EVENT_LEARN, "learn")                   \
    X(EVENT_CAST, "cast")                     \
    X(EVENT_FEATURE, "feature")               \
    X(EVENT_HIDE, "hide")                     \
    X(EVENT_DETECT, "detect")                 \
    X(EVENT_RECOVER, "recover")               \
    X(EVENT_CONDITION, "condition")           \
    X(EVENT_CONDITION_END, "condition_end")   \
    X(EVENT_UNAFFECTED, "unaffected")         \
    X(EVENT_BEHAVIOR, "behavior")             \
    X(EVENT_PHASE, "phase")                   \
    X(EVENT_STRUGGLE, "struggle")             \
    X(EVENT_BUMP, "bump")                     \
    X(EVENT_TELEPORT, "teleport")             \
    X(EVENT_PUSH, "push")                     \
    X(EVENT_USE, "use")                       \
    X(EVENT_EQUIP, "equip")                   \
    X(EVENT_UNEQUIP, "unequip")               \
    X(EVENT_DROP, "drop")                     \
    X(EVENT_TAKE, "take")                     \
    X(EVENT_BUY, "buy")                       \
    X(EVENT_LOOT, "loot")                     \
    X(EVENT_ENCHANT, "enchant")               \
    X(EVENT_CORRODE, "corrode")               \
    X(EVENT_OPEN_DOOR, "open_door")           \
    X(EVENT_CLOSE_DOOR, "close_door")         \
    X(EVENT_OPEN_CHEST, "open_chest")         \
    X(EVENT_UNLOCK, "unlock")                 \
    X(EVENT_PICK_LOCK, "pick_lock")           \
    X(EVENT_DRINK, "drink")                   \
    X(EVENT_SEARCH, "search")                 \
    X(EVENT_FIND_DOOR, "find_door")           \
    X(EVENT_FIND_TRAP, "find_trap")           \
    X(EVENT_FIND_MONSTER, "find_monster")     \
    X(EVENT_TRAP, "trap")                     \
    X(EVENT_DISARM, "disarm")                 \
    X(EVENT_SHORT_REST, "short_rest")         \
    X(EVENT_LONG_REST, "long_rest")           \
    X(EVENT_REST_FAILED, "rest_failed")       \
    X(EVENT_DEATH, "death")                   \
    X(EVENT_VICTORY, "victory")               \
    X(EVENT_TIMEOUT, "timeout")               \
    X(EVENT_ABILITY_GAIN, "ability_gain")     \
    X(EVENT_INTENT, "intent")                 \
    X(EVENT_DODGE, "dodge")                   \
    X(EVENT_INTERRUPT, "interrupt")           \
    X(EVENT_PARTING_BLOW, "parting_blow")     \
    X(EVENT_TALENT_OFFER, "talent_offer")     \
    X(EVENT_TALENT, "talent")                 \
    X(EVENT_FIND_SET_PIECE, "find_set_piece") \
    X(EVENT_BARGAIN, "bargain")
typedef uint8_t EventType;
enum { EVENTS(KIND_AS_ENUMERATOR) EVENT_TYPE_COUNT };

#define TONES(X)             \
    X(TONE_NORMAL, "normal") \
    X(TONE_DANGER, "danger") \
    X(TONE_HEAL, "heal")     \
    X(TONE_MAGIC, "magic")   \
    X(TONE_LOOT, "loot")
typedef uint8_t Tone;
enum { TONES(KIND_AS_ENUMERATOR) TONE_COUNT };

#define OUTCOMES(X)                 \
    X(OUTCOME_NONE, "none")         \
    X(OUTCOME_MISS, "miss")         \
    X(OUTCOME_HIT, "hit")           \
    X(OUTCOME_CRITICAL, "critical") \
    X(OUTCOME_FAILURE, "failure")   \
    X(OUTCOME_SUCCESS, "success")
typedef uint8_t Outcome;
enum { OUTCOMES(KIND_AS_ENUMERATOR) OUTCOME_COUNT };

typedef uint8_t Role;
enum {
    ROLE_NOBODY,
    ROLE_HERO,
    ROLE_MONSTER, /* one that is in sight */
    ROLE_UNSEEN   /* a monster out of sight; the event's `side` says where */
};

/* Who acts, or is acted on. */
typedef struct Party {
    Role role;
    MonsterKind kind; /* for ROLE_MONSTER */
    uint16_t id;      /* for ROLE_MONSTER */
} Party;

/* A d20 roll against an armor class or a difficulty. */
typedef struct Roll {
    uint8_t die; /* the face that counts, or 0 if nothing was rolled */
    int8_t bonus;
    int8_t against;
    int8_t edge; /* 1 with advantage, -1 with disadvantage */
    Outcome outcome;
} Roll;

/* Fields that do not apply are zero. event_facts() lists those that do. */
typedef struct Event {
    uint32_t seq;  /* counts a game's events from 0 */
    uint32_t turn; /* the turn that the action led to */
    Party actor, target;
    int16_t damage, healed;
    int16_t amount; /* its meaning is in the type's summary */
    EventType type;
    Tone tone;
    Roll roll;
    Ability ability;
    DamageType damage_type;
    Spell spell;
    Feature feature;
    Condition condition;
    TrapKind trap;
    Tag tag;
    Side side;
    Item item;
    Point at;
    uint8_t details[4]; /* an ability roll's dice; otherwise, choices of wording */
    Talent talent;
    IntentKind intent;
    SetPieceKind set_piece;
    int16_t excess; /* of a blow on the hero, beyond the HP that it could take, which is `damage` */
} Event;

/* The longest text of an event or a cause, with its terminator. */
enum { EVENT_TEXT_SIZE = 256 };

typedef struct Ruleset Ruleset;

/* Writes the event's sentences, and returns their length. The text is printable ASCII with no
 * double quote or backslash, so it needs no escaping in JSON. Wording may change in any release. */
size_t event_describe(const Ruleset *rules, const Event *event, char text[EVENT_TEXT_SIZE]);

/* One sentence on when an event of this type happens, and what its `amount` is. */
const char *event_type_summary(EventType type);

typedef enum FactType { FACT_NUMBER, FACT_WORD, FACT_NULL, FACT_DICE } FactType;

/* A named value behind an event's text. The names are:
 *   number or null  actor target
 *   number          roll bonus ac dc damage excess healed amount item_bonus x y
 *   word            actor_kind target_kind side edge outcome ability damage_type spell feature
 *                   condition trap tag item_kind talent intent set_piece
 *   dice            dice (the event's four `details`) */
typedef struct Fact {
    const char *name;
    FactType type;
    int number;
    const char *word;
} Fact;

enum { MAX_FACTS = 30 };

/* Lists the facts that apply to the event, in a fixed order, and returns their count. */
int event_facts(const Event *event, Fact facts[MAX_FACTS]);
