/* The events whose words take more than one template. */
#include <twelvedeep/event.h>

#include "content/event_types.h"
#include "words/nouns.h"
#include "words/rooms.h"

/* A row of the monster table, which is blank for a kind that the rules lack. */
static const MonsterRule *rule_of(const Phrase *phrase, Party party) {
    bool known = ruleset_monster(phrase->rules, party.kind) != NULL;
    return &phrase->rules->monsters[known ? party.kind : MONSTER_NONE];
}

static void say_or(Phrase *phrase, const char *wording, const char *fallback) {
    phrase_say(phrase, wording != NULL ? wording : fallback);
}

static void describe_sighting(Phrase *phrase) {
    const Event *event = phrase->event;
    if (rule_of(phrase, event->target)->info.boss) {
        phrase_say(phrase, "You see {target}");
    } else {
        phrase_say(phrase, "You see ");
        noun_add_some_monster(&phrase->text, phrase->rules, event->target.kind, event->tag);
    }
    phrase_say(phrase, event->condition == CONDITION_ASLEEP ? ", asleep." : ".");
}

/* Ends a sentence that gave the damage, which is what got past any resistance. */
static void close_damage(Phrase *phrase) {
    const Event *event = phrase->event;
    bool resisted = event->damage_type != DAMAGE_NONE &&
                    event->damage_type == rule_of(phrase, event->target)->info.resists;
    phrase_say(phrase, resisted ? ", after its resistance." : ".");
}

static bool does_harm(const Event *event) {
    return event->damage > 0 || event->excess > 0;
}

static void describe_any_damage(Phrase *phrase) {
    if (does_harm(phrase->event)) {
        phrase_say(phrase, " {damage}");
        close_damage(phrase);
    }
}

/* False for a touch, and for a blade that a spell has left beside the hero. */
static bool spell_flies(const Phrase *phrase) {
    const SpellInfo *spell = ruleset_spell(phrase->rules, phrase->event->spell);
    return spell == NULL || spell->effect.range > 1;
}

static void describe_attacker(Phrase *phrase) {
    const Event *event = phrase->event;
    if (event->trap != TRAP_NONE) {
        phrase_say(phrase, "The {source} fires at you.");
    } else if (event->spell != SPELL_NONE) {
        phrase_say(phrase, event->actor.role == ROLE_HERO ? "Your {source}" : "The {source}");
        phrase_say(phrase, spell_flies(phrase) ? " flies at {target}." : " strikes at {target}.");
    } else if (event->actor.role == ROLE_HERO) {
        const ItemInfo *weapon = ruleset_item(phrase->rules, event->item.kind);
        phrase_say(phrase, "You ");
        say_or(phrase, weapon != NULL ? weapon->verb : NULL, "swing");
        phrase_say(phrase, " your {gear} at {target}.");
    } else {
        phrase_say(phrase, "{actor} ");
        say_or(phrase, rule_of(phrase, event->actor)->verb, "attacks");
        phrase_say(phrase, event->amount > 0 ? " you, with +{amount} from its pack." : " you.");
    }
}

static void describe_attack(Phrase *phrase) {
    if (phrase->event->feature == FEATURE_EXTRA_ATTACK) {
        phrase_say(phrase, "Extra Attack! ");
    }
    describe_attacker(phrase);
    phrase_say(phrase, " {roll}");
    if (phrase->event->feature == FEATURE_SNEAK_ATTACK) {
        phrase_say(phrase, " Sneak Attack adds {amount}d");
        text_add_number(&phrase->text, phrase->rules->features[FEATURE_SNEAK_ATTACK].dice.sides);
        phrase_say(phrase, ".");
    }
    describe_any_damage(phrase);
}

static void describe_save(Phrase *phrase) {
    static const char *const perils[TAG_COUNT] = {[TAG_POISONER] = "poison",
                                                  [TAG_PARALYZER] = "paralysis",
                                                  [TAG_CORRODER] = "corrosion",
                                                  [TAG_ENGULFER] = "being engulfed",
                                                  [TAG_CASTER] = "the {source}"};
    const Event *event = phrase->event;
    phrase_say(phrase, event->target.role == ROLE_HERO ? "You make" : "{target} makes");
    phrase_say(phrase, event->ability == ABILITY_INT ? " an {ability} save against "
                                                     : " a {ability} save against ");
    if (event->actor.role == ROLE_HERO) {
        phrase_say(phrase, "your {source}");
    } else {
        say_or(phrase, perils[event->tag % TAG_COUNT],
               event->trap != TRAP_NONE ? "the {source}" : "dread of {actor}");
    }
    phrase_say(phrase, ". {roll}");
    if (event->feature == FEATURE_EVASION) {
        phrase_say(phrase, does_harm(event) ? " Evasion halves the harm." : " Evasion spares you.");
    }
    describe_any_damage(phrase);
}

