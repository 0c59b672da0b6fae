/* The manual as data: what a player may know of one numbered version of the rules. */
#pragma once

#include <stddef.h>

#include <twelvedeep/action.h>
#include <twelvedeep/hero.h>
#include <twelvedeep/names.h>

/* The rules of a game that names none. It never changes, so that a seed always gives one game. */
enum { RULES_DEFAULT = 1 };

enum { RULES_NEWEST = 2, FLOOR_COUNT = 12, SIGHT_RANGE = 7 };

typedef struct Ruleset Ruleset;

/* The rules with this number, or NULL. */
const Ruleset *ruleset_find(int number);

#define EFFECTS(X)               \
    X(EFFECT_NONE, "none")       \
    X(EFFECT_HARM, "harm")       \
    X(EFFECT_DRAIN, "drain")     \
    X(EFFECT_REPEL, "repel")     \
    X(EFFECT_HINDER, "hinder")   \
    X(EFFECT_HEAL, "heal")       \
    X(EFFECT_BOON, "boon")       \
    X(EFFECT_CURE, "cure")       \
    X(EFFECT_BLINK, "blink")     \
    X(EFFECT_REFRESH, "refresh") \
    X(EFFECT_ENCHANT, "enchant")
typedef uint8_t EffectKind;
enum { EFFECTS(KIND_AS_ENUMERATOR) EFFECT_KIND_COUNT };

/* Whom an effect reaches. Every shape reaches only tiles in the hero's sight. */
#define SHAPES(X)             \
    X(SHAPE_SELF, "self")     \
    X(SHAPE_SINGLE, "single") \
    X(SHAPE_BURST, "burst")   \
    X(SHAPE_CONE, "cone")     \
    X(SHAPE_LINE, "line")     \
    X(SHAPE_AROUND, "around")
typedef uint8_t Shape;
enum { SHAPES(KIND_AS_ENUMERATOR) SHAPE_COUNT };

typedef uint8_t Delivery;
enum {
    DELIVERY_CERTAIN,
    DELIVERY_ATTACK,      /* a spell attack roll against AC */
    DELIVERY_SAVE_HALVES, /* a save halves the damage and stops the rest */
    DELIVERY_SAVE_NEGATES
};

/* What a spell, potion or scroll does. */
typedef struct Effect {
    EffectKind kind;
    Shape shape;
    uint8_t range;  /* in steps along the grid; for a cone, its depth */
    uint8_t radius; /* of a burst, in steps from its target */
    Delivery delivery;
    Ability save;
    Dice dice;    /* damage or healing */
    uint8_t rays; /* separate attack rolls, if more than one */
    DamageType damage_type;
    Condition condition;
    uint16_t turns;      /* of the condition */
    bool adds_modifier;  /* the casting ability's modifier is added to the dice */
    bool living_only;    /* undead are unaffected */
    bool humanoids_only; /* others are unaffected */
    Slot slot;           /* what EFFECT_ENCHANT improves */
} Effect;

/* In every row, `title` is for people ("Fire Bolt"); names.h has the wire name ("fire_bolt"). */
typedef struct SpellInfo {
    const char *title;
    const char *description;
    HeroClass hero_class;
    uint8_t level;      /* 0 for a cantrip */
    uint8_t learned_at; /* the character level */
    Effect effect;
} SpellInfo;

/* What an item grants while it is equipped. */
typedef struct Perks {
    int8_t ac, attack, damage, saves, spell_power, stealth, perception, healing;
    DamageType resists; /* halved */
    Condition prevents;
} Perks;

typedef struct ItemInfo {
    const char *title;
    const char *description;
    Category category;
    uint16_t value;     /* in gold, before enchantment and haggling */
    bool magical;       /* even with no enchantment */
    bool uncountable;   /* takes no article: "Chain Mail" */
    uint32_t trainings; /* bits by Training; any one makes a class proficient; 0 needs none */

    /* Weapons. */
    const char *verb; /* "swing" */
    Dice damage;
    Dice extra_damage;
    DamageType extra_type;
    uint8_t range; /* 0 for melee */
    bool finesse, two_handed;

    /* Armor. */
    uint8_t base_ac;
    uint8_t max_dex; /* the most that DEX adds; at 0, DEX does not count at all */

    Perks perks;

    /* Potions and scrolls: a spell, or else an effect of their own. See ruleset_item_effect(). */
    Spell spell;
    Effect effect;
} ItemInfo;

enum { MAX_PHASES = 3 };

typedef struct MonsterInfo {
    const char *title;
    const char *description;
    uint8_t tier;
    uint32_t tags; /* bits by Tag */
    bool undead, humanoid, boss;
    DamageType resists; /* halved */
    /* What it may announce, up to the first INTENT_NONE. A boss has one for each phase. */
    IntentKind intents[MAX_PHASES];
} MonsterInfo;

static inline bool effect_spares(const Effect *effect, const MonsterInfo *info) {
    return (effect->living_only && info->undead) || (effect->humanoids_only && !info->humanoid);
}

typedef struct ClassInfo {
    const char *title;
    const char *description;
    uint8_t hit_die;
    Ability priorities[ABILITY_COUNT]; /* who gets the best roll first; [0] is the main ability */
    Ability saves[2];
    bool casts;         /* has spell slots, and casts by the main ability */
    uint32_t trainings; /* bits by Training */
    ItemKind equipment[SLOT_COUNT];
    ItemKind backpack[6];
    uint8_t rations;
} ClassInfo;

typedef struct FeatureInfo {
    const char *title;
    const char *description;
    HeroClass hero_class;
    uint8_t level;
    uint8_t uses;  /* between rests; 0 for a passive feature */
    uint8_t range; /* in steps along the grid, if it reaches beyond the hero */
    uint8_t turns; /* of the condition that it gives */
    Dice dice;     /* that it heals or deals; for a Sneak Attack, the level sets their count */
} FeatureInfo;

