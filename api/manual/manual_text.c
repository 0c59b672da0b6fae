/* The manual as text: a topic at a time, or one thing by its name. */
#include "api/manual/manual.h"

#include <ctype.h>
#include <strings.h>

#include "api/input/spelling.h"
#include "api/manual/chapters.h"

enum {
    OVERVIEW_TOPIC = 0,
    ANY_TOPIC = -1,
    MOST_LIKE_NAMES = 12,
    FEW_LIKE_NAMES = 2,
    SHORTEST_PART = 3
};

static const char OVERVIEW[] =
    "Twelvedeep is a turn-based dungeon crawl on d20 rules. Go down 12 floors and slay the boss of "
    "the last. "
    "Death is final. Stairs lead down only, and nothing respawns.\n"
    "- Each accepted command takes one turn, turning included, and then the monsters act. A "
    "refused one costs nothing. "
    "explore, travel, fight, take, hold and descend play many turns, and stop when you have a "
    "decision to make.\n"
    "- You face north, east, south or west. x grows east and y grows south. You see up to 7 tiles "
    "ahead and to the "
    "sides, and the tiles next to you. A monster farther behind you is not shown.\n"
    "- Melee reaches only the tile ahead, so turn to face a monster first. Nobody moves or strikes "
    "diagonally. "
    "Shots and spells reach monsters in sight; ranges count steps along the grid.\n"
    "- interact opens, takes, buys, drinks or descends: the view says which. A fountain heals "
    "you once. "
    "Walking over gold, keys and rations takes them.\n"
    "- use, equip and drop take a backpack slot or an item's kind. In the view, 0|3|5-9 lists "
    "slots.\n"
    "- Waiting heals nothing. rest short spends a hit die to heal; rest long eats a ration and "
    "restores everything. "
    "Neither works with a hunting monster near.\n"
    "- Experience and gear come from clearing floors, and deeper floors need both. Fight groups in "
    "a corridor. "
    "The way down never needs a key or a secret door.\n";

/* For rules with no topics. Those that have them give the score as one. */
static const char PLAIN_SCORE[] =
    "- The score rises with depth above all, then with experience and gold found, and greatly with "
    "victory.\n";

const char *manual_topic(int index) {
    return chapter_at(index) != NULL ? chapter_at(index)->topic : NULL;
}

static bool has_topic(const Ruleset *rules, int topic) {
    return ruleset_name_count(rules, chapter_at(topic)->vocabulary) > 0;
}

static void write_rows(Buffer *out, const Ruleset *rules, const Chapter *chapter,
                       const char *bullet) {
    for (int i = 0; i < MOST_ROWS; i++) {
        if (chapter_row(chapter, rules, i).kind != NULL) {
            buffer_add_text(out, bullet);
            chapter_write_row(out, chapter, rules, i);
        }
    }
}

static void write_overview(Buffer *out, const Ruleset *rules) {
    buffer_add_text(out, OVERVIEW);
    buffer_add_text(out, ruleset_topic(rules, 0) == NULL ? PLAIN_SCORE : "");
    write_rows(out, rules, chapter_at(OVERVIEW_TOPIC), "- ");
    if (rules != ruleset_find(RULES_DEFAULT)) {
        buffer_add_text(out, "- A game's first line names its rules. One that names none has rules "
                             "1, which lack intents, talents and set pieces: ask for those by "
                             "number.\n");
    }
    for (int i = 1; manual_topic(i) != NULL; i++) {
        if (has_topic(rules, i)) {
            buffer_format(out, "%s%s", i == 1 ? "Other topics: " : ", ", manual_topic(i));
        }
    }
    buffer_add_text(out, ". Or ask for one thing by its name.\n");
}

static void write_note(Buffer *out, const Ruleset *rules, const Chapter *chapter) {
    if (chapter->write_note != NULL) {
        chapter->write_note(out, rules);
    }
}

static bool write_topic(Buffer *out, int number, int topic, ApiError *error) {
    const Ruleset *rules = ruleset_find(number);
    if (!has_topic(rules, topic)) {
        return error_set(error, ERROR_INVALID_VALUE, "Rules %d have no %s. Ask for rules %d.",
                         number, manual_topic(topic), RULES_NEWEST);
    }
    if (topic == OVERVIEW_TOPIC) {
        write_overview(out, rules);
    } else {
        write_note(out, rules, chapter_at(topic));
        write_rows(out, rules, chapter_at(topic), "");
    }
    return true;
}

typedef struct Search {
    const Ruleset *rules;
    Spelling name;
    int topic;
    bool takes_like_names;
    bool reads_descriptions; /* of the other rows, for a word that begins with the name */
} Search;

static bool is_within(const char *part, const char *whole) {
    return strlen(part) >= SHORTEST_PART && strstr(whole, part) != NULL;
}

