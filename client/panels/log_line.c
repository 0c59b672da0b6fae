#include "client/panels/log_line.h"

#include <string.h>

#include "client/game/words.h"

/* The text, less the sentence that begins at `start`, if that is not NULL. */
static Words without_sentence(const char *text, const char *start) {
    Words words = {""};
    const char *end = start != NULL ? strpbrk(start, ".!") : NULL;
    if (end == NULL) {
        words_add(&words, "%s", text);
    } else {
        words_add(&words, "%.*s%s", (int)(start - text), text, end + 1);
    }
    return words;
}

/* Its second sentence is only the mood. */
static Words shorten_room(const char *text) {
    const char *stop = strstr(text, ". ");
    return without_sentence(text, stop != NULL ? stop + 1 : NULL);
}

/* Only a success is ever told of a find, and a search says in words how it went. */
static Words shorten_check(const LogEntry *entry) {
    EventType type = entry->event.type;
    const char *roll = strstr(entry->text, " Roll: ");
    Words words = without_sentence(entry->text, roll);
    if (roll == NULL ||
        (type != EVENT_SEARCH && type != EVENT_FIND_TRAP && type != EVENT_FIND_MONSTER)) {
        return words;
    }
    return without_sentence(words.text, words.text + (roll - entry->text));
}

static void end_blow(Words *words, const Event *event, const MonsterInfo *victim) {
    if (event->damage > 0) {
        words_add(words, " for %d", event->damage);
    }
    if (event->damage > 0 && victim == NULL && event->damage_type > DAMAGE_PHYSICAL) {
        words_add(words, " %s", name_of(NAMES_DAMAGE_TYPE, event->damage_type));
    }
    if (event->damage > 0 && victim != NULL && victim->resists != DAMAGE_NONE &&
        victim->resists == event->damage_type) {
        words_add(words, ", resisted");
    }
    words_add(words, "%s", event->feature == FEATURE_SNEAK_ATTACK ? ", sneak attack" : "");
    words_add(words, "%s", event->roll.outcome == OUTCOME_CRITICAL ? ", critical!" : ".");
}

/* The spell, feature or talent behind a blow of the hero's, or NULL. */
static const char *means_of(const Ruleset *rules, const Event *event) {
    const SpellInfo *spell = ruleset_spell(rules, event->spell);
    const TalentInfo *talent = ruleset_talent(rules, event->talent);
    const ItemInfo *item = ruleset_item(rules, event->item.kind);
    const FeatureInfo *feature = ruleset_feature(rules, event->feature);
    return spell != NULL     ? spell->title
           : talent != NULL  ? talent->title
           : item != NULL    ? item->title
           : feature != NULL ? feature->title
                             : NULL;
}

static Words shorten_blow_by_hero(const Ruleset *rules, const Event *event) {
    Words words = {""};
    const MonsterInfo *victim = ruleset_monster(rules, event->target.kind);
    const char *means = means_of(rules, event);
    bool misses = event->roll.outcome == OUTCOME_MISS;
    bool saves = event->roll.outcome == OUTCOME_SUCCESS;
    if (victim == NULL || (means == NULL && !event_is_weapon_attack(event))) {
        return words;
    }
    if (event_is_weapon_attack(event)) {
        words_add(&words, "You %s the %s", misses ? "miss" : "hit", victim->title);
    } else if (event->type == EVENT_SAVE && event->damage == 0) {
        words_add(&words, "The %s %s against %s", victim->title, saves ? "saves" : "fails to save",
                  means);
    } else {
        const char *landing = saves ? "grazes" : "hits";
        words_add(&words, "%s %s the %s", means, misses ? "misses" : landing, victim->title);
    }
    end_blow(&words, event, victim);
    return words;
}

