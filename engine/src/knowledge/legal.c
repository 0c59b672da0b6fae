#include "knowledge/legal.h"

#include "knowledge/aim.h"
#include "knowledge/codes.h"
#include "knowledge/worth.h"

typedef Refusal Check(const View *view, const Ruleset *rules, Action action);

static Refusal check_nothing(const View *view, const Ruleset *rules, Action action) {
    (void)view, (void)rules, (void)action;
    return ACCEPTED;
}

/* Some talents make something of a step into a monster. */
static Refusal check_bump(const Hero *hero, const Ruleset *rules, const SeenMonster *monster) {
    bool shoves = hero_has_talent(hero, TALENT_SHOVE) && !rules->monsters[monster->kind].info.boss;
    return shoves || hero_has_talent(hero, TALENT_TUMBLE) ? ACCEPTED : REFUSED_MONSTER;
}

static Refusal check_move(const View *view, const Ruleset *rules, Action action) {
    if (hero_is(&view->hero, CONDITION_ENGULFED)) {
        return ACCEPTED;
    }
    Point to = point_step(view->hero.at, direction_turn(view->hero.facing, action.argument));
    Tile tile = view_tile(view, to);
    if (tile_is_walkable(tile)) {
        const SeenMonster *monster = view_monster_at(view, to);
        return monster != NULL ? check_bump(&view->hero, rules, monster) : ACCEPTED;
    }
    if (tile == TILE_WALL) {
        return REFUSED_WALL;
    }
    return tile == TILE_CLOSED_DOOR || tile == TILE_LOCKED_DOOR ? REFUSED_DOOR : REFUSED_FIXTURE;
}

static Refusal check_attack(const View *view, const Ruleset *rules, Action action) {
    (void)rules;
    return aim_weapon(view, action.target).refusal;
}

Refusal legal_check_unlocking(const Hero *hero) {
    return hero->keys > 0 || hero_has_feature(hero, FEATURE_LOCK_PICKING) ? ACCEPTED
                                                                          : REFUSED_NO_KEY;
}

Refusal legal_check_taking(const View *view, const FloorItem *item) {
    if (item->price > view->hero.gold) {
        return REFUSED_NO_GOLD;
    }
    bool fits = item_is_counted(item->item.kind) || hero_free_slot(&view->hero) >= 0;
    return fits ? ACCEPTED : REFUSED_BACKPACK_FULL;
}

static Refusal check_interact(const View *view, const Ruleset *rules, Action action) {
    (void)action;
    const Hero *hero = &view->hero;
    switch (view->interaction.kind) {
    case INTERACTION_NONE:
        return REFUSED_NO_INTERACTION;
    case INTERACTION_UNLOCK:
        return legal_check_unlocking(hero);
    case INTERACTION_TAKE:
    case INTERACTION_BUY: {
        const FloorItem *item = view_item_at(view, view->interaction.at);
        return item != NULL ? legal_check_taking(view, item) : REFUSED_NO_INTERACTION;
    }
    case INTERACTION_ACCEPT:
        return worth_of_set_piece(rules, hero, view_set_piece_at(view, view->interaction.at));
    default:
        return ACCEPTED;
    }
}

static Refusal check_rest(const View *view, const Ruleset *rules, Action action) {
    if (action.argument == REST_SHORT && view->hero.hit_dice == 0) {
        return REFUSED_NO_HIT_DICE;
    }
    if (action.argument == REST_LONG && view->hero.rations == 0) {
        return REFUSED_NO_RATION;
    }
    for (int i = 0; i < view->monster_count; i++) {
        if (!monster_is(&view->monsters[i], CONDITION_ASLEEP)) {
            return REFUSED_WATCHED;
        }
    }
    return rules->refuses_waste ? worth_of_rest(&view->hero, action.argument) : ACCEPTED;
}

