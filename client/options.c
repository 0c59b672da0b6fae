#include "client/options.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum FlagId {
    FLAG_NAME,
    FLAG_CLASS,
    FLAG_SEED,
    FLAG_MAX_TURNS,
    FLAG_RESUME,
    FLAG_WATCH,
    FLAG_REPLAY,
    FLAG_SERVER,
    FLAG_KEY,
    FLAG_ASCII,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} FlagId;

typedef struct Flag {
    const char *name;
    const char *value; /* its name in the help; NULL for a switch */
    const char *help;
} Flag;

static const Flag FLAGS[FLAG_COUNT] = {
    [FLAG_NAME] = {"--name", "NAME", "The new hero's name."},
    [FLAG_CLASS] = {"--class", "CLASS",
                    "fighter, rogue, cleric or wizard. Skips the start screen."},
    [FLAG_SEED] = {"--seed", "N", "Decides the dungeon and the hero's dice."},
    [FLAG_MAX_TURNS] = {"--max-turns", "N", "Ends a new game after this many turns."},
    [FLAG_RESUME] = {"--resume", "ID", "Continue this game."},
    [FLAG_WATCH] = {"--watch", "ID", "Follow a game that someone else is playing."},
    [FLAG_REPLAY] = {"--replay", "FILE", "Play back a replay."},
    [FLAG_SERVER] = {"--server", "URL", "Use this server in place of your own."},
    [FLAG_KEY] = {"--key", "KEY", "The server's key. Also read from TWELVEDEEP_KEY."},
    [FLAG_ASCII] = {"--ascii", NULL, "Draw with ASCII alone. NO_COLOR=1 turns colour off."},
    [FLAG_HELP] = {"--help", NULL, "Print this."},
    [FLAG_VERSION] = {"--version", NULL, "Print the version."},
};

void options_print_help(void) {
    puts("Usage: twelvedeep [FLAG]...\n"
         "Play Twelvedeep, a first-person dungeon crawl. In the game, ? lists the keys.\n");
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        printf("  %s %-*s %s\n", flag->name, 15 - (int)strlen(flag->name),
               flag->value != NULL ? flag->value : "", flag->help);
    }
    puts("\nYour games are kept in $XDG_DATA_HOME/twelvedeep, or ~/.local/share/twelvedeep.");
}

/* Takes one flag, as `--seed 7` or `--seed=7`, and moves past it. */
static bool take_flag(char ***arguments, const char *values[FLAG_COUNT], ApiError *error) {
    const char *argument = *(*arguments)++;
    argument = strcmp(argument, "-h") == 0 ? "--help" : argument;
    size_t length = strcspn(argument, "=");
    for (int i = 0; i < FLAG_COUNT; i++) {
        const Flag *flag = &FLAGS[i];
        if (strlen(flag->name) != length || strncmp(flag->name, argument, length) != 0) {
            continue;
        }
        if (flag->value == NULL) {
            values[i] = "";
            return argument[length] == '\0' ||
                   error_set(error, ERROR_INVALID_VALUE, "%s takes no value.", flag->name);
        }
        values[i] = argument[length] == '=' ? argument + length + 1
                    : **arguments != NULL   ? *(*arguments)++
                                            : "";
        return values[i][0] != '\0' || error_set(error, ERROR_MISSING_FIELD,
                                                 "%s needs a value: %s.", flag->name, flag->value);
    }
    return error_set(error, ERROR_UNKNOWN_FIELD, "There is no flag '%s'. --help lists them.",
                     error_echo(argument).text);
}

static bool read_new_game(GameOptions *game, const char *const values[FLAG_COUNT],
                          ApiError *error) {
    int hero_class = CLASS_NONE;
    uint64_t max_turns = 0;
    game->name = values[FLAG_NAME];
    game->has_seed = values[FLAG_SEED] != NULL;
    bool is_valid =
        (game->name == NULL || game_name_is_valid(game->name) ||
         error_set(error, ERROR_INVALID_VALUE,
                   "--name takes 1 to %d characters of UTF-8, with no control characters.",
                   NAME_MAX_CHARACTERS)) &&
        (values[FLAG_CLASS] == NULL ||
         input_name(values[FLAG_CLASS], "--class", NAMES_CLASS, &hero_class, error)) &&
        (!game->has_seed ||
         input_whole(values[FLAG_SEED], "--seed", 0, UINT64_MAX, &game->seed, error)) &&
        (values[FLAG_MAX_TURNS] == NULL ||
         input_whole(values[FLAG_MAX_TURNS], "--max-turns", 1, MAX_TURNS, &max_turns, error));
    game->hero_class = (HeroClass)hero_class;
    game->max_turns = (uint32_t)max_turns;
    return is_valid;
}

/* --resume, --watch and --replay each say which game to show, as the flags before them do. */
static bool check_one_game(const char *const values[FLAG_COUNT], ApiError *error) {
    for (int later = FLAG_RESUME; later <= FLAG_REPLAY; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            if (values[earlier] != NULL && values[later] != NULL) {
                return error_set(error, ERROR_INVALID_VALUE, "%s and %s do not go together.",
                                 FLAGS[earlier].name, FLAGS[later].name);
            }
        }
    }
    return true;
}

static bool read_id(Options *options, const char *const values[FLAG_COUNT], ApiError *error) {
    FlagId flag = values[FLAG_WATCH] != NULL ? FLAG_WATCH : FLAG_RESUME;
    return values[flag] == NULL || input_game_id(values[flag], options->id, error) ||
           error_set(error, ERROR_INVALID_VALUE, "%s takes a game's id, which is a UUID, not '%s'.",
                     FLAGS[flag].name, error_echo(values[flag]).text);
}

bool options_read(Options *options, char **arguments, ApiError *error) {
    const char *values[FLAG_COUNT] = {[FLAG_KEY] = getenv("TWELVEDEEP_KEY")};
    while (*arguments != NULL) {
        if (!take_flag(&arguments, values, error)) {
            return false;
        }
    }
    *options = (Options){
        .mode = values[FLAG_WATCH] != NULL    ? MODE_WATCH
                : values[FLAG_REPLAY] != NULL ? MODE_REPLAY
                                              : MODE_PLAY,
        .replay = values[FLAG_REPLAY],
        .server = values[FLAG_SERVER],
        .key = values[FLAG_KEY] != NULL && values[FLAG_KEY][0] != '\0' ? values[FLAG_KEY] : NULL,
        .ascii = values[FLAG_ASCII] != NULL,
        .help = values[FLAG_HELP] != NULL,
        .version = values[FLAG_VERSION] != NULL,
    };
    return check_one_game(values, error) && read_new_game(&options->game, values, error) &&
           read_id(options, values, error);
}
