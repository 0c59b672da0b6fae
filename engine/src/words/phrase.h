/* Fills in the wording of an event. */
#pragma once

#include <twelvedeep/event.h>

#include "base/text.h"
#include "content/content.h"

typedef struct Phrase {
    Text text;
    const Ruleset *rules;
    const Event *event;
} Phrase;

/* Appends `wording` with each {field} replaced; phrase.c lists the fields. A field that begins a
 * sentence is capitalised, and one that is empty takes the space before it away. */
void phrase_say(Phrase *phrase, const char *wording);
