/* An event's facts, by name. */
#include <twelvedeep/event.h>

#include <twelvedeep/names.h>

#include "content/event_types.h"

typedef struct Facts {
    Fact *next;
} Facts;

static void add_number(Facts *facts, const char *name, int number) {
    *facts->next++ = (Fact){.name = name, .type = FACT_NUMBER, .number = number};
}

static void add_word(Facts *facts, const char *name, const char *word) {
    *facts->next++ = (Fact){.name = name, .type = FACT_WORD, .word = word};
}

static void add_if_counted(Facts *facts, const char *name, int number) {
    if (number != 0) {
        add_number(facts, name, number);
    }
}

/* 0 is `none` in each vocabulary that this is used with. */
static void add_if_named(Facts *facts, const char *name, Vocabulary vocabulary, int value) {
    if (value != 0) {
        add_word(facts, name, name_of(vocabulary, value));
    }
}

static void add_party(Facts *facts, const char *name, const char *kind_name, Party party) {
    if (party.role == ROLE_UNSEEN) {
        *facts->next++ = (Fact){.name = name, .type = FACT_NULL};
    } else if (party.role != ROLE_NOBODY) {
        add_number(facts, name, party.id);
        add_if_named(facts, kind_name, NAMES_MONSTER, party.kind);
    }
}

static void add_roll(Facts *facts, const Event *event) {
    Roll roll = event->roll;
    add_number(facts, "roll", roll.die);
    add_number(facts, "bonus", roll.bonus);
    add_number(facts, event->type == EVENT_ATTACK ? "ac" : "dc", roll.against);
    if (roll.edge != 0) {
        add_word(facts, "edge", roll.edge > 0 ? "advantage" : "disadvantage");
    }
    add_word(facts, "outcome", name_of(NAMES_OUTCOME, roll.outcome));
}

static void add_sources(Facts *facts, const Event *event) {
    add_if_named(facts, "spell", NAMES_SPELL, event->spell);
    add_if_named(facts, "feature", NAMES_FEATURE, event->feature);
    add_if_named(facts, "condition", NAMES_CONDITION, event->condition);
    add_if_named(facts, "trap", NAMES_TRAP, event->trap);
    add_if_named(facts, "tag", NAMES_TAG, event->tag);
    add_if_named(facts, "item_kind", NAMES_ITEM, event->item.kind);
    add_if_counted(facts, "item_bonus", event->item.bonus);
    add_if_named(facts, "talent", NAMES_TALENT, event->talent);
    add_if_named(facts, "intent", NAMES_INTENT, event->intent);
    add_if_named(facts, "set_piece", NAMES_SET_PIECE, event->set_piece);
}

int event_facts(const Event *event, Fact facts[MAX_FACTS]) {
    const EventTypeRule *rule = event_type_rule(event->type);
    Facts list = {facts};
    add_party(&list, "actor", "actor_kind", event->actor);
    add_party(&list, "target", "target_kind", event->target);
    if (event->actor.role == ROLE_UNSEEN) {
        add_word(&list, "side", name_of(NAMES_SIDE, event->side));
    }
    if (event->type == EVENT_SAVE || event->type == EVENT_STRUGGLE ||
        event->type == EVENT_ABILITY_ROLL || event->type == EVENT_ABILITY_GAIN) {
        add_word(&list, "ability", name_of(NAMES_ABILITY, event->ability));
    }
    if (event->roll.die != 0) {
        add_roll(&list, event);
    }
    add_if_counted(&list, "damage", event->damage);
    add_if_named(&list, "damage_type", NAMES_DAMAGE_TYPE,
                 event->damage != 0 ? event->damage_type : 0);
    add_if_counted(&list, "excess", event->excess);
    add_if_counted(&list, "healed", event->healed);
    if (event->amount != 0 || rule->counted) {
        add_number(&list, "amount", event->amount);
    }
    add_sources(&list, event);
    if (rule->placed) {
        add_number(&list, "x", event->at.x);
        add_number(&list, "y", event->at.y);
    }
    if (event->type == EVENT_ABILITY_ROLL) {
        *list.next++ = (Fact){.name = "dice", .type = FACT_DICE};
    }
    return (int)(list.next - facts);
}
