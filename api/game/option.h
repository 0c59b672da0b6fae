/* The options of a game, as one table. Requests, replays, MCP, flags and the stores follow it.
 *
 * In a GameOptions, an option that nobody has named is zero. setup.h fills in the defaults. */
#pragma once

#include <stddef.h>

#include <twelvedeep/game.h>
#include <twelvedeep/names.h>
#include <twelvedeep/ruleset.h>

#include "api/base/buffer.h"

enum { MOST_GAME_OPTIONS = 16, OPTION_HELP_SIZE = 160 };

typedef enum OptionKind {
    OPTION_WHOLE,  /* from `low`, which is at least 1, to `high` */
    OPTION_SEED,   /* 64 bits, with a bool at `named_at` */
    OPTION_SWITCH, /* off unless it is named */
    OPTION_CHOICE, /* one of `vocabulary`, whose value 0 is not on offer */
    OPTION_NAME,   /* the hero's */
} OptionKind;

typedef struct GameOption {
    const char *key; /* in JSON and in the stores; with "-" for "_", the flag */
    OptionKind kind;
    size_t offset, size; /* of its field in GameOptions */
    size_t named_at;
    uint32_t low, high;
    Vocabulary vocabulary;
    bool is_required;
    bool is_unrecorded;    /* it changes no outcome, so a replay leaves it out */
    uint32_t preset;       /* what it is if left out, unless it is a seed or the name */
    int since_rules;       /* older rules refuse it, and their replays lack it */
    const char *help;      /* a phrase */
    const char *otherwise; /* the default in words, where `preset` does not say it */
} GameOption;

/* In the order of a replay's keys, from index 0. NULL past the last. */
const GameOption *game_option(int index);

bool game_option_is_named(const GameOption *option, const GameOptions *options);

/* For every kind but OPTION_NAME. The setter returns false, and changes nothing, if the field is
 * too small for the value. It knows no other bounds. */
uint64_t game_option_get(const GameOption *option, const GameOptions *options);
bool game_option_set(const GameOption *option, GameOptions *options, uint64_t value);

/* The value in words, for OPTION_CHOICE and OPTION_NAME. NULL for the other kinds. */
const char *game_option_text(const GameOption *option, const GameOptions *options);

/* Writes one option as a member of an object. */
void game_option_write_json(Buffer *out, const GameOption *option, const GameOptions *options);

/* For OPTION_CHOICE: "fighter, rogue, cleric or wizard". */
void game_option_list_choices(Buffer *out, const GameOption *option);

/* What the option does, what it takes, and its default. */
void game_option_describe(const GameOption *option, char text[OPTION_HELP_SIZE]);

/* For a game that a person or a model asks for: with no seed and no rules, names `newest`,
 * which is the server's. */
void game_options_prefer_newest(GameOptions *options, int newest);
