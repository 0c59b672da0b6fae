/* What a player can do in one turn, and why it may be refused. */
#pragma once

#include <twelvedeep/geometry.h>
#include <twelvedeep/kinds.h>

typedef uint8_t ActionType;
enum {
    ACTION_MOVE,   /* argument: a Side */
    ACTION_TURN,   /* argument: a Side other than SIDE_AHEAD */
    ACTION_ATTACK, /* takes a target */
    ACTION_INTERACT,
    ACTION_SEARCH,
    ACTION_WAIT,
    ACTION_REST,    /* argument: REST_SHORT or REST_LONG */
    ACTION_UNEQUIP, /* argument: a Slot */
    ACTION_FEATURE, /* argument: a Feature */
    ACTION_USE,     /* argument: a backpack slot; takes a target */
    ACTION_EQUIP,   /* argument: a backpack slot */
    ACTION_DROP,    /* argument: a backpack slot */
    ACTION_CAST,    /* argument: a Spell; takes a target */
    ACTION_LEARN,   /* argument: a Talent. Each has a code of its own; they are not in one run. */
    ACTION_TYPE_COUNT
};

enum { REST_SHORT, REST_LONG };

typedef struct Action {
    ActionType type;
    uint8_t argument; /* 0 where the type takes none */
    uint16_t target;  /* a monster's id, or 0 to let the rules choose */
} Action;

/* Every action, less its target, has a code below this. Codes are never reused; some are unused. */
enum { ACTION_CODE_COUNT = 192 };

/* A set of action codes. */
typedef struct ActionSet {
    uint64_t words[ACTION_CODE_COUNT / 64];
} ActionSet;

/* The action's code, or -1 if it is malformed, as with an argument out of range. */
int action_code(Action action);

/* The action with this code and no target. False if the code is unused. */
bool action_from_code(int code, Action *action);

static inline bool action_set_has(const ActionSet *set, int code) {
    return (set->words[code / 64] >> (code % 64)) & 1U;
}

static inline void action_set_add(ActionSet *set, int code) {
    set->words[code / 64] |= UINT64_C(1) << (code % 64);
}