static Words shorten_attack_on_hero(const Ruleset *rules, const Event *event) {
    Words words = {""};
    const SpellInfo *spell = ruleset_spell(rules, event->spell);
    const MonsterInfo *attacker = ruleset_monster(rules, event->actor.kind);
    const Term *trap = ruleset_trap(rules, event->trap);
    const char *name = spell != NULL      ? spell->title
                       : attacker != NULL ? attacker->title
                       : trap != NULL     ? trap->title
                                          : NULL;
    if (name != NULL) {
        words_add(&words, "The %s %s you", name,
                  event->roll.outcome == OUTCOME_MISS ? "misses" : "hits");
        end_blow(&words, event, NULL);
    }
    return words;
}

/* The peril is named as the entry names it: "poison", "the Fireball". */
static Words shorten_save_by_hero(const LogEntry *entry) {
    static const char before[] = " save against ";
    const Event *event = &entry->event;
    Words words = {""};
    const char *peril = strstr(entry->text, before);
    if (peril == NULL) {
        return words;
    }
    peril += strlen(before);
    words_add(&words, "You %s against %.*s",
              event->roll.outcome == OUTCOME_SUCCESS ? "save" : "fail to save",
              (int)strcspn(peril, "."), peril);
    if (event->damage > 0) {
        words_add(&words, ": %d damage", event->damage);
    }
    words_add(&words, ".");
    return words;
}

/* "" for what has no short form of its own. */
static Words shorten(const Ruleset *rules, const LogEntry *entry) {
    const Event *event = &entry->event;
    bool is_blow = event->excess == 0 && (event->type == EVENT_ATTACK ||
                                          event->type == EVENT_SAVE || event->type == EVENT_DAMAGE);
    if (event->type == EVENT_ROOM) {
        return shorten_room(entry->text);
    }
    if (is_blow && event->actor.role == ROLE_HERO && event->target.role == ROLE_MONSTER) {
        return shorten_blow_by_hero(rules, event);
    }
    if (is_blow && event->target.role == ROLE_HERO && event->type != EVENT_DAMAGE) {
        return event->type == EVENT_SAVE ? shorten_save_by_hero(entry)
                                         : shorten_attack_on_hero(rules, event);
    }
    return (Words){""};
}

LogLine log_line_of(const Ruleset *rules, const LogEntry *entry) {
    LogLine line = {.entry = *entry, .brief = shorten(rules, entry), .times = 1};
    if (line.brief.text[0] == '\0' && entry->event.roll.die != 0) {
        line.brief = shorten_check(entry);
    } else if (line.brief.text[0] == '\0') {
        line.brief = without_sentence(entry->text, NULL);
    }
    return line;
}

/* A roll that hurt, and each of the hero's own swings, keeps its own line and so its dice. */
bool log_line_repeats(const LogLine *earlier, const LogLine *later) {
    const Event *event = &later->entry.event;
    if (earlier->entry.event.type != event->type || event->type == EVENT_ROOM ||
        event_is_weapon_attack(event) || (event->roll.die != 0 && event->damage > 0)) {
        return false;
    }
    return event->type == EVENT_SEARCH || strcmp(earlier->brief.text, later->brief.text) == 0;
}

bool log_line_implies(const LogLine *earlier, const LogLine *later) {
    const Event *cast = &earlier->entry.event;
    const Event *blow = &later->entry.event;
    return cast->type == EVENT_CAST && cast->actor.role == ROLE_HERO && earlier->times == 1 &&
           blow->actor.role == ROLE_HERO && blow->target.role == ROLE_MONSTER &&
           blow->turn == cast->turn && blow->spell == cast->spell;
}

Words log_line_roll(const LogLine *line, bool is_terse) {
    const Event *event = &line->entry.event;
    Roll roll = event->roll;
    Words words = {""};
    if (roll.die != 0 && is_terse) {
        words_add(&words, "%d vs %d", roll.die + roll.bonus, roll.against);
    } else if (roll.die != 0) {
        words_add(&words, "%s", event->type == EVENT_SAVE ? "save " : "");
        words_add(&words, "%s", roll.edge > 0 ? "adv. " : roll.edge < 0 ? "disadv. " : "");
        words_add(&words, "%d%+d vs %s %d", roll.die, roll.bonus,
                  event->type == EVENT_ATTACK ? "AC" : "DC", roll.against);
    }
    return words;
}
