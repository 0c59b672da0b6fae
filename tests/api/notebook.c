#include "tests/api/notebook.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "tests/api/expect.h"

enum { LINE_SIZE = 8192 };

static bool starts(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Ends `text` at the first `mark`, and gives what followed that, or NULL. */
static char *split(char *text, const char *mark) {
    char *at = strstr(text, mark);
    if (at == NULL) {
        return NULL;
    }
    *at = '\0';
    return at + strlen(mark);
}

const Jotting *notebook_find(const Notebook *book, const char *key) {
    for (int i = 0; i < book->count; i++) {
        if (strcmp(book->notes[i].key, key) == 0) {
            return &book->notes[i];
        }
    }
    return NULL;
}

static void forget(Notebook *book, const char *key) {
    const Jotting *note = notebook_find(book, key);
    if (note != NULL) {
        book->notes[note - book->notes] = book->notes[--book->count];
    }
}

static void clear_shelf(Notebook *book, Shelf shelf) {
    for (int i = book->count - 1; i >= 0; i--) {
        if (book->notes[i].shelf == shelf) {
            book->notes[i] = book->notes[--book->count];
        }
    }
}

static Jotting *jot(Notebook *book, Shelf shelf, const char *key, const char *value) {
    forget(book, key);
    EXPECT(book->count < MOST_NOTES && strlen(value) < NOTE_VALUE_SIZE, "no room for %s", key);
    Jotting *note = &book->notes[book->count++];
    *note = (Jotting){.shelf = shelf};
    *stpncpy(note->key, key, NOTE_KEY_SIZE - 1) = '\0';
    *stpncpy(note->value, value, NOTE_VALUE_SIZE - 1) = '\0';
    return note;
}

/* "Conditions (turns left): blessed 29, sated 3." */
static void count_down(Notebook *book, long turns) {
    const Jotting *note = notebook_find(book, "Conditions");
    Buffer line = {0};
    for (const char *at = note != NULL ? note->value : ""; *at != '\0';) {
        char *end = NULL;
        if (isdigit(*at)) {
            buffer_format(&line, "%ld", strtol(at, &end, 10) - turns);
            at = end;
        } else {
            buffer_add_char(&line, *at++);
        }
    }
    if (note != NULL) {
        jot(book, SHELF_GAME, "Conditions", buffer_text(&line));
    }
    buffer_free(&line);
}

/* "Turn 3, floor 1 of 12, HP 5/9, at 3,4 facing east." */
static void read_numbers(Notebook *book, char *line) {
    for (char *rest = NULL; line != NULL; line = rest) {
        rest = split(line, ", ");
        char *number = line + strcspn(line, "0123456789");
        number[-1] = '\0';
        line[0] = (char)tolower(line[0]);
        number[strcspn(number, strcmp(line, "at") == 0 ? "." : " .")] = '\0';
        const Jotting *old = notebook_find(book, line);
        if (strcmp(line, "floor") == 0 && old != NULL && strcmp(old->value, number) != 0) {
            clear_shelf(book, SHELF_FLOOR);
        }
        if (strcmp(line, "turn") == 0 && old != NULL) {
            count_down(book, strtol(number, NULL, 10) - strtol(old->value, NULL, 10));
        }
        jot(book, SHELF_GAME, line, number);
    }
}

/* "0|3|5-9 Potion of Healing, 4 empty." */
static void read_backpack(Notebook *book, char *list) {
    list[strlen(list) - 1] = '\0';
    for (char *rest = NULL; list != NULL && isdigit(*list); list = rest) {
        rest = split(list, ", ");
        const char *name = split(list, " ");
        for (char *at = list; *at != '\0'; at += *at == '|') {
            long slot = strtol(at, &at, 10);
            for (long last = *at == '-' ? strtol(at + 1, &at, 10) : slot; slot <= last; slot++) {
                char key[NOTE_KEY_SIZE];
                snprintf(key, sizeof key, "slot %ld", slot);
                jot(book, SHELF_GAME, key, name);
                if (strcmp(name, "empty") == 0) {
                    forget(book, key);
                }
            }
        }
    }
}

/* "Mace [to hit 2->3]: 2 ahead, at 3,4". The hero moves and changes, so of the distance nothing is
 * kept, and of the comparison only that there was one. */
static void read_thing(Notebook *book, const char *noun, char *line) {
    char key[NOTE_KEY_SIZE];
    char *place = strrchr(line, ':');
    snprintf(key, sizeof key, "%s at %s", noun, strrchr(place, ' ') + 1);
    *place = '\0';
    char *comparison = strchr(line, '[');
    if (comparison != NULL) {
        comparison[1] = '\0';
    }
    jot(book, SHELF_FLOOR, key, line)->may_linger = starts(line, "trap (");
}

static void read_offer(Notebook *book, char *names) {
    for (char *rest = NULL; names != NULL; names = rest) {
        rest = split(names, "|");
        names[strcspn(names, ".")] = '\0';
        jot(book, SHELF_REPLY, names, "on offer");
    }
}

static void read_entry(Notebook *book, const char *heading, char *line) {
    static const char *const nouns[][2] = {
        {"Items", "item"}, {"For sale", "ware"}, {"Places", "place"}, {"Set piece", "set piece"}};
    for (size_t i = 0; i < COUNT(nouns); i++) {
        if (starts(heading, nouns[i][0])) {
            read_thing(book, nouns[i][1], line);
            return;
        }
    }
    if (starts(line, "equip ")) {
        char key[NOTE_KEY_SIZE];
        snprintf(key, sizeof key, "slot %ld", strtol(line + strlen("equip "), NULL, 10));
        Jotting held = *notebook_find(book, key);
        jot(book, SHELF_GAME, held.value, "compared")->may_linger = true;
    } else if (starts(line, "learn ")) {
        char *description = split(line, ": ");
        split(description, " In three turns: "); /* advice, for the gear in hand */
        jot(book, SHELF_GAME, line, description)->may_linger = true;
        read_offer(book, line + strlen("learn "));
    } else if (starts(heading, "Monsters") || starts(heading, "Intents")) {
        jot(book, SHELF_REPLY, line, line);
    }
}

static void read_gone(Notebook *book, char *list) {
    list[strlen(list) - 1] = '\0';
    for (char *rest = NULL; list != NULL; list = rest) {
        rest = split(list, "; ");
        forget(book, list);
    }
}

/* "Ration (price 40) at 25,1, Mace (price 9) at 3,4." */
static void read_prices(Notebook *book, char *list) {
    list[strlen(list) - 1] = '\0';
    for (char *rest = NULL; list != NULL; list = rest) {
        char key[NOTE_KEY_SIZE];
        rest = split(list, ", ");
        snprintf(key, sizeof key, "ware at%s", strrchr(list, ' '));
        split(list, " at ");
        jot(book, SHELF_FLOOR, key, list)->is_bare = true;
    }
}

/* After "You take a Key." or "You take 9 gold.", none is thought to be left. */
static void read_takings(Notebook *book, const char *at) {
    while ((at = strstr(at, "You take ")) != NULL) {
        at += strlen("You take ");
        at += starts(at, "a ") || starts(at, "an ") || isdigit(*at) ? strcspn(at, " ") + 1 : 0;
        size_t length = strcspn(at, ".");
        for (int i = book->count - 1; i >= 0; i--) {
            const char *name = book->notes[i].value;
            if (starts(book->notes[i].key, "item at ") && strncasecmp(name, at, length) == 0 &&
                (name[length] == '\0' || starts(name + length, " [") ||
                 (starts(name + length, " (") && isdigit(name[length + 2])))) {
                book->notes[i] = book->notes[--book->count];
            }
        }
    }
}

/* Keyed by its first word. */
static void read_statement(Notebook *book, Shelf shelf, const char *line) {
    char key[NOTE_KEY_SIZE];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(line, " :"), line);
    jot(book, shelf, key, line);
    if (strstr(line, ": none.") != NULL) {
        forget(book, key);
    }
}

