/* The whole of a ruleset: the manual of <twelvedeep/ruleset.h>, and the tables kept from players.
 *
 * A new version of the rules is a new Ruleset value that shares every table it does not change. A
 * change of logic is a named flag in Ruleset: code never compares rules numbers. */
#pragma once

#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "content/tuning.h"

#define DICE(dice_count, dice_sides, dice_bonus) \
    { .count = (dice_count), .sides = (dice_sides), .bonus = (dice_bonus) }

/* What a monster may carry. */
typedef uint8_t LootTable;
enum { LOOT_SCRAPS, LOOT_PURSE, LOOT_ARMS, LOOT_ARCANE, LOOT_HOARD, LOOT_TABLE_COUNT };

/* Chances in percent. A monster carries one thing at most. */
typedef struct LootOdds {
    const char *title;
    uint8_t gold, supply, gear;
} LootOdds;

/* A list of these ends with a weight of 0. */
typedef struct LootEntry {
    ItemKind kind;
    uint8_t bonus;
    uint8_t weight;
} LootEntry;

typedef struct TierLoot {
    const LootEntry *supplies, *gear;
    Dice gold;
    ItemKind healing; /* the potion that shops stock */
} TierLoot;

/* How a Caster or Summoner fights. A monster with several changes as it is wounded. */
typedef struct Phase {
    uint8_t from_percent; /* of its HP, at or below which a later phase begins */
    const char *herald;   /* the log's line when it does */
    Spell spell;
    Dice spell_damage;
    uint8_t delay; /* turns between two spells, summonings or intents */
    MonsterKind minion;
    uint8_t minions;
} Phase;

typedef struct MonsterRule {
    MonsterInfo info;
    const char *verb; /* "bites at" */
    uint16_t hp, xp;
    uint8_t ac;
    int8_t attack_bonus;
    Dice damage;
    DamageType damage_type; /* DAMAGE_NONE for physical */
    uint8_t speed;          /* moves in 100 turns */
    int8_t save;            /* its bonus to every save */
    uint8_t dc;             /* of saves against it */

    LootTable loot;
    uint8_t first_floor;
    uint8_t group;  /* the most that are found together, if more than one */
    bool hands;     /* opens doors */
    bool dreadful;  /* frightens on sight, unless the hero makes a WIS save */
    bool disguised; /* lurks as a chest */
    Phase phases[MAX_PHASES];
} MonsterRule;

/* A tile of an intent, as seen along the way from the monster to the hero. */
typedef struct Reach {
    int8_t ahead, right;
} Reach;

typedef struct IntentRule {
    IntentInfo info;
    const char *warning;       /* the log's line when it is announced */
    uint8_t nearest, farthest; /* the steps to the hero at which it may be announced */
    bool from_hero;            /* `tiles` count from the hero's tile, not the monster's */
    bool line;                 /* it stops at the first wall, door or creature */
    bool leaps;                /* the monster moves along it */
    bool gap;                  /* one free tile beside the hero is left out, by lot */
    uint8_t tile_count;
    Reach tiles[MAX_INTENT_TILES];
} IntentRule;

typedef struct TalentRule {
    TalentInfo info;
    const char *cry; /* the log's line when it acts, if it has one */
    ItemKind gift;   /* comes with it, enchanted like the weapon in hand */
    uint8_t amount;  /* the number in its description, if it has one */
} TalentRule;

typedef uint8_t Price;
enum {
    PRICE_NONE,
    PRICE_GUARDS,
    PRICE_CHAMPION,
    PRICE_HP,
    PRICE_MAX_HP,
    PRICE_GOLD,
    PRICE_RATIONS,
    PRICE_HIT_DICE,
    PRICE_ALARM,
    PRICE_POISON,
    PRICE_COUNT
};

typedef uint8_t Prize;
enum {
    PRIZE_ITEM,
    PRIZE_WAGER,
    PRIZE_MAX_HP,
    PRIZE_ABILITY,
    PRIZE_ENCHANTMENT,
    PRIZE_GOLD,
    PRIZE_MAP,
    PRIZE_XP,
    PRIZE_COUNT
};

typedef struct SetPieceRule {
    Term term;
    Price price;
    Prize prize;
    uint8_t count;                                       /* of fixtures, if more than one */
    uint16_t cost[TIER_COUNT + 1], gain[TIER_COUNT + 1]; /* by the floor's tier */
} SetPieceRule;

/* What a hero usually has on coming to a floor. */
typedef struct Outfit {
    uint16_t xp, gold;
    uint8_t kit;      /* the row of the class's kits */
    uint8_t trinkets; /* tries at drawing a ring or an amulet */
    uint8_t potions, supplies, rations;
    uint8_t extra_hp; /* from set pieces */
} Outfit;

enum { KIT_COUNT = 6 };

/* It replaces the class's own weapon, armor and shield wherever it names one. */
typedef struct Kit {
    Item worn[SLOT_SHIELD + 1];
    Item spare;
} Kit;

typedef struct ConditionRule {
    Term term;
    const char *state;          /* completes "You are ..." and "You are no longer ..." */
    const char *onset, *ending; /* whole templates in their place, where `state` would mislead */
    bool harmful;
    Perks perks;
    Condition aftermath; /* follows this one, and keeps it from returning */
    uint8_t aftermath_turns;
    Spell spell;  /* the source of `pulse` */
    Effect pulse; /* happens each turn */
} ConditionRule;