static Refusal check_unequip(const View *view, const Ruleset *rules, Action action) {
    (void)rules;
    if (view->hero.equipment[action.argument].kind == ITEM_NONE) {
        return REFUSED_NOT_WORN;
    }
    return hero_free_slot(&view->hero) >= 0 ? ACCEPTED : REFUSED_BACKPACK_FULL;
}

static Refusal check_undead_near(const View *view, const Ruleset *rules) {
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if ((rules->monsters[monster->kind].info.undead ||
             hero_has_talent(&view->hero, TALENT_REBUKE)) &&
            point_distance(view->hero.at, monster->at) <=
                rules->features[FEATURE_TURN_UNDEAD].range) {
            return ACCEPTED;
        }
    }
    return REFUSED_NO_UNDEAD;
}

static Refusal check_feature(const View *view, const Ruleset *rules, Action action) {
    Feature feature = action.argument;
    if (!hero_has_feature(&view->hero, feature)) {
        return REFUSED_UNKNOWN_FEATURE;
    }
    if (view->hero.feature_uses[feature].max == 0) {
        return REFUSED_PASSIVE_FEATURE;
    }
    if (view->hero.feature_uses[feature].left == 0) {
        return feature == FEATURE_HIDE ? REFUSED_EXPOSED : REFUSED_FEATURE_SPENT;
    }
    if (feature == FEATURE_SECOND_WIND && rules->refuses_waste) {
        return worth_of_effect(&view->hero, EFFECT_HEAL);
    }
    return feature == FEATURE_TURN_UNDEAD ? check_undead_near(view, rules) : ACCEPTED;
}

static Refusal check_effect(const View *view, const Ruleset *rules, const Effect *effect,
                            int target) {
    Refusal refusal = aim_effect(view, effect, target).refusal;
    return refusal == ACCEPTED && rules->refuses_waste ? worth_of_effect(&view->hero, effect->kind)
                                                       : refusal;
}

static Refusal check_use(const View *view, const Ruleset *rules, Action action) {
    ItemKind kind = view->hero.backpack[action.argument].kind;
    const Effect *effect = ruleset_item_effect(rules, kind);
    if (effect == NULL) {
        return kind == ITEM_NONE ? REFUSED_NO_ITEM : REFUSED_NOT_USABLE;
    }
    if (effect->kind == EFFECT_ENCHANT) {
        Item item = view->hero.equipment[effect->slot];
        if (item.kind == ITEM_NONE || item.bonus >= rules->hero->max_enchantment) {
            return REFUSED_NOTHING_TO_ENCHANT;
        }
    }
    if (effect->kind == EFFECT_HEAL && hero_is(&view->hero, CONDITION_SATED)) {
        return REFUSED_SATED;
    }
    return check_effect(view, rules, effect, action.target);
}

static Refusal check_equip(const View *view, const Ruleset *rules, Action action) {
    const Hero *hero = &view->hero;
    ItemKind kind = hero->backpack[action.argument].kind;
    int slot = ruleset_item_slot(rules, kind);
    if (slot < 0) {
        return kind == ITEM_NONE ? REFUSED_NO_ITEM : REFUSED_NOT_EQUIPMENT;
    }
    if (slot != SLOT_WEAPON && !ruleset_is_proficient(rules, hero->hero_class, kind)) {
        return REFUSED_UNTRAINED;
    }
    ItemKind weapon = slot == SLOT_WEAPON ? kind : hero->equipment[SLOT_WEAPON].kind;
    ItemKind shield = slot == SLOT_SHIELD ? kind : hero->equipment[SLOT_SHIELD].kind;
    return rules->items[weapon].two_handed && shield != ITEM_NONE ? REFUSED_HANDS_FULL : ACCEPTED;
}

static Refusal check_drop(const View *view, const Ruleset *rules, Action action) {
    (void)rules;
    return view->hero.backpack[action.argument].kind == ITEM_NONE ? REFUSED_NO_ITEM : ACCEPTED;
}

