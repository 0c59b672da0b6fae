/* A log entry, with the short form in which it fits one line of a narrow panel. */
#pragma once

#include "client/game/lore.h"
#include "remote/reading/entry_reader.h"

typedef struct LogLine {
    LogEntry entry; /* the newest, if it stands for several */
    Words brief;    /* with no roll: "You hit the Goblin for 9." */
    int times;
} LogLine;

LogLine log_line_of(const Ruleset *rules, const LogEntry *entry);

/* Whether the later line may take the earlier one's place, as one more of the same. */
bool log_line_repeats(const LogLine *earlier, const LogLine *later);

/* Whether the later line says all that the earlier one does, as a spell's blow does of its cast. */
bool log_line_implies(const LogLine *earlier, const LogLine *later);

/* "17+5 vs AC 13", or tersely "22 vs 13". "" if nothing was rolled. */
Words log_line_roll(const LogLine *line, bool is_terse);

static inline bool event_is_weapon_attack(const Event *event) {
    return event->type == EVENT_ATTACK && event->actor.role == ROLE_HERO &&
           event->spell == SPELL_NONE;
}
