#include "words/phrase.h"

#include <string.h>

#include <twelvedeep/names.h>

#include "content/event_types.h"
#include "words/nouns.h"

static void add_party(Phrase *phrase, Party party) {
    static const char *const unseen[SIDE_COUNT] = {[SIDE_AHEAD] = "something ahead",
                                                   [SIDE_RIGHT] = "something to your right",
                                                   [SIDE_BEHIND] = "something behind you",
                                                   [SIDE_LEFT] = "something to your left"};
    if (party.role == ROLE_MONSTER) {
        text_add(&phrase->text, "the ");
        text_add(&phrase->text, noun_monster(phrase->rules, party.kind));
    } else {
        text_add(&phrase->text,
                 party.role == ROLE_HERO ? "you" : unseen[phrase->event->side % SIDE_COUNT]);
    }
}

static void add_actor(Phrase *phrase) {
    add_party(phrase, phrase->event->actor);
}

static void add_target(Phrase *phrase) {
    add_party(phrase, phrase->event->target);
}

static void add_verb_ending(Phrase *phrase) {
    text_add(&phrase->text, phrase->event->actor.role == ROLE_HERO ? "" : "s");
}

static void add_is(Phrase *phrase) {
    text_add(&phrase->text, phrase->event->target.role == ROLE_HERO ? "are" : "is");
}

static void add_amount(Phrase *phrase) {
    text_add_number(&phrase->text, phrase->event->amount);
}

static void add_healed(Phrase *phrase) {
    text_add_number(&phrase->text, phrase->event->healed);
}

static void add_healing(Phrase *phrase) {
    phrase_say(phrase,
               phrase->event->healed > 0 ? "You regain {healed} HP." : "You are at full health.");
}

static void add_damage(Phrase *phrase) {
    const Event *event = phrase->event;
    text_add_number(&phrase->text, event->damage + event->excess);
    if (event->damage_type > DAMAGE_PHYSICAL) {
        text_add(&phrase->text, " ");
        text_add(&phrase->text, name_of(NAMES_DAMAGE_TYPE, event->damage_type));
    }
    text_add(&phrase->text, " damage");
    if (event->excess > 0) {
        bool is_warded = event->details[BLOW_IS_WARDED] != 0;
        text_add(&phrase->text, is_warded ? ", which Death Ward cuts to " : ", more than your ");
        text_add_number(&phrase->text, event->damage);
        text_add(&phrase->text, is_warded ? "" : " HP");
    }
}

static void add_roll(Phrase *phrase) {
    static const char *const outcomes[OUTCOME_COUNT] = {[OUTCOME_NONE] = ".",
                                                        [OUTCOME_MISS] = ". Miss.",
                                                        [OUTCOME_HIT] = ". Hit!",
                                                        [OUTCOME_CRITICAL] = ". Critical hit!",
                                                        [OUTCOME_FAILURE] = ". Failure.",
                                                        [OUTCOME_SUCCESS] = ". Success!"};
    Text *text = &phrase->text;
    Roll roll = phrase->event->roll;
    if (roll.die == 0) {
        return;
    }
    text_add(text, "Roll: ");
    text_add_number(text, roll.die);
    text_add(text, roll.bonus < 0 ? " - " : " + ");
    text_add_number(text, magnitude(roll.bonus));
    text_add(text, " = ");
    text_add_number(text, roll.die + roll.bonus);
    text_add(text, phrase->event->type == EVENT_ATTACK ? " vs AC " : " vs DC ");
    text_add_number(text, roll.against);
    if (roll.edge != 0) {
        text_add(text, roll.edge > 0 ? ", with advantage" : ", with disadvantage");
    }
    /* "Success!" would read as good news. */
    if (phrase->event->type == EVENT_SAVE && phrase->event->target.role == ROLE_MONSTER) {
        text_add(text, roll.outcome == OUTCOME_SUCCESS ? ". It succeeds." : ". It fails!");
    } else {
        text_add(text, outcomes[roll.outcome % OUTCOME_COUNT]);
    }
}

static void add_dice(Phrase *phrase) {
    static const char *const before[] = {"", ", ", ", ", " and drop "};
    for (int i = 0; i < LENGTH(before); i++) {
        text_add(&phrase->text, before[i]);
        text_add_number(&phrase->text, phrase->event->details[i]);
    }
}

static void add_ability(Phrase *phrase) {
    size_t from = phrase->text.length;
    text_add(&phrase->text, name_of(NAMES_ABILITY, phrase->event->ability));
    text_uppercase(&phrase->text, from);
}

