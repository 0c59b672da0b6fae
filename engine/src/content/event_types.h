/* What holds for every event of a type. */
#pragma once

#include <twelvedeep/event.h>

#include "content/content.h"

typedef struct EventTypeRule {
    const char *summary;
    const char *wording; /* a template for words/phrase.h, unless words/describe.c has a function */
    Tone tone;
    bool placed;  /* `at` is a fact */
    bool counted; /* `amount` is a fact even at 0 */
} EventTypeRule;

const EventTypeRule *event_type_rule(EventType type);

Tone event_tone(const Ruleset *rules, const Event *event);

/* The `details` of a blow on the hero. */
enum { BLOW_IS_WARDED };

/* The `details` of EVENT_ROOM, and the bits of its traits. */
enum { ROOM_THEME, ROOM_SHAPE, ROOM_MOOD, ROOM_TRAITS };
enum {
    ROOM_IS_SMALL = 1,
    ROOM_IS_LARGE = 2,
    ROOM_IS_SHOP = 4,
    ROOM_IS_VAULT = 8,
    ROOM_IS_HALL = 16,
    ROOM_HAS_FOUNTAIN = 32,
    ROOM_HAS_STAIRS = 64,
};
