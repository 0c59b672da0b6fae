#include "api/text/text_fold.h"

#include <stdio.h>
#include <stdlib.h>

#include <twelvedeep/ruleset.h>

enum { MAX_FOLDS = 96, ROOM_FOR_SUMS = 16 };

/* Events that read the same, once their rolls and sums are set aside. */
typedef struct Fold {
    Event sample;
    char key[EVENT_TEXT_SIZE];
    int count, hits, damage, excess, healed, coins;
    const Event *place; /* the one where it is told */
} Fold;

/* It is in the list of monsters, or its death is told. */
static bool is_accounted_for(const View *view, int id) {
    for (int i = 0; i < VIEW_SLAIN_LENGTH; i++) {
        if (view->slain[i] == id) {
            return true;
        }
    }
    return view_monster(view, id) != NULL;
}

static bool is_passed_over(const View *view, const Event *event) {
    const SpellInfo *spell = ruleset_spell(ruleset_find(view->rules), event->spell);
    switch (event->type) {
    case EVENT_ABILITY_ROLL:
    case EVENT_ROOM:
    case EVENT_LOOT:
    case EVENT_INTENT:
    case EVENT_TALENT_OFFER:
    case EVENT_FIND_SET_PIECE:
        return true;
    case EVENT_OPEN_DOOR:
        return event->actor.role == ROLE_HERO;
    case EVENT_CAST: /* a cantrip's attack or save names it */
        return event->actor.role == ROLE_HERO && spell != NULL && spell->level == 0;
    case EVENT_SIGHTING:
        return is_accounted_for(view, event->target.id);
    case EVENT_NOTICE:
        return is_accounted_for(view, event->actor.id);
    case EVENT_CONDITION:
    case EVENT_CONDITION_END: /* a monster has this one for a turn, and its line shows it */
        return event->condition == CONDITION_OFF_BALANCE;
    default:
        return false;
    }
}

/* An attack between the hero and a monster in sight, or a save against the hero's harmful spell. */
static bool is_blow(const Ruleset *rules, const Event *event) {
    const SpellInfo *spell = ruleset_spell(rules, event->spell);
    bool is_blast = event->type == EVENT_SAVE && event->actor.role == ROLE_HERO && spell != NULL &&
                    spell->effect.kind == EFFECT_HARM;
    return (event->type == EVENT_ATTACK || is_blast) &&
           (event->actor.role == ROLE_MONSTER || event->target.role == ROLE_MONSTER);
}

static bool is_gold(const Event *event) {
    return event->type == EVENT_TAKE && event->item.kind == ITEM_GOLD;
}

/* "the Orc" becomes "Orc 3". */
static void number_party(const Ruleset *rules, Party party, char text[EVENT_TEXT_SIZE]) {
    const MonsterInfo *info =
        party.role == ROLE_MONSTER ? ruleset_monster(rules, party.kind) : NULL;
    char name[EVENT_TEXT_SIZE];
    char numbered[EVENT_TEXT_SIZE];
    if (info == NULL) {
        return;
    }
    int length = snprintf(name, sizeof name, "he %s", info->title);
    const char *at = strstr(text + 1, name);
    if (at != NULL && snprintf(numbered, sizeof numbered, "%.*s%s %d%s", (int)(at - 1 - text), text,
                               info->title, party.id, at + length) < EVENT_TEXT_SIZE) {
        memcpy(text, numbered, strlen(numbered) + 1);
    }
}

/* The event's words, less "Roll: 3 + 2 = 5 vs DC 12. ", and less "Success!" where only a success
 * is ever told. */
static void describe(const Ruleset *rules, const Event *event, char text[EVENT_TEXT_SIZE]) {
    event_describe(rules, event, text);
    char *roll = strstr(text, " Roll: ");
    char *end = roll != NULL ? strchr(roll, '.') : NULL;
    if (end != NULL && (event->type == EVENT_FIND_TRAP || event->type == EVENT_FIND_MONSTER)) {
        *roll = '\0';
    } else if (end != NULL) {
        memmove(roll, end + 1, strlen(end + 1) + 1);
    }
    number_party(rules, event->actor, text);
    number_party(rules, event->target, text);
}

static void make_key(const Ruleset *rules, const Event *event, char key[EVENT_TEXT_SIZE]) {
    Event plain = *event;
    plain.damage = (int16_t)(plain.damage > 0);
    plain.healed = (int16_t)(plain.healed > 0);
    if (is_gold(event)) {
        plain.amount = 1;
    }
    if (is_blow(rules, event)) {
        plain = (Event){.type = EVENT_ATTACK,
                        .actor = event->actor,
                        .target = event->target,
                        .spell = event->spell};
    }
    describe(rules, &plain, key);
}

static bool belongs(const Fold *fold, const Event *event, const char *key) {
    return strcmp(fold->key, key) == 0 && fold->sample.actor.id == event->actor.id &&
           fold->sample.target.id == event->target.id;
}

/* Such an event is told at its last time, so that the text ends in the true state. Any other is
 * told at its first, and so before all that it caused. */
static bool can_be_undone(const Event *event) {
    static const bool types[EVENT_TYPE_COUNT] = {
        [EVENT_CONDITION] = true, [EVENT_CONDITION_END] = true, [EVENT_EQUIP] = true,
        [EVENT_UNEQUIP] = true,   [EVENT_TAKE] = true,          [EVENT_DROP] = true,
        [EVENT_OPEN_DOOR] = true, [EVENT_CLOSE_DOOR] = true};
    return event->type < EVENT_TYPE_COUNT && types[event->type];
}