static void add_state(Phrase *phrase) {
    Condition condition = phrase->event->condition;
    bool known = ruleset_condition(phrase->rules, condition) != NULL;
    text_add(&phrase->text, known ? phrase->rules->conditions[condition].state : "affected");
}

/* The spell, intent, talent, set piece, trap, feature or item behind the event. */
static void add_source(Phrase *phrase) {
    const Event *event = phrase->event;
    const SpellInfo *spell = ruleset_spell(phrase->rules, event->spell);
    const FeatureInfo *feature = ruleset_feature(phrase->rules, event->feature);
    const IntentInfo *intent = ruleset_intent(phrase->rules, event->intent);
    if (spell != NULL) {
        text_add(&phrase->text, spell->title);
    } else if (intent != NULL) {
        text_add(&phrase->text, intent->title);
    } else if (event->talent != TALENT_NONE) {
        text_add(&phrase->text, noun_talent(phrase->rules, event->talent));
    } else if (event->set_piece != SET_PIECE_NONE) {
        text_add(&phrase->text, noun_set_piece(phrase->rules, event->set_piece));
    } else if (event->trap != TRAP_NONE) {
        text_add(&phrase->text, noun_trap(phrase->rules, event->trap));
    } else if (feature != NULL) {
        text_add(&phrase->text, feature->title);
    } else {
        noun_add_item(&phrase->text, phrase->rules, event->item);
    }
}

static void add_some_trap(Phrase *phrase) {
    noun_add_indefinite(&phrase->text, noun_trap(phrase->rules, phrase->event->trap));
}

static void add_some_item(Phrase *phrase) {
    noun_add_some_item(&phrase->text, phrase->rules, phrase->event->item, phrase->event->amount);
}

static void add_the_item(Phrase *phrase) {
    text_add(&phrase->text, "the ");
    noun_add_item(&phrase->text, phrase->rules, phrase->event->item);
}

/* Equipment without its bonus: "longsword", but "Viper Fang", for a magical kind has a name. */
static void add_gear(Phrase *phrase) {
    const ItemInfo *item = ruleset_item(phrase->rules, phrase->event->item.kind);
    size_t from = phrase->text.length;
    text_add(&phrase->text, item != NULL ? item->title : "fist");
    if (item == NULL || !item->magical) {
        text_lowercase(&phrase->text, from);
    }
}

static void add_charge_factor(Phrase *phrase) {
    int factor = phrase->rules->tactics->charge_factor;
    if (factor == 2) {
        text_add(&phrase->text, "double");
    } else {
        text_add_number(&phrase->text, factor);
        text_add(&phrase->text, " times its");
    }
}

static const struct {
    const char *name;
    void (*add)(Phrase *);
} fields[] = {
    {"actor", add_actor},       {"target", add_target},
    {"roll", add_roll},         {"damage", add_damage},
    {"gear", add_gear},         {"source", add_source},
    {"s", add_verb_ending},     {"is", add_is},
    {"state", add_state},       {"amount", add_amount},
    {"healed", add_healed},     {"healing", add_healing},
    {"ability", add_ability},   {"dice", add_dice},
    {"an item", add_some_item}, {"the item", add_the_item},
    {"a trap", add_some_trap},  {"charge", add_charge_factor},
};

static bool begins_sentence(const Text *text) {
    return text->length < 2 || (text->start[text->length - 1] == ' ' &&
                                strchr(".!", text->start[text->length - 2]) != NULL);
}

static void add_field(Phrase *phrase, const char *name, size_t length) {
    Text *text = &phrase->text;
    size_t from = text->length;
    bool capital = begins_sentence(text);
    for (int i = 0; i < LENGTH(fields); i++) {
        if (fields[i].name[0] == name[0] && strncmp(fields[i].name, name, length) == 0 &&
            fields[i].name[length] == '\0') {
            fields[i].add(phrase);
            break;
        }
    }
    if (capital) {
        text_capitalize(text, from);
    }
    if (text->length == from && from > 0 && text->start[from - 1] == ' ') {
        text->start[--text->length] = '\0';
    }
}

void phrase_say(Phrase *phrase, const char *wording) {
    for (const char *open; (open = strchr(wording, '{')) != NULL;) {
        const char *close = strchr(open, '}');
        text_add_bytes(&phrase->text, wording, (size_t)(open - wording));
        add_field(phrase, open + 1, (size_t)(close - open - 1));
        wording = close + 1;
    }
    text_add(&phrase->text, wording);
}