typedef struct TrapRule {
    Term term;
    const char *sprung; /* the log's line */
    bool magical;
    Ability save;
    bool attacks; /* rolls against AC, and allows no save */
    Dice damage;  /* at tier 1; each tier adds as many dice again. A save halves it. */
    DamageType damage_type;
    Condition condition;
    uint8_t turns;
    uint8_t noise; /* how many steps it carries */
    bool teleports;
} TrapRule;

typedef uint8_t RoomShape;
enum { ROOM_PLAIN, ROOM_ROUND, ROOM_CROSS, ROOM_PILLARED, ROOM_CAVE, ROOM_SHAPE_COUNT };

enum { THEME_SHAPES = 4, THEME_ADJECTIVES = 5, THEME_MOODS = 12 };

typedef struct ThemeRule {
    Term term;
    RoomShape shapes[THEME_SHAPES]; /* drawn evenly */
    uint8_t door_percent;           /* of doorways, with a door in them */
    uint8_t loop_percent;           /* of the corridors that are not needed, dug anyway */
    const char *adjectives[THEME_ADJECTIVES];
    const char *moods[THEME_MOODS];
} ThemeRule;

enum { MAX_HERALDS = 3 };

typedef struct FloorPlan {
    Theme theme;
    uint8_t tier;
    uint8_t width, height;
    uint8_t columns, rows; /* of cells, each with a room or a junction; at least 3 by 2 */
    uint8_t junctions, vaults;
    uint8_t monsters, traps, chests, fountains, gold_piles, supplies, gear, rations;
    ItemKind gift; /* always lies somewhere in the open */
    bool shop;
    MonsterKind boss;                 /* waits in a hall, in place of the stairs */
    uint8_t champion_percent;         /* of its monsters that come alone */
    MonsterKind heralds[MAX_HERALDS]; /* one of these, from the next tier, is always there */
} FloorPlan;

typedef struct LevelRule {
    int32_t xp;
    int8_t proficiency;
    uint8_t ability_gain;
    uint8_t cantrip_dice, sneak_dice;
    uint8_t destroys_tier; /* Destroy Undead */
    uint8_t slots[SPELL_LEVELS];
} LevelRule;

/* How much of each growing list one version has. Later versions add to the ends of the lists and of
 * the tables, where it does not look. */
typedef struct Scope {
    uint8_t names[VOCABULARY_COUNT];
    uint8_t tiles, action_types;
} Scope;

/* Tables are indexed by kind, tier, floor or level. The rules lack a kind that is past their scope,
 * or whose row has no title. */
struct Ruleset {
    const Scope *scope;
    uint8_t observation_version;

    const ClassInfo *classes;
    const FeatureInfo *features;
    const LevelRule *levels;
    const SpellInfo *spells;
    const ItemInfo *items;
    const MonsterRule *monsters;
    const Term *tags;
    const ConditionRule *conditions;
    const TrapRule *traps;
    const ThemeRule *themes;
    const FloorPlan *floors;
    const LootOdds *loot_odds;
    const TierLoot *loot;

    const HeroTuning *hero;
    const CombatTuning *combat;
    const TacticsTuning *tactics;
    const StealthTuning *stealth;
    const PursuitTuning *pursuit;
    const ExplorationTuning *exploration;
    const LayoutTuning *layout;
    const StockTuning *stock;
    const ShopTuning *shop;
    const ScoreTuning *score;

    /* Each of these is NULL in rules that lack what it describes. */
    const TalentRule *talents;
    const IntentRule *intents;
    const SetPieceRule *set_pieces;
    const ChampionTuning *champions;
    const AbilityBand *ability_band;
    const Outfit *outfits;        /* by first floor */
    const Kit (*kits)[KIT_COUNT]; /* by class */
    const Term *topics;           /* up to one with no title */

    /* Changes of logic. Each is false in rules 1. */
    bool keyed_dice;           /* every stream is an rng_keyed_stream() */
    bool wary_monsters;        /* hiding does not shake off one that has taken a Sneak Attack */
    bool hunters_pass_doors;   /* hands or no hands, in the step that opens them */
    bool rests_heal_monsters;  /* all of them, in full */
    bool parting_blows;        /* stepping away from a hunter gives it a free attack */
    bool hunters_press;        /* a step back or aside lets even a slow hunter take a full one */
    bool reckless_attacks;     /* some tags' attacks can be met by bracing */
    bool refuses_waste;        /* a healing or a rest that would restore nothing */
    bool sleepers_stir;        /* no rest works near a monster in magical sleep */
    bool rolls_keep_secrets;   /* no DC or bonus counts a monster that is out of sight */
    bool straight_corridors;   /* doorways face each other where the rooms allow */
    bool journeys_bear_poison; /* its damage stops none while the hero has over half their HP */
};

static inline Rng ruleset_stream(const Ruleset *rules, uint64_t seed, int stream) {
    return rules->keyed_dice ? rng_keyed_stream(seed, stream) : rng_stream(seed, stream);
}

/* The number in a talent's description if the hero has it, and otherwise 0. */
static inline int talent_amount(const Ruleset *rules, const Hero *hero, Talent talent) {
    return hero_has_talent(hero, talent) && rules->talents != NULL ? rules->talents[talent].amount
                                                                   : 0;
}

static inline bool rule_has_tag(const MonsterRule *rule, Tag tag) {
    return (rule->info.tags >> tag) & 1U;
}
