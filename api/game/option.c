#include "api/game/option.h"

#include <stdio.h>

#include "api/input/input.h"
#include "api/json/writer.h"

#define FIELD(member) \
    .offset = offsetof(GameOptions, member), .size = sizeof((GameOptions){0}.member)
#define NAMED_AT(member) .named_at = offsetof(GameOptions, member)

/* Released replays have their keys in this order, so a new row goes last. */
/* clang-format off */
static const GameOption OPTIONS[] = {
    {"rules", OPTION_WHOLE, FIELD(rules), .since_rules = 1,
     .low = 1, .high = RULES_NEWEST, .preset = RULES_DEFAULT,
     .help = "the rules number", .otherwise = "1 with a seed, or else the newest"},
    {"name", OPTION_NAME, FIELD(name), .since_rules = 1,
     .help = "the hero's name, of 1 to 32 characters", .otherwise = "Adventurer"},
    {"class", OPTION_CHOICE, FIELD(hero_class), .since_rules = 1,
     .vocabulary = NAMES_CLASS, .is_required = true, .help = "the hero's class"},
    {"seed", OPTION_SEED, FIELD(seed), NAMED_AT(has_seed), .since_rules = 1,
     .help = "digits that decide the hero and the dungeon", .otherwise = "random"},
    {"dice_seed", OPTION_SEED, FIELD(dice_seed), NAMED_AT(has_dice_seed), .since_rules = 1,
     .help = "digits that decide all rolls in play", .otherwise = "the seed"},
    {"max_turns", OPTION_WHOLE, FIELD(max_turns), .since_rules = 1,
     .low = 1, .high = MAX_TURNS, .preset = MAX_TURNS, .help = "the turn at which the game ends"},
    {"first_floor", OPTION_WHOLE, FIELD(first_floor), .since_rules = 2,
     .low = 1, .high = FLOOR_COUNT, .preset = 1, .help = "the floor to start on"},
    {"last_floor", OPTION_WHOLE, FIELD(last_floor), .since_rules = 2,
     .low = 1, .high = FLOOR_COUNT, .preset = FLOOR_COUNT, .help = "the floor to win on"},
    {"sealed", OPTION_SWITCH, FIELD(sealed), .since_rules = 2, .is_unrecorded = true,
     .help = "the server draws the seeds, and withholds them until the end"},
};
/* clang-format on */

enum { OPTION_COUNT = sizeof OPTIONS / sizeof OPTIONS[0] };

_Static_assert((int)OPTION_COUNT <= MOST_GAME_OPTIONS, "raise MOST_GAME_OPTIONS");

const GameOption *game_option(int index) {
    return index >= 0 && index < OPTION_COUNT ? &OPTIONS[index] : NULL;
}

bool game_option_is_named(const GameOption *option, const GameOptions *options) {
    switch (option->kind) {
    case OPTION_NAME:
        return options->name != NULL;
    case OPTION_SEED:
        return *((const bool *)options + option->named_at);
    default:
        return game_option_get(option, options) != 0;
    }
}

uint64_t game_option_get(const GameOption *option, const GameOptions *options) {
    const void *field = (const char *)options + option->offset;
    switch (option->size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)field;
    case sizeof(uint16_t):
        return *(const uint16_t *)field;
    case sizeof(uint32_t):
        return *(const uint32_t *)field;
    default:
        return *(const uint64_t *)field;
    }
}

static uint64_t most_that_fits(const GameOption *option) {
    return option->kind == OPTION_SWITCH ? 1 : UINT64_MAX >> (64 - 8 * option->size);
}

bool game_option_set(const GameOption *option, GameOptions *options, uint64_t value) {
    if (value > most_that_fits(option)) {
        return false;
    }
    void *field = (char *)options + option->offset;
    switch (option->size) {
    case sizeof(uint8_t):
        *(uint8_t *)field = (uint8_t)value;
        break;
    case sizeof(uint16_t):
        *(uint16_t *)field = (uint16_t)value;
        break;
    case sizeof(uint32_t):
        *(uint32_t *)field = (uint32_t)value;
        break;
    default:
        *(uint64_t *)field = value;
    }
    if (option->kind == OPTION_SEED) {
        *((bool *)options + option->named_at) = true;
    }
    return true;
}

const char *game_option_text(const GameOption *option, const GameOptions *options) {
    if (option->kind == OPTION_CHOICE) {
        return name_of(option->vocabulary, (int)game_option_get(option, options));
    }
    return option->kind == OPTION_NAME ? options->name : NULL;
}

void game_option_write_json(Buffer *out, const GameOption *option, const GameOptions *options) {
    switch (option->kind) {
    case OPTION_WHOLE:
        json_put_integer(out, option->key, (int64_t)game_option_get(option, options));
        break;
    case OPTION_SEED:
        json_put_seed(out, option->key, game_option_get(option, options));
        break;
    case OPTION_SWITCH:
        json_put_bool(out, option->key, game_option_get(option, options) != 0);
        break;
    case OPTION_CHOICE:
    case OPTION_NAME:
        json_put_string(out, option->key, game_option_text(option, options));
        break;
    }
}

void game_option_list_choices(Buffer *out, const GameOption *option) {
    const char *before = "";
    int count = name_count(option->vocabulary);
    for (int value = 0; value < count; value++) {
        const char *name = input_offered_name(option->vocabulary, value);
        if (name != NULL) {
            buffer_format(out, "%s%s", before, name);
            before = value + 2 == count ? " or " : ", ";
        }
    }
}

static void describe_default(Buffer *out, const GameOption *option) {
    if (option->otherwise != NULL) {
        buffer_format(out, " (default: %s)", option->otherwise);
    } else if (option->kind == OPTION_WHOLE) {
        buffer_format(out, ", %u to %u (default: %u)", option->low, option->high, option->preset);
    } else if (option->kind == OPTION_CHOICE && !option->is_required) {
        buffer_format(out, " (default: %s)", name_of(option->vocabulary, (int)option->preset));
    }
}

void game_option_describe(const GameOption *option, char text[OPTION_HELP_SIZE]) {
    Buffer out = {0};
    buffer_add_text(&out, option->help);
    if (option->kind == OPTION_CHOICE) {
        buffer_add_text(&out, ": ");
        game_option_list_choices(&out, option);
    }
    describe_default(&out, option);
    if (option->since_rules > 1) {
        buffer_format(&out, "; from rules %d", option->since_rules);
    }
    snprintf(text, OPTION_HELP_SIZE, "%s", buffer_text(&out));
    buffer_free(&out);
}

void game_options_prefer_newest(GameOptions *options, int newest) {
    if (!options->has_seed && options->rules == 0) {
        options->rules = (uint16_t)newest;
    }
}