static void describe_damage(Phrase *phrase) {
    const Event *event = phrase->event;
    if (event->actor.role == ROLE_HERO) {
        phrase_say(phrase, "Your {source} deals {damage} to {target}");
        close_damage(phrase);
    } else if (event->intent != INTENT_NONE) {
        phrase_say(phrase, event->amount > 0 ? "You brace. " : "");
        phrase_say(phrase, "{actor} hits {target} with its {source}. {damage}");
        close_damage(phrase);
    } else if (event->set_piece != SET_PIECE_NONE) {
        phrase_say(phrase, "The {source} takes its price. {damage}.");
    } else if (event->tag == TAG_ENGULFER) {
        phrase_say(phrase, "{actor} digests you. {damage}.");
    } else {
        phrase_say(phrase, "Poison burns in your veins. {damage}.");
    }
}

static void describe_xp(Phrase *phrase) {
    if (phrase->event->amount > 0) {
        phrase_say(phrase, " You gain {amount} XP.");
    }
}

static void describe_disarm(Phrase *phrase) {
    phrase_say(phrase, "You try to disarm the {source}. {roll}");
    describe_xp(phrase);
}

static void describe_slain(Phrase *phrase) {
    bool undead = rule_of(phrase, phrase->event->target)->info.undead;
    phrase_say(phrase, undead ? "{target} is destroyed." : "{target} dies.");
    describe_xp(phrase);
}

static void describe_feature(Phrase *phrase) {
    static const char *const wordings[FEATURE_COUNT] = {
        [FEATURE_SECOND_WIND] = "You find your Second Wind.",
        [FEATURE_ACTION_SURGE] = "Action Surge! Everything but you stands still.",
        [FEATURE_TURN_UNDEAD] = "You raise your holy symbol to Turn Undead.",
        [FEATURE_DESTROY_UNDEAD] = "Holy light tears {target} apart."};
    say_or(phrase, wordings[phrase->event->feature % FEATURE_COUNT], "You use {source}.");
}

static void describe_detect(Phrase *phrase) {
    int marks = phrase->event->amount;
    phrase_say(phrase, marks == 0   ? "You reach out with Detect Magic, and sense nothing."
                       : marks == 1 ? "You reach out with Detect Magic, and sense 1 aura."
                                    : "You reach out with Detect Magic, and sense {amount} auras.");
}

static void describe_condition(Phrase *phrase) {
    const Event *event = phrase->event;
    bool known = ruleset_condition(phrase->rules, event->condition) != NULL;
    const ConditionRule *rule =
        &phrase->rules->conditions[known ? event->condition : CONDITION_NONE];
    if (event->type == EVENT_CONDITION) {
        say_or(phrase, rule->onset, "{target} {is} {state}.");
    } else {
        say_or(phrase, rule->ending, "{target} {is} no longer {state}.");
    }
}

static void describe_behavior(Phrase *phrase) {
    static const char *const wordings[TAG_COUNT] = {
        [TAG_AMBUSHER] = "{actor} springs its ambush!",
        [TAG_BERSERKER] = "{actor} flies into a rage!",
        [TAG_CHARGER] = "{actor} charges down the corridor, for {charge} damage!",
        [TAG_ENGULFER] = "{actor} flows over you!",
        [TAG_FLEEING] = "{actor} turns to flee!",
        [TAG_PHASER] = "{actor} steps out of solid matter!",
        [TAG_REGENERATOR] = "{actor} regenerates: its wounds knit.",
        [TAG_SHIELDED] = "{actor} turns your blow aside and ripostes!",
        [TAG_SUMMONER] = "{actor} summons an ally!",
        [TAG_SWOOPER] = "{actor} darts out of reach."};
    say_or(phrase, wordings[phrase->event->tag % TAG_COUNT], "{actor} stirs.");
}

static void describe_phase(Phrase *phrase) {
    const Event *event = phrase->event;
    const Phase *phase =
        &rule_of(phrase, event->actor)->phases[(unsigned)(event->amount - 1) % MAX_PHASES];
    say_or(phrase, phase->herald, "{actor} howls, and the air turns colder.");
}

static void describe_bump(Phrase *phrase) {
    bool disguised = rule_of(phrase, phrase->event->target)->disguised;
    phrase_say(phrase, disguised ? "The chest that you reached for has teeth!"
                                 : "You blunder into {target}!");
}

static void describe_use(Phrase *phrase) {
    const ItemInfo *item = ruleset_item(phrase->rules, phrase->event->item.kind);
    if (item != NULL && item->category == CATEGORY_POTION) {
        phrase_say(phrase, item->effect.shape == SHAPE_SELF ? "You drink {the item}."
                                                            : "You throw {the item}.");
    } else {
        phrase_say(phrase, "You read {the item}.");
    }
}