static Refusal check_cast(const View *view, const Ruleset *rules, Action action) {
    if (!hero_knows_spell(&view->hero, action.argument)) {
        return REFUSED_UNKNOWN_SPELL;
    }
    const SpellInfo *spell = &rules->spells[action.argument];
    if (spell->level > 0 && hero_spell_slot(&view->hero, spell->level) == 0) {
        return REFUSED_NO_SPELL_SLOT;
    }
    return check_effect(view, rules, &spell->effect, action.target);
}

static Refusal check_learn(const View *view, const Ruleset *rules, Action action) {
    (void)rules;
    for (int i = 0; i < TALENT_OFFER_SIZE; i++) {
        if (view->hero.talent_offer[i] == action.argument) {
            return ACCEPTED;
        }
    }
    return REFUSED_NOT_OFFERED;
}

static const struct {
    Check *check;
    bool while_engulfed;
} checks[ACTION_TYPE_COUNT] = {
    [ACTION_MOVE] = {.check = check_move, .while_engulfed = true},
    [ACTION_TURN] = {.check = check_nothing},
    [ACTION_ATTACK] = {.check = check_attack, .while_engulfed = true},
    [ACTION_INTERACT] = {.check = check_interact},
    [ACTION_SEARCH] = {.check = check_nothing},
    [ACTION_WAIT] = {.check = check_nothing, .while_engulfed = true},
    [ACTION_REST] = {.check = check_rest},
    [ACTION_UNEQUIP] = {.check = check_unequip},
    [ACTION_FEATURE] = {.check = check_feature},
    [ACTION_USE] = {.check = check_use, .while_engulfed = true},
    [ACTION_EQUIP] = {.check = check_equip},
    [ACTION_DROP] = {.check = check_drop},
    [ACTION_CAST] = {.check = check_cast, .while_engulfed = true},
    [ACTION_LEARN] = {.check = check_learn},
};

/* What forbids every action of a type, whatever its argument. */
static Refusal check_type(const View *view, ActionType type) {
    if (view->status != STATUS_PLAYING) {
        return REFUSED_ENDED;
    }
    if (hero_is(&view->hero, CONDITION_STUNNED) && type != ACTION_WAIT) {
        return REFUSED_STUNNED;
    }
    if (hero_is(&view->hero, CONDITION_ENGULFED) && !checks[type].while_engulfed) {
        return REFUSED_ENGULFED;
    }
    return ACCEPTED;
}

Refusal view_check(const View *view, Action action) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (rules == NULL || action_code(action) < 0 || action.type >= rules->scope->action_types) {
        return REFUSED_MALFORMED;
    }
    Refusal refusal = check_type(view, action.type);
    return refusal != ACCEPTED ? refusal : checks[action.type].check(view, rules, action);
}

bool view_is_waste(const View *view, Action action) {
    if (view_check(view, action) != ACCEPTED) {
        return false;
    }
    Ruleset thrifty = *ruleset_find(view->rules);
    thrifty.refuses_waste = true;
    return checks[action.type].check(view, &thrifty, action) == REFUSED_NOTHING_TO_RESTORE;
}

const SeenMonster *view_target(const View *view, Action action) {
    if (view_check(view, action) != ACCEPTED) {
        return NULL;
    }
    const Ruleset *rules = ruleset_find(view->rules);
    switch (action.type) {
    case ACTION_ATTACK:
        return aim_weapon(view, action.target).target;
    case ACTION_CAST:
        return aim_effect(view, &rules->spells[action.argument].effect, action.target).target;
    case ACTION_USE: {
        const Effect *effect =
            ruleset_item_effect(rules, view->hero.backpack[action.argument].kind);
        return aim_effect(view, effect, action.target).target;
    }
    default:
        return NULL;
    }
}

/* Backpack slots, as bits. */
typedef struct Carried {
    uint64_t all, consumable;
} Carried;

