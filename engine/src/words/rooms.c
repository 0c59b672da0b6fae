#include "words/rooms.h"

#include "content/event_types.h"
#include "words/nouns.h"

void rooms_describe_floor(Phrase *phrase) {
    const Ruleset *rules = phrase->rules;
    int floor = least(greatest(phrase->event->amount, 1), FLOOR_COUNT);
    const FloorPlan *plan = &rules->floors[floor];
    phrase_say(phrase,
               floor == 1 ? "You stand on floor {amount}." : "You descend to floor {amount}.");
    if (plan->theme != plan[-1].theme) {
        phrase_say(phrase, " ");
        phrase_say(phrase, rules->themes[plan->theme].term.title);
        phrase_say(phrase, ". ");
        phrase_say(phrase, rules->themes[plan->theme].term.description);
    }
    if (plan->boss != MONSTER_NONE) {
        phrase_say(phrase, " No stairs lead on from here. The ");
        phrase_say(phrase, noun_monster(rules, plan->boss));
        phrase_say(phrase, " is waiting.");
    }
}

static const char *noun_for(RoomShape shape, int traits) {
    static const char *const nouns[ROOM_SHAPE_COUNT] = {[ROOM_PLAIN] = "chamber",
                                                        [ROOM_ROUND] = "rotunda",
                                                        [ROOM_CROSS] = "cross-shaped chapel",
                                                        [ROOM_PILLARED] = "pillared hall",
                                                        [ROOM_CAVE] = "cave"};
    if ((traits & (ROOM_IS_SHOP | ROOM_IS_VAULT)) != 0) {
        return (traits & ROOM_IS_SHOP) != 0 ? "shop" : "vault";
    }
    return nouns[shape % ROOM_SHAPE_COUNT];
}

static void describe_walls(Phrase *phrase, const ThemeRule *theme, int traits) {
    const uint8_t *details = phrase->event->details;
    Text *text = &phrase->text;
    /* The two counts share no factor, so every pairing occurs. */
    const char *adjective = theme->adjectives[details[ROOM_MOOD] % THEME_ADJECTIVES];
    text_add(text, "You enter ");
    if ((traits & (ROOM_IS_SMALL | ROOM_IS_LARGE)) != 0) {
        text_add(text, (traits & ROOM_IS_SMALL) != 0 ? "a small, " : "a great, ");
        text_add(text, adjective);
    } else {
        noun_add_indefinite(text, adjective);
    }
    text_add(text, " ");
    text_add(text, noun_for(details[ROOM_SHAPE], traits));
    text_add(text, ". ");
    text_add(text, (traits & ROOM_IS_SHOP) != 0
                       ? "Priced wares lie about, and a stone idol waits for coins."
                       : theme->moods[details[ROOM_MOOD] % THEME_MOODS]);
}

void rooms_describe_room(Phrase *phrase) {
    const Event *event = phrase->event;
    int traits = event->details[ROOM_TRAITS];
    if ((traits & ROOM_IS_HALL) != 0 ||
        ruleset_theme(phrase->rules, event->details[ROOM_THEME]) == NULL) {
        phrase_say(
            phrase,
            "You enter the last hall. Black pillars rise out of sight, and the cold has a will.");
    } else {
        describe_walls(phrase, &phrase->rules->themes[event->details[ROOM_THEME]], traits);
    }
    if (event->amount > 0) {
        phrase_say(phrase, event->amount == 1   ? " A chest sits here."
                           : event->amount == 2 ? " Two chests sit here."
                                                : " Several chests sit here.");
    }
    if ((traits & ROOM_HAS_FOUNTAIN) != 0) {
        phrase_say(phrase, " A fountain murmurs.");
    }
    if ((traits & ROOM_HAS_STAIRS) != 0) {
        phrase_say(phrase, " Stairs lead down.");
    }
}