static void describe_search(Phrase *phrase) {
    bool thorough = phrase->event->roll.outcome == OUTCOME_SUCCESS;
    phrase_say(phrase, thorough ? "You search. {roll} Nothing near escapes you."
                                : "You search. {roll} You may have missed something.");
}

static void describe_trap(Phrase *phrase) {
    TrapKind kind = phrase->event->trap;
    bool known = ruleset_trap(phrase->rules, kind) != NULL;
    phrase_say(phrase, known ? phrase->rules->traps[kind].sprung : "A trap springs.");
}

static void describe_intent(Phrase *phrase) {
    IntentKind kind = phrase->event->intent;
    bool known = ruleset_intent(phrase->rules, kind) != NULL;
    phrase_say(phrase, known ? phrase->rules->intents[kind].warning : "{actor} winds up!");
}

static void describe_offer(Phrase *phrase) {
    static const char *const before[TALENT_OFFER_SIZE] = {"You may learn ", ", ", " or "};
    for (int i = 0; i < TALENT_OFFER_SIZE; i++) {
        text_add(&phrase->text, before[i]);
        text_add(&phrase->text, noun_talent(phrase->rules, phrase->event->details[i]));
    }
    phrase_say(phrase, ".");
}

static void describe_talent(Phrase *phrase) {
    Talent talent = phrase->event->talent;
    bool known = ruleset_talent(phrase->rules, talent) != NULL;
    say_or(phrase, known ? phrase->rules->talents[talent].cry : NULL, "You use {source}.");
}

static void describe_set_piece(Phrase *phrase) {
    bool holds = phrase->event->item.kind != ITEM_NONE;
    phrase_say(phrase, holds ? "You find the {source}, with {an item}." : "You find the {source}.");
}

static void describe_bargain(Phrase *phrase) {
    const Event *event = phrase->event;
    bool known = ruleset_set_piece(phrase->rules, event->set_piece) != NULL;
    Prize prize = known ? phrase->rules->set_pieces[event->set_piece].prize : (Prize)PRIZE_ITEM;
    phrase_say(phrase, "You accept the terms of the {source}.");
    if (prize == PRIZE_WAGER && event->item.kind == ITEM_NONE) {
        phrase_say(phrase, " Luck is against you.");
    } else if (prize == PRIZE_MAP) {
        phrase_say(phrase, " The whole floor lies before your eyes.");
    } else if (prize == PRIZE_XP) {
        describe_xp(phrase);
    }
}

static void describe_victory(Phrase *phrase) {
    bool early = phrase->event->details[0] != 0;
    phrase_say(phrase, early ? "You go down the last stairs of your quest. You are victorious!"
                             : "The twelve floors fall silent. You are victorious!");
}

size_t event_describe(const Ruleset *rules, const Event *event, char text[EVENT_TEXT_SIZE]) {
    static void (*const describers[EVENT_TYPE_COUNT])(Phrase *) = {
        [EVENT_FLOOR] = rooms_describe_floor,   [EVENT_ROOM] = rooms_describe_room,
        [EVENT_SIGHTING] = describe_sighting,   [EVENT_ATTACK] = describe_attack,
        [EVENT_SAVE] = describe_save,           [EVENT_DAMAGE] = describe_damage,
        [EVENT_SLAIN] = describe_slain,         [EVENT_DISARM] = describe_disarm,
        [EVENT_FEATURE] = describe_feature,     [EVENT_DETECT] = describe_detect,
        [EVENT_BEHAVIOR] = describe_behavior,   [EVENT_PHASE] = describe_phase,
        [EVENT_BUMP] = describe_bump,           [EVENT_USE] = describe_use,
        [EVENT_SEARCH] = describe_search,       [EVENT_TRAP] = describe_trap,
        [EVENT_INTENT] = describe_intent,       [EVENT_TALENT_OFFER] = describe_offer,
        [EVENT_TALENT] = describe_talent,       [EVENT_FIND_SET_PIECE] = describe_set_piece,
        [EVENT_BARGAIN] = describe_bargain,     [EVENT_VICTORY] = describe_victory,
        [EVENT_CONDITION] = describe_condition, [EVENT_CONDITION_END] = describe_condition,
    };
    Phrase phrase = {.text = text_in(text, EVENT_TEXT_SIZE), .rules = rules, .event = event};
    const char *wording = event_type_rule(event->type)->wording;
    if (wording != NULL) {
        phrase_say(&phrase, wording);
    } else {
        describers[event->type](&phrase);
    }
    return phrase.text.length;
}