/* So "Mace +1" is like "mace", "healing" like "potion_of_healing", and "gobiln" like "goblin". */
static bool fits_name(const Search *search, const char *name) {
    Spelling known = spelling_of(name != NULL ? name : "");
    const char *wanted = search->name.letters;
    if (known.letters[0] == '\0' || !search->takes_like_names) {
        return known.letters[0] != '\0' && strcmp(known.letters, wanted) == 0;
    }
    return is_within(wanted, known.letters) || is_within(known.letters, wanted) ||
           spelling_is_close(&known, wanted);
}

static bool mentions(const char *text, const char *start) {
    size_t length = strlen(start);
    for (const char *at = text; length >= SHORTEST_PART && *at != '\0'; at++) {
        if ((at == text || !isalpha(at[-1])) && strncasecmp(at, start, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool fits_row(const Search *search, Row row) {
    bool is_named =
        fits_name(search, row.kind) || fits_name(search, row.title) || fits_name(search, row.alias);
    return search->reads_descriptions ? !is_named && row.description != NULL &&
                                            mentions(row.description, search->name.letters)
                                      : is_named;
}

static void write_match(Buffer *out, const Search *search, const Chapter *chapter, int index) {
    buffer_format(out, "%s ", chapter->noun);
    chapter_write_row(out, chapter, search->rules, index);
    if (!search->takes_like_names) {
        write_note(out, search->rules, chapter);
        if (chapter->write_terms != NULL) {
            chapter->write_terms(out, search->rules, (uint8_t)index);
        }
    }
}

/* Returns how many rows fit, and writes the first of them unless `out` is NULL. */
static int find_rows(Buffer *out, const Search *search) {
    int count = 0;
    for (int topic = 0; chapter_at(topic) != NULL; topic++) {
        for (int i = 0; i < MOST_ROWS && (search->topic == ANY_TOPIC || search->topic == topic);
             i++) {
            Row row = chapter_row(chapter_at(topic), search->rules, i);
            if (row.kind != NULL && fits_row(search, row) && count++ < MOST_LIKE_NAMES &&
                out != NULL) {
                write_match(out, search, chapter_at(topic), i);
            }
        }
    }
    return count;
}

/* ANY_TOPIC if it names none. */
static int find_topic(const char *name) {
    Search search = {.name = spelling_of(name)};
    for (int topic = 0; manual_topic(topic) != NULL; topic++) {
        if (fits_name(&search, manual_topic(topic))) {
            return topic;
        }
    }
    return strcmp(search.name.letters, "commands") == 0 ? find_topic("actions") : ANY_TOPIC;
}

static bool refuse_topic(const char *topic, ApiError *error) {
    Buffer list = {0};
    for (int i = 0; manual_topic(i) != NULL; i++) {
        buffer_format(&list, "%s%s", i > 0 ? ", " : "", manual_topic(i));
    }
    error_set(error, ERROR_INVALID_VALUE, "'topic' cannot be '%s'. It takes one of: %s.",
              error_echo(topic).text, buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool manual_write_text(Buffer *out, int rules, const char *topic, ApiError *error) {
    int index = topic != NULL ? find_topic(topic) : OVERVIEW_TOPIC;
    if (index != ANY_TOPIC) {
        return write_topic(out, rules, index, error);
    }
    Search search = {.rules = ruleset_find(rules), .name = spelling_of(topic), .topic = ANY_TOPIC};
    return find_rows(out, &search) > 0 || refuse_topic(topic, error);
}

static void write_matches(Buffer *out, const Search *search, const char *heading) {
    int count = find_rows(NULL, search);
    buffer_add_text(out, count > 0 ? heading : "");
    find_rows(out, search);
    if (count > MOST_LIKE_NAMES) {
        buffer_format(out, "And %d more. Give more of the name.\n", count - MOST_LIKE_NAMES);
    }
}

static bool write_like_names(Buffer *out, Search names, const char *name, ApiError *error) {
    names.takes_like_names = true;
    Search words = names;
    words.reads_descriptions = true;
    int count = find_rows(NULL, &names);
    if (count + find_rows(NULL, &words) == 0) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "Nothing in these rules is named '%s', or like it. Leave 'name' out for "
                         "the overview and its topics.",
                         error_echo(name).text);
    }
    buffer_format(out, "Nothing is named '%s'. ", error_echo(name).text);
    write_matches(out, &names, "Like it:\n");
    if (count <= FEW_LIKE_NAMES) {
        write_matches(out, &words, "These speak of it:\n");
    }
    return true;
}

bool manual_write_entry(Buffer *out, int rules, const char *name, const char *topic,
                        ApiError *error) {
    Search search = {.rules = ruleset_find(rules),
                     .name = spelling_of(name),
                     .topic = topic != NULL ? find_topic(topic) : ANY_TOPIC};
    if (find_rows(NULL, &search) == 0) {
        search.topic = ANY_TOPIC;
    }
    bool is_row = find_rows(out, &search) > 0;
    if (find_topic(name) != ANY_TOPIC) {
        return write_topic(out, rules, find_topic(name), error);
    }
    return is_row || write_like_names(out, search, name, error);
}
