#include "server/store/card.h"

#include <assert.h>
#include <stdio.h>

enum { SERIAL, ID, OWNER, STATUS, TURN, LEVEL, FLOOR, SCORE };
enum { ORIGIN = SCORE + 1, SCORECARD, DEADLINE, IS_FROZEN, CAUSE, NOTE_BYTES, FIRST_OPTION };

_Static_assert(FIRST_OPTION + MOST_GAME_OPTIONS == MOST_CARD_COLUMNS, "a card's columns fit");

int card_write(const GameCard *card, CardColumn columns[MOST_CARD_COLUMNS]) {
    const Standing *standing = &card->standing;
    columns[SERIAL] = (CardColumn){"serial", .value.integer = card->serial};
    columns[ID] = (CardColumn){"id", .value.text = card->id};
    columns[OWNER] = (CardColumn){"owner", .value.text = card->owner};
    columns[STATUS] = (CardColumn){"status", .value.text = name_of(NAMES_STATUS, standing->status)};
    columns[TURN] = (CardColumn){"turn", .value.integer = standing->turn};
    columns[LEVEL] = (CardColumn){"level", .value.integer = standing->level};
    columns[FLOOR] = (CardColumn){"floor", .value.integer = standing->floor};
    columns[SCORE] = (CardColumn){"score", .value.integer = standing->score};
    const char *origin = ORIGIN_NAMES[card->origin];
    columns[ORIGIN] = (CardColumn){"origin", .value.text = origin != NULL ? origin : ""};
    columns[SCORECARD] = (CardColumn){"scorecard", .value.text = card->scorecard};
    columns[DEADLINE] = (CardColumn){"deadline", .value.integer = card->deadline};
    columns[IS_FROZEN] = (CardColumn){"is_frozen", .value.integer = card->is_frozen};
    columns[CAUSE] = (CardColumn){"cause", .value.text = card->cause};
    columns[NOTE_BYTES] = (CardColumn){"note_bytes", .value.integer = card->note_bytes};
    int count = FIRST_OPTION;
    for (const GameOption *option; (option = game_option(count - FIRST_OPTION)) != NULL; count++) {
        columns[count] =
            setup_column_is_text(option)
                ? (CardColumn){option->key, .value.text = setup_get_text(&card->setup, option)}
                : (CardColumn){option->key,
                               .value.integer = setup_get_integer(&card->setup, option)};
    }
    return count;
}

static bool read_setup(const Row *row, int first, Setup *setup) {
    bool is_sound = true;
    const GameOption *option;
    for (int i = 0; is_sound && (option = game_option(i)) != NULL; i++) {
        is_sound = setup_column_is_text(option)
                       ? setup_set_text(setup, option, row_text(row, first + i))
                       : setup_set_integer(setup, option, row_integer(row, first + i));
    }
    return is_sound;
}

bool card_read(const Row *row, int first, GameCard *card) {
    int status = name_find(NAMES_STATUS, row_text(row, first + STATUS));
    *card = (GameCard){.serial = row_integer(row, first + SERIAL),
                       .standing = {.turn = (uint32_t)row_integer(row, first + TURN),
                                    .score = (int32_t)row_integer(row, first + SCORE),
                                    .status = (Status)status,
                                    .level = (uint8_t)row_integer(row, first + LEVEL),
                                    .floor = (uint8_t)row_integer(row, first + FLOOR)},
                       .note_bytes = (uint32_t)row_integer(row, first + NOTE_BYTES),
                       .origin = origin_find(row_text(row, first + ORIGIN)),
                       .deadline = row_integer(row, first + DEADLINE),
                       .is_frozen = row_integer(row, first + IS_FROZEN) != 0};
    return status >= 0 && row_copy_text(row, first + ID, card->id, GAME_ID_SIZE) &&
           strlen(card->id) == GAME_ID_SIZE - 1 &&
           row_copy_text(row, first + OWNER, card->owner, OWNER_SIZE) &&
           row_copy_text(row, first + SCORECARD, card->scorecard, GAME_ID_SIZE) &&
           row_copy_text(row, first + CAUSE, card->cause, CAUSE_SIZE) &&
           read_setup(row, first + FIRST_OPTION, &card->setup);
}

static void add_part(CardStatement *statement, const char *part, size_t length) {
    size_t used = strlen(statement->text);
    assert(used + length < sizeof statement->text);
    snprintf(statement->text + used, sizeof statement->text - used, "%.*s", (int)length, part);
}

static bool is_list(const char *place, const char *list) {
    return strncmp(place, list, strlen(list)) == 0;
}

/* Names are quoted, so that an option may share its key with a word of SQL. */
static void add_list(CardStatement *statement, const char *place) {
    const GameOption *option;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        const char *comma = i > 0 ? ", " : "";
        char item[96];
        if (is_list(place, "{option marks}")) {
            snprintf(item, sizeof item, "%s?", comma);
        } else if (is_list(place, "{option types}")) {
            snprintf(item, sizeof item, "%s\"%s\" %s", comma, option->key,
                     setup_column_is_text(option) ? "text" : "bigint");
        } else {
            assert(is_list(place, "{option names}"));
            snprintf(item, sizeof item, "%s\"%s\"", comma, option->key);
        }
        add_part(statement, item, strlen(item));
    }
}

const char *card_statement(CardStatement *statement) {
    if (statement->text[0] == '\0') {
        const char *rest = statement->pattern;
        for (const char *place; (place = strchr(rest, '{')) != NULL;
             rest = strchr(place, '}') + 1) {
            add_part(statement, rest, (size_t)(place - rest));
            add_list(statement, place);
        }
        add_part(statement, rest, strlen(rest));
    }
    return statement->text;
}
