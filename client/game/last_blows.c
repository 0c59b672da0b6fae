#include "client/game/last_blows.h"

#include <stdio.h>

/* The whole blow, with what was more than the hero could lose. */
static int damage_of(const Event *event) {
    return event->damage + event->excess;
}

void last_blows_update(LastBlows *blows, const ReceivedReply *reply) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->target.role == ROLE_HERO && (damage_of(event) > 0 || event->healed > 0)) {
            blows->changes[blows->count++ % LAST_BLOWS_REACH] = *event;
        }
    }
}

/* The spell or intent that dealt it, or NULL. */
static const char *means_of(const Ruleset *rules, const Event *event) {
    const SpellInfo *spell = ruleset_spell(rules, event->spell);
    const IntentInfo *intent = ruleset_intent(rules, event->intent);
    if (spell != NULL) {
        return spell->title;
    }
    return intent != NULL ? intent->title : NULL;
}

/* The monster, trap or set piece that dealt it, or NULL. */
static const char *dealer_of(const Ruleset *rules, const Event *event) {
    if (event->actor.role == ROLE_MONSTER) {
        const MonsterInfo *monster = ruleset_monster(rules, event->actor.kind);
        return monster != NULL ? monster->title : "monster";
    }
    const Term *thing = event->trap != TRAP_NONE ? ruleset_trap(rules, event->trap)
                                                 : ruleset_set_piece(rules, event->set_piece);
    return thing != NULL ? thing->title : NULL;
}

static bool is_poison(const Event *event) {
    return event->type == EVENT_DAMAGE && event->actor.role == ROLE_NOBODY &&
           event->condition == CONDITION_POISONED;
}

static void describe(const Ruleset *rules, const Event *event, Blow *blow) {
    const char *means = means_of(rules, event);
    const char *dealer = dealer_of(rules, event);
    const char *hit = event->roll.outcome == OUTCOME_CRITICAL ? "critical hit" : "hit";
    if (event->actor.role == ROLE_UNSEEN) {
        snprintf(blow->text, sizeof blow->text, "An unseen monster's %s",
                 means != NULL ? means : hit);
    } else if (dealer != NULL && event->actor.role == ROLE_MONSTER) {
        snprintf(blow->text, sizeof blow->text, "The %s's %s", dealer, means != NULL ? means : hit);
    } else if (dealer != NULL) {
        snprintf(blow->text, sizeof blow->text, "The %s", dealer);
    } else if (means != NULL) {
        snprintf(blow->text, sizeof blow->text, "%s%s",
                 event->actor.role == ROLE_HERO ? "Your own " : "", means);
    } else {
        snprintf(blow->text, sizeof blow->text, "%s", is_poison(event) ? "Poison" : "A wound");
    }
}

/* The change that came `age` before the latest, or NULL if that is out of reach. */
static const Event *change_at(const LastBlows *blows, const View *view, size_t age) {
    if (age >= blows->count || age >= LAST_BLOWS_REACH) {
        return NULL;
    }
    const Event *event = &blows->changes[(blows->count - 1 - age) % LAST_BLOWS_REACH];
    return event->seq + LAST_BLOWS_REACH >= view->event_count ? event : NULL;
}

/* Each change of HP is one entry, so the HP after each follows backward from the present. */
int last_blows_list(const LastBlows *blows, const View *view, Blow list[MOST_LAST_BLOWS]) {
    int first = MOST_LAST_BLOWS;
    int hp = view->hero.hp;
    int ticks = 0; /* of poison, in the blow at `first` */
    const Event *event = NULL;
    for (size_t age = 0; (event = change_at(blows, view, age)) != NULL; age++) {
        ticks = is_poison(event) ? ticks + 1 : 0;
        if (ticks > 1) {
            list[first].damage += damage_of(event);
            snprintf(list[first].text, sizeof list[first].text, "Poison, %d times", ticks);
        } else if (damage_of(event) > 0 && first == 0) {
            break;
        } else if (damage_of(event) > 0) {
            list[--first] = (Blow){.turn = event->turn, .damage = damage_of(event), .hp_left = hp};
            describe(ruleset_find(view->rules), event, &list[first]);
        }
        hp += event->damage - event->healed;
    }
    memmove(list, list + first, (size_t)(MOST_LAST_BLOWS - first) * sizeof *list);
    return MOST_LAST_BLOWS - first;
}
