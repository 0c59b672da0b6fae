/* An entry of the log as JSON, in both directions. */
#pragma once

#include <twelvedeep/event.h>

#include "api/json.h"

/* The event has the entry's facts, but not its choices of wording: show `text`. */
typedef struct LogEntry {
    Event event;
    char text[EVENT_TEXT_SIZE];
} LogEntry;

/* Writes each entry with a comma after it: see json_end_list(). */
void entry_write_json(Buffer *out, const Ruleset *rules, const Event *events, size_t count);

void entry_read_json(const Json *object, LogEntry *entry);