/* "Attack +3 for 1d6. Uses: hide 1/1. Slots: L1 2/2." */
static void read_sentences(Notebook *book, char *line) {
    for (char *end = NULL; (end = strstr(line, ". ")) != NULL; line = end + 2) {
        end[1] = '\0';
        read_statement(book, SHELF_GAME, line);
    }
    read_statement(book, SHELF_GAME, line);
}

static void read_stairs(Notebook *book, char *line) {
    split(line, ";");
    line[strcspn(line, ".")] = '\0';
    jot(book, SHELF_FLOOR, "stairs", strrchr(line, ' '));
}

static bool is_passed_over(const char *line) {
    static const char *const openings[] = {
        "Commands (", "Next: ",  "Spells not castable", "fight, take", "The game has ended",
        "About ",     "Stopped", "Refused (",           "Map (",       "interact would close"};
    for (size_t i = 0; i < COUNT(openings); i++) {
        if (starts(line, openings[i])) {
            return true;
        }
    }
    return line[0] == ' ' || isdigit(line[0]) || !isascii(line[0]); /* the map, and its key */
}

static void read_line(Notebook *book, char *line) {
    if (starts(line, "Game ")) {
        read_numbers(book, split(line, ", "));
    } else if (starts(line, "Turn ")) {
        read_numbers(book, line);
    } else if (starts(line, "Now: ") || strstr(line, ": HP ") != NULL) {
        read_numbers(book, split(line, ": "));
        if (strstr(line, ", level ") != NULL) {
            read_numbers(book, split(line, ", "));
        }
    } else if (starts(line, "You are at ")) {
        split(line, ".");
        read_numbers(book, line + strlen("You are "));
    } else if (starts(line, "Backpack")) {
        jot(book, SHELF_GAME, "backpack", starts(line, "Backpack (full)") ? "full" : "has room");
        read_backpack(book, split(line, ": "));
    } else if (starts(line, "Gone: ")) {
        read_gone(book, split(line, ": "));
    } else if (starts(line, "For sale: ")) {
        read_prices(book, split(line, ": "));
    } else if (starts(line, "On offer: ")) {
        read_offer(book, split(line, "learn "));
    } else if (starts(line, "Stairs") || starts(line, "This is the last floor")) {
        read_stairs(book, line);
    } else if (starts(line, "interact would") || strstr(line, "To brace") != NULL ||
               starts(line, "You are not on") || starts(line, "Areas: ")) {
        read_statement(book, SHELF_REPLY, line);
    } else {
        read_sentences(book, line);
    }
}