/* X(enumerator, stable code, message). Several refusals may share a code. */
#define REFUSALS(X)                                                                                \
    X(ACCEPTED, "accepted", "The action is accepted.")                                             \
    X(REFUSED_MALFORMED, "invalid_action",                                                         \
      "There is no such action. Choose one of the legal actions.")                                 \
    X(REFUSED_ENDED, "game_ended", "The game has ended. Start a new one.")                         \
    X(REFUSED_STUNNED, "stunned", "You are stunned and can only wait.")                            \
    X(REFUSED_ENGULFED, "engulfed",                                                                \
      "You are engulfed. Attack, cast, use an item, or move to break free.")                       \
    X(REFUSED_WALL, "blocked", "A wall blocks the way.")                                           \
    X(REFUSED_DOOR, "blocked", "A closed door blocks the way. Face it and interact to open it.")   \
    X(REFUSED_FIXTURE, "blocked", "A chest or fountain blocks the way. Go round it.")              \
    X(REFUSED_MONSTER, "blocked", "A monster blocks the way. Attack it or go round it.")           \
    X(REFUSED_NO_MELEE_TARGET, "no_target",                                                        \
      "No monster stands on the tile ahead. Face one that is next to you.")                        \
    X(REFUSED_NO_TARGET, "no_target",                                                              \
      "No monster in sight is within reach of that. Get closer or face one.")                      \
    X(REFUSED_UNSEEN_TARGET, "no_target",                                                          \
      "No monster in sight has that id. Choose one that you can see.")                             \
    X(REFUSED_OUT_OF_REACH, "out_of_range",                                                        \
      "That monster is out of reach. Get closer or face it.")                                      \
    X(REFUSED_NEEDLESS_TARGET, "invalid_target", "That takes no target. Leave the target out.")    \
    X(REFUSED_NO_INTERACTION, "nothing_to_interact",                                               \
      "There is nothing to interact with ahead or underfoot.")                                     \
    X(REFUSED_NO_KEY, "no_key", "It is locked, and you have no key. Look for one on this floor.")  \
    X(REFUSED_NO_GOLD, "not_enough_gold", "You cannot afford that. Come back with more gold.")     \
    X(REFUSED_BACKPACK_FULL, "backpack_full",                                                      \
      "Your backpack is full. Drop or use something first.")                                       \
    X(REFUSED_NO_ITEM, "no_item", "That backpack slot is empty. Choose one that holds an item.")   \
    X(REFUSED_NOT_WORN, "no_item", "Nothing is equipped in that slot.")                            \
    X(REFUSED_NOT_USABLE, "not_usable", "Only potions and scrolls are used. Equip this instead.")  \
    X(REFUSED_NOT_EQUIPMENT, "not_equippable",                                                     \
      "Potions and scrolls are not equipped. Use this instead.")                                   \
    X(REFUSED_UNTRAINED, "not_proficient",                                                         \
      "Your class is not trained to wear that. Keep to lighter protection.")                       \
    X(REFUSED_HANDS_FULL, "hands_full",                                                            \
      "A two-handed weapon and a shield do not go together. Unequip the other first.")             \
    X(REFUSED_NOTHING_TO_ENCHANT, "nothing_to_enchant",                                            \
      "Equip something below +3 for this scroll to enchant.")                                      \
    X(REFUSED_UNKNOWN_SPELL, "spell_not_known",                                                    \
      "You do not know that spell. Choose one of your own.")                                       \
    X(REFUSED_NO_SPELL_SLOT, "no_spell_slot",                                                      \
      "You have no spell slot left that can carry it. Rest, or cast a cantrip.")                   \
    X(REFUSED_UNKNOWN_FEATURE, "feature_not_known",                                                \
      "You do not have that feature. Choose one of your own.")                                     \
    X(REFUSED_PASSIVE_FEATURE, "feature_passive",                                                  \
      "That feature works by itself, and needs no action.")                                        \
    X(REFUSED_FEATURE_SPENT, "feature_spent", "You have used that feature. A rest restores it.")   \
    X(REFUSED_EXPOSED, "feature_spent",                                                            \
      "You tried to hide only a moment ago. Wait a few turns before the next try.")                \
    X(REFUSED_NO_UNDEAD, "no_target", "No undead monster in sight is near enough to turn.")        \
    X(REFUSED_NO_HIT_DICE, "no_hit_dice", "You have no hit dice left. A long rest restores them.") \
    X(REFUSED_NO_RATION, "no_rations",                                                             \
      "A long rest needs a ration, and you have none. Find or buy one.")                           \
    X(REFUSED_WATCHED, "monster_in_sight",                                                         \
      "You cannot rest with a monster awake in sight. Defeat it or get away.")                     \
    X(REFUSED_THREATENED, "monster_in_sight",                                                      \
      "A monster in sight has noticed you. Fight it, or move one step at a time.")                 \
    X(REFUSED_MONSTER_IN_WAY, "blocked",                                                           \
      "A monster stands in the only way. Attack it or wait for it to move.")                       \
    X(REFUSED_EXPLORED, "nothing_to_explore",                                                      \
      "Nothing within reach is left to explore. Take or unlock what is left, descend, or search "  \
      "for secret doors.")                                                                         \
    X(REFUSED_NO_STAIRS, "stairs_not_found",                                                       \
      "You know of no stairs on this floor. Explore further.")                                     \
    X(REFUSED_NO_PATH, "no_path",                                                                  \
      "You know no safe way to that tile. Choose one that you have seen and can reach.")           \
    X(REFUSED_ARRIVED, "already_there", "You are already there.")                                  \
    X(REFUSED_NOT_OFFERED, "talent_not_offered",                                                   \
      "That talent is not on offer. Choose one of those that are, if any.")                        \
    X(REFUSED_NOTHING_TO_RESTORE, "nothing_to_restore",                                            \
      "That would restore nothing. Keep it until you need it.")                                    \
    X(REFUSED_SATED, "sated",                                                                      \
      "You drank a healing potion only a moment ago. Wait until you are no longer sated.")         \
    X(REFUSED_CANNOT_PAY, "cannot_pay",                                                            \
      "You cannot pay its price, or could not use its prize. Come back later, or leave it.")       \
    X(REFUSED_NO_FOE, "no_target", "No monster is in sight. Explore, or hold to let one come.")    \
    X(REFUSED_UNREACHABLE, "no_path",                                                              \
      "You know no safe way to that monster. Let it come, or use something that reaches it.")      \
    X(REFUSED_FOE_AT_HAND, "already_there",                                                        \
      "A monster is next to you already. Fight it, or wait one turn.")                             \
    X(REFUSED_NOT_CARRIED, "no_item",                                                              \
      "You carry no item of that kind. Choose one in your backpack.")                              \
    X(REFUSED_NOTHING_THERE, "nothing_to_take",                                                    \
      "You know of no item or shut chest on that tile. To use something else, travel to it and "   \
      "interact.")                                                                                 \
    X(REFUSED_NOTHING_TO_TAKE, "nothing_to_take",                                                  \
      "You know of no free item, or chest that you can open, within safe reach. Explore further.")

#define REFUSAL_AS_ENUMERATOR(enumerator, code, message) enumerator,
typedef enum Refusal { REFUSALS(REFUSAL_AS_ENUMERATOR) REFUSAL_COUNT } Refusal;

const char *refusal_code(Refusal refusal);
const char *refusal_message(Refusal refusal);