typedef struct TalentInfo {
    const char *title;
    const char *description;
    uint8_t classes; /* bits by HeroClass: those to whom it may be offered */
} TalentInfo;

/* An intent needs no roll to hit whoever is on its tiles. */
typedef struct IntentInfo {
    const char *title;
    const char *description; /* its tiles, and the way out of them */
    Dice damage;             /* at tier 1; each tier of the monster adds as many dice again */
    DamageType damage_type;
    Condition condition; /* that a hero who has not braced also suffers */
    uint8_t turns;       /* of the condition */
} IntentInfo;

/* A tag, condition, trap, theme, set piece or topic. */
typedef struct Term {
    const char *title;
    const char *description;
} Term;

/* Lists grow with new rules, and each version has a fixed beginning of each. Whatever lists or
 * bounds the things of one version asks here, and never takes a list's whole count. It is 0 for a
 * list that the rules lack: rules 1 have no talents, intents (or champions) or set pieces. */
int ruleset_name_count(const Ruleset *rules, Vocabulary vocabulary);
int ruleset_tile_count(const Ruleset *rules); /* of the indices of tile_info() */
bool ruleset_has_action_type(const Ruleset *rules, ActionType type);

/* Whether a game may name its `first_floor` and `last_floor`. */
bool ruleset_has_short_games(const Ruleset *rules);

/* The number, from 1, of the record in which learning agents observe these rules. */
int ruleset_observation_version(const Ruleset *rules);

/* Each of these returns NULL for `none`, `unknown`, and any kind that these rules lack. */
const ClassInfo *ruleset_class(const Ruleset *rules, HeroClass hero_class);
const FeatureInfo *ruleset_feature(const Ruleset *rules, Feature feature);
const SpellInfo *ruleset_spell(const Ruleset *rules, Spell spell);
const ItemInfo *ruleset_item(const Ruleset *rules, ItemKind kind);
const MonsterInfo *ruleset_monster(const Ruleset *rules, MonsterKind kind);
const Term *ruleset_tag(const Ruleset *rules, Tag tag);
const Term *ruleset_condition(const Ruleset *rules, Condition condition);
const Term *ruleset_trap(const Ruleset *rules, TrapKind kind);
const Term *ruleset_theme(const Ruleset *rules, Theme theme);
const TalentInfo *ruleset_talent(const Ruleset *rules, Talent talent);
const IntentInfo *ruleset_intent(const Ruleset *rules, IntentKind kind);
const Term *ruleset_set_piece(const Ruleset *rules, SetPieceKind kind);

/* The word that a champion with this extra tag has before its name: "Venomous". NULL if no
 * champion has that tag under these rules. */
const char *ruleset_champion_title(const Ruleset *rules, Tag tag);

/* The rules that belong to no kind and that rules 1 lack, such as "Intents" and "Score", each in a
 * few sentences for a manual. From index 0; NULL past the last. */
const Term *ruleset_topic(const Ruleset *rules, int index);

/* What using the item does, or NULL if it is not a potion or scroll. */
const Effect *ruleset_item_effect(const Ruleset *rules, ItemKind kind);

/* The slot in which the item is equipped, or -1. */
int ruleset_item_slot(const Ruleset *rules, ItemKind kind);

bool ruleset_is_proficient(const Ruleset *rules, HeroClass hero_class, ItemKind kind);

/* The most turns that one journey plays. Never above JOURNEY_MAX_TURNS. */
int ruleset_journey_turns(const Ruleset *rules);

typedef struct LevelInfo {
    int32_t xp; /* at which it begins */
    int8_t proficiency;
    uint8_t cantrip_dice;
    uint8_t slots[SPELL_LEVELS]; /* of a caster; [0] holds those of level 1 */
} LevelInfo;

/* `level` is from 1 to MAX_LEVEL. */
LevelInfo ruleset_level(const Ruleset *rules, int level);

/* A drink also ends poison, and leaves the fountain dry. */
typedef struct FountainInfo {
    uint8_t heal_percent; /* of the hero's maximum HP */
    uint8_t blessing_percent, blessing_turns;
} FountainInfo;

FountainInfo ruleset_fountain(const Ruleset *rules);

/* The mean damage of a plain hit, over the kinds of a tier. A kind's own stays a secret. */
int ruleset_usual_hit(const Ruleset *rules, int tier, bool is_enraged);

/* Whether the monster that carries out this intent moves along its tiles. */
bool ruleset_intent_leaps(const Ruleset *rules, IntentKind kind);

/* The sheet that this hero has. Pass an edited copy to compare equipment. */
Sheet ruleset_sheet(const Ruleset *rules, const Hero *hero);

/* What a spell, a carried potion or scroll, or Second Wind would do for this hero now. The numbers
 * take in the level, the slot that would be spent (with none left, one of the spell's own level),
 * the casting modifier, gear and talents, so `adds_modifier` is false. What is a share of the roll,
 * as Deep Draught is, or depends on the target, is left out. For any other action it is zero. */
Effect ruleset_hero_effect(const Ruleset *rules, const Hero *hero, Action action);

/* The same for what a condition of the hero's does each turn, as Spirit Guardians do. */
Effect ruleset_hero_pulse(const Ruleset *rules, const Hero *hero, Condition condition);

enum { ITEM_NAME_SIZE = 48 };

/* Writes a name such as "Mace +1", and returns its length. It needs no escaping in JSON. */
size_t item_name(const Ruleset *rules, Item item, char name[ITEM_NAME_SIZE]);