static Carried find_carried(const Hero *hero, const Ruleset *rules) {
    Carried carried = {0};
#pragma GCC unroll 20
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        ItemKind kind = hero->backpack[slot].kind;
        if (kind != ITEM_NONE) {
            Category category = rules->items[kind].category;
            carried.all |= BIT(slot);
            carried.consumable |=
                category == CATEGORY_POTION || category == CATEGORY_SCROLL ? BIT(slot) : 0;
        }
    }
    return carried;
}

/* The arguments that are worth checking, as bits. */
static uint64_t candidates(const Hero *hero, ActionType type, Carried carried) {
    switch (type) {
    case ACTION_FEATURE:
        return hero->features;
    case ACTION_CAST:
        return hero->spells;
    case ACTION_USE:
        return carried.consumable;
    case ACTION_EQUIP:
        return carried.all & ~carried.consumable;
    case ACTION_DROP:
        return carried.all;
    default:
        return BIT(code_ranges[type].end) - BIT(code_ranges[type].lowest);
    }
}

/* Items of one kind are alike to use, so only the first of each is checked. */
static uint64_t usable_slots(const View *view, const Ruleset *rules, uint64_t slots) {
    enum { UNCHECKED, USABLE, UNUSABLE };
    uint8_t verdicts[ITEM_KIND_COUNT] = {UNCHECKED};
    uint64_t usable = 0;
    while (slots != 0) {
        Action use = {.type = ACTION_USE, .argument = (uint8_t)bits_pop(&slots)};
        uint8_t *verdict = &verdicts[view->hero.backpack[use.argument].kind];
        if (*verdict == UNCHECKED) {
            *verdict = check_use(view, rules, use) == ACCEPTED ? USABLE : UNUSABLE;
        }
        usable |= *verdict == USABLE ? BIT(use.argument) : 0;
    }
    return usable;
}

static uint64_t removable_slots(const Hero *hero, Carried carried) {
    uint64_t worn = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        worn |= hero->equipment[slot].kind != ITEM_NONE ? BIT(slot) : 0;
    }
    return carried.all != BIT(BACKPACK_SLOTS) - 1 ? worn : 0;
}

/* The set gains `base` plus the place of each bit. */
static void add_codes(ActionSet *set, int base, uint64_t bits) {
    set->words[base / 64] |= bits << base % 64;
    if (base % 64 > 0 && bits >> (64 - base % 64) != 0) {
        set->words[base / 64 + 1] |= bits >> (64 - base % 64);
    }
}

/* Unrolled and flattened, each type's check is compiled in place, with its constants. */
__attribute__((flatten)) ActionSet legal_actions(const View *view, const Ruleset *rules) {
    Carried carried = find_carried(&view->hero, rules);
    int types = rules->scope->action_types;
    ActionSet legal = {0};
#pragma GCC unroll 16
    for (ActionType type = 0; type < ACTION_LEARN; type++) {
        if (type >= types || check_type(view, type) != ACCEPTED) {
            continue;
        }
        uint64_t arguments = candidates(&view->hero, type, carried);
        if (type == ACTION_USE || type == ACTION_DROP) {
            add_codes(&legal, code_ranges[type].base,
                      type == ACTION_USE ? usable_slots(view, rules, arguments) : arguments);
            continue;
        }
        if (type == ACTION_UNEQUIP) {
            add_codes(&legal, code_ranges[type].base, removable_slots(&view->hero, carried));
            continue;
        }
        while (arguments != 0) {
            Action action = {.type = type, .argument = (uint8_t)bits_pop(&arguments)};
            if (checks[type].check(view, rules, action) == ACCEPTED) {
                action_set_add(&legal, code_ranges[type].base + action.argument);
            }
        }
    }
    if (view->hero.talent_offer[0] != TALENT_NONE && check_type(view, ACTION_LEARN) == ACCEPTED) {
        for (int i = 0; i < TALENT_OFFER_SIZE; i++) {
            action_set_add(&legal, learn_codes[view->hero.talent_offer[i]]);
        }
    }
    return legal;
}