/* Events are added from the newest back. */
static void add(Fold *fold, const Event *event) {
    if (fold->count++ == 0 || !can_be_undone(event)) {
        fold->place = event;
    }
    fold->hits += event->damage > 0 || event->roll.outcome == OUTCOME_HIT ||
                  event->roll.outcome == OUTCOME_CRITICAL;
    fold->damage += event->damage;
    fold->excess += event->excess;
    fold->healed += event->healed;
    fold->coins += is_gold(event) ? event->amount : 0;
    if (fold->sample.damage_type == DAMAGE_NONE) { /* a miss may have none */
        fold->sample.damage_type = event->damage_type;
    }
}

static void write_party(Buffer *out, const Ruleset *rules, Party party) {
    const MonsterInfo *info = ruleset_monster(rules, party.kind);
    buffer_format(out, "%s %d", info != NULL ? info->title : "Monster", party.id);
}

/* "You hit Orc 3 with Fire Bolt (2 of 3) for 12.", "Orc 3 misses you." */
static void write_blows(Buffer *out, const Ruleset *rules, const Fold *fold) {
    const Event *event = &fold->sample;
    const SpellInfo *spell = ruleset_spell(rules, event->spell);
    const MonsterInfo *victim = ruleset_monster(rules, event->target.kind);
    if (event->target.role == ROLE_MONSTER) {
        buffer_add_text(out, fold->hits > 0 ? "You hit " : "You miss ");
        write_party(out, rules, event->target);
    } else {
        write_party(out, rules, event->actor);
        buffer_add_text(out, fold->hits > 0 ? " hits you" : " misses you");
    }
    if (spell != NULL) {
        buffer_format(out, " with %s", spell->title);
    }
    if (fold->count > 1 && fold->hits > 0) {
        buffer_format(out, " (%d of %d)", fold->hits, fold->count);
    } else if (fold->count > 1) {
        buffer_format(out, " (x%d)", fold->count);
    }
    if (fold->hits > 0) {
        bool is_resisted = victim != NULL && victim->resists != DAMAGE_NONE &&
                           victim->resists == event->damage_type;
        buffer_format(out, " for %d damage%s", fold->damage, is_resisted ? ", resisted" : "");
    }
    if (fold->excess > 0) {
        buffer_format(out, ", and %d more than you could lose", fold->excess);
    }
    buffer_add_char(out, '.');
}

static int16_t narrow(int sum) {
    return (int16_t)(sum < INT16_MAX ? sum : INT16_MAX);
}

static void write_fold(Buffer *out, const Ruleset *rules, const Fold *fold) {
    Event sum = fold->sample;
    char text[EVENT_TEXT_SIZE];
    if (is_blow(rules, &sum)) {
        write_blows(out, rules, fold);
        return;
    }
    sum.damage = narrow(fold->damage);
    sum.healed = narrow(fold->healed);
    if (is_gold(&sum)) {
        sum.amount = narrow(fold->coins);
    }
    describe(rules, &sum, text);
    buffer_add_text(out, text);
    if (fold->count > 1 && fold->damage + fold->healed + fold->coins == 0) {
        buffer_format(out, " (x%d)", fold->count);
    }
}

typedef struct Folder {
    Fold folds[MAX_FOLDS];
    int count;
    size_t room;
} Folder;

/* False if it would need a fold for which there is no room. */
static bool file_event(Folder *folder, const Ruleset *rules, const Event *event) {
    char key[EVENT_TEXT_SIZE];
    make_key(rules, event, key);
    int index = 0;
    while (index < folder->count && !belongs(&folder->folds[index], event, key)) {
        index++;
    }
    if (index == folder->count) {
        size_t size = strlen(key) + ROOM_FOR_SUMS * (is_blow(rules, event) ? 2U : 1U);
        if (index == MAX_FOLDS || size > folder->room) {
            return false;
        }
        folder->room -= size;
        folder->folds[folder->count++] = (Fold){.sample = *event};
        memcpy(folder->folds[index].key, key, strlen(key) + 1);
    }
    add(&folder->folds[index], event);
    return true;
}

static int compare_places(const void *a, const void *b) {
    const Event *first = ((const Fold *)a)->place;
    const Event *second = ((const Fold *)b)->place;
    return (first > second) - (first < second);
}

void text_fold_write(Buffer *out, const View *view, const Event *events, size_t count,
                     size_t room) {
    const Ruleset *rules = ruleset_find(view->rules);
    Folder folder;
    folder.count = 0;
    folder.room = room;
    while (count > 0 && (is_passed_over(view, &events[count - 1]) ||
                         file_event(&folder, rules, &events[count - 1]))) {
        count--;
    }
    if (count > 0) {
        buffer_format(out, "(%zu earlier %s in the log.)\n", count,
                      count == 1 ? "entry is" : "entries are");
    }
    qsort(folder.folds, (size_t)folder.count, sizeof(Fold), compare_places);
    for (int i = 0; i < folder.count; i++) {
        write_fold(out, rules, &folder.folds[i]);
        buffer_add_char(out, i + 1 < folder.count ? ' ' : '\n');
    }
}