/* The brief view tells what happened in the paragraph under its first line. */
static bool is_paragraph(const char *line) {
    static const char *const openings[] = {
        "Now: ",     "Attack +",     "Attack -",   "Uses: ",
        "Slots: ",   "Spell ranges", "Conditions", "Equipped: ",
        "Backpack",  "Gone: ",       "On offer",   "Talents",
        "Stairs",    "interact",     "Ended (",    "This is the last floor",
        "For sale: "};
    for (size_t i = 0; i < COUNT(openings); i++) {
        if (starts(line, openings[i])) {
            return false;
        }
    }
    return strstr(line, ": HP ") == NULL;
}

void notebook_read(Notebook *book, const char *text) {
    char heading[NOTE_KEY_SIZE] = "";
    clear_shelf(book, SHELF_REPLY);
    for (int number = 0; *text != '\0'; number++) {
        char line[LINE_SIZE];
        size_t length = strcspn(text, "\n");
        *stpncpy(line, text, length) = '\0';
        text += length + 1;
        if (line[length - 1] == ':') {
            *stpncpy(heading, line, sizeof heading - 1) = '\0';
        } else if (starts(line, "- ")) {
            read_entry(book, heading, line + 2);
        } else if (!is_passed_over(line) && (number != 1 || !is_paragraph(line))) {
            heading[0] = '\0';
            read_line(book, line);
        } else if (number == 1) {
            read_takings(book, line);
        }
    }
}
