/* The body of POST /games: a game's options, and perhaps a replay. */
#include "api/request/request.h"

#include <stdlib.h>

#include <twelvedeep/ruleset.h>

#include "api/game/option_json.h"
#include "api/json/writer.h"

enum { CHECKSUM_DIGITS = 16 };

/* Comes before all else, since a later format may have fields that this one lacks. */
static bool check_format(const Json *object, ApiError *error) {
    uint32_t format = REPLAY_FORMAT;
    return input_json_whole(json_member(object, "format"), "format", 0, INT32_MAX, &format,
                            error) &&
           (format == REPLAY_FORMAT ||
            error_set(error, ERROR_INVALID_REPLAY,
                      "The replay has format %u, and this version reads format %d. Use a version "
                      "that reads it.",
                      format, REPLAY_FORMAT));
}

static bool check_keys(const Json *object, ApiError *error) {
    static const char *const others[] = {"persist", "format",   "actions",
                                         "reseeds", "checksum", NULL};
    const char *keys[MOST_GAME_OPTIONS + sizeof others / sizeof others[0]];
    memcpy(keys + game_options_keys(keys), others, sizeof others);
    return input_object(object, "A new game", keys, error);
}

/* Rules that this version lacks are a fault of the replay, if there is one. */
static bool check_rules(const Json *object, bool is_import, ApiError *error) {
    uint32_t rules = RULES_DEFAULT;
    return input_json_whole(json_member(object, "rules"), "rules", 0, INT32_MAX, &rules, error) &&
           (ruleset_find((int)rules) != NULL ||
            error_set(error, is_import ? ERROR_INVALID_REPLAY : ERROR_INVALID_VALUE,
                      "'rules' cannot be %u: the newest that this version plays is %d.", rules,
                      RULES_NEWEST));
}

static bool read_setup(const Json *object, uint64_t fresh_seed, CreateRequest *request,
                       ApiError *error) {
    GameOptions options;
    return game_options_read_json(object, &options, error) &&
           (!request->is_import || !options.sealed ||
            error_set(error, ERROR_INVALID_VALUE,
                      "A sealed game starts afresh. Leave out 'actions', 'reseeds' and "
                      "'checksum', or else 'sealed'.")) &&
           (!request->is_import ||
            input_require(object, "seed", "the seed that the replay was played on", error)) &&
           setup_from_options(&request->replay.setup, &options, fresh_seed, error);
}

static bool read_checksum(const Json *object, Replay *replay, ApiError *error) {
    const char *text = NULL;
    if (!input_json_string(json_member(object, "checksum"), "checksum", &text, error)) {
        return false;
    }
    if (text == NULL) {
        return true;
    }
    char digits[WORD_SIZE];
    input_fold(text, digits);
    if (strlen(digits) != CHECKSUM_DIGITS ||
        strspn(digits, "0123456789abcdef") != CHECKSUM_DIGITS) {
        return error_set(error, ERROR_INVALID_REPLAY,
                         "'checksum' takes 16 hexadecimal digits, not '%s'. It may be left out.",
                         error_echo(text).text);
    }
    replay->has_checksum = true;
    replay->checksum = strtoull(digits, NULL, 16);
    return true;
}

static bool check_array(const Json *object, const char *key, ApiError *error) {
    const Json *value = json_member(object, key);
    return value == NULL || json_type(value) == JSON_ARRAY ||
           error_set(error, ERROR_INVALID_VALUE, "'%s' takes an array.", key);
}

/* Walks the reseeds in step with the actions. */
typedef struct Reseeds {
    const Json *next; /* NULL once all have been added */
    size_t index;
    uint32_t turn; /* of `next`, and so is the seed */
    uint64_t dice_seed;
} Reseeds;

static bool load_reseed(Reseeds *reseeds, uint32_t earliest, ApiError *error) {
    static const char *const keys[] = {"turn", "dice_seed", NULL};
    const Json *object = reseeds->next;
    if (object == NULL) {
        return true;
    }
    bool valid =
        input_object(object, "A reseed", keys, error) &&
        input_require(object, "turn", "the turn at which the dice restart", error) &&
        input_require(object, "dice_seed", "a seed", error) &&
        input_json_whole(json_member(object, "turn"), "turn", 0, MAX_TURNS, &reseeds->turn,
                         error) &&
        input_json_seed(json_member(object, "dice_seed"), "dice_seed", &reseeds->dice_seed,
                        error) &&
        (reseeds->turn >= earliest ||
         error_set(error, ERROR_INVALID_REPLAY, "List reseeds by rising turn, one at each."));
    return valid || error_locate(error, "reseeds[%zu]", reseeds->index);
}

static bool add_due_reseed(Reseeds *reseeds, History *history, ApiError *error) {
    if (reseeds->next == NULL || reseeds->turn != history->turns) {
        return true;
    }
    if (!history_add_reseed(history, reseeds->dice_seed)) {
        return error_set_out_of_memory(error);
    }
    reseeds->next = json_next(reseeds->next);
    reseeds->index++;
    return load_reseed(reseeds, history->turns + 1, error);
}

static bool add_action(const Json *value, History *history, ApiError *error) {
    Command command;
    if (!command_read_json(value, NULL, &command, error)) {
        return error_locate(error, "actions[%u]", history->turns);
    }
    if (command.is_journey || command.item != ITEM_NONE || action_code(command.action) < 0) {
        return error_set(error, ERROR_INVALID_REPLAY,
                         "actions[%u] is not a plain action. A replay holds one for each turn, "
                         "such as the steps that 'explore' took, and names an item by its slot.",
                         history->turns);
    }
    return history_add(history, command.action) || error_set_out_of_memory(error);
}

static bool read_history(const Json *object, History *history, ApiError *error) {
    Reseeds reseeds = {.next = json_first(json_member(object, "reseeds"))};
    if (!check_array(object, "actions", error) || !check_array(object, "reseeds", error) ||
        !load_reseed(&reseeds, 0, error) || !add_due_reseed(&reseeds, history, error)) {
        return false;
    }
    for (const Json *value = json_first(json_member(object, "actions")); value != NULL;
         value = json_next(value)) {
        if (!add_action(value, history, error) || !add_due_reseed(&reseeds, history, error)) {
            return false;
        }
    }
    return reseeds.next == NULL ||
           error_set(error, ERROR_INVALID_REPLAY,
                     "reseeds[%zu] is at turn %u, but the actions end at turn %u. Leave it out.",
                     reseeds.index, reseeds.turn, history->turns);
}

static bool read_create_json(const Json *value, uint64_t fresh_seed, CreateRequest *request,
                             ApiError *error) {
    *request = (CreateRequest){.is_import = json_member(value, "actions") != NULL ||
                                            json_member(value, "reseeds") != NULL ||
                                            json_member(value, "checksum") != NULL,
                               .persist = true};
    bool valid =
        check_format(value, error) && check_rules(value, request->is_import, error) &&
        check_keys(value, error) && read_setup(value, fresh_seed, request, error) &&
        input_json_bool(json_member(value, "persist"), "persist", &request->persist, error) &&
        read_checksum(value, &request->replay, error) &&
        read_history(value, &request->replay.history, error);
    if (!valid) {
        history_free(&request->replay.history);
    }
    return valid;
}

bool request_read_create(const char *body, size_t length, uint64_t fresh_seed,
                         CreateRequest *request, ApiError *error) {
    JsonDocument document;
    *request = (CreateRequest){0};
    bool valid = json_parse(&document, body, length, error) &&
                 read_create_json(document.root, fresh_seed, request, error);
    json_free(&document);
    return valid;
}

bool request_read_replay(const char *body, size_t length, Replay *replay, ApiError *error) {
    CreateRequest request;
    if (!request_read_create(body, length, 0, &request, error)) {
        return false;
    }
    *replay = request.replay;
    return request.is_import ||
           error_set(error, ERROR_INVALID_REPLAY, "It has no actions, so it is no replay.");
}

bool request_read_new_game(const Json *object, uint64_t fresh_seed, CreateRequest *request,
                           ApiError *error) {
    GameOptions options;
    *request = (CreateRequest){.persist = true};
    if (!game_options_read_json(object, &options, error)) {
        return false;
    }
    game_options_prefer_newest(&options, RULES_NEWEST);
    return setup_from_options(&request->replay.setup, &options, fresh_seed, error);
}

void request_write_create(Buffer *out, const GameOptions *options, bool persist) {
    json_open(out, NULL, '{');
    const GameOption *option = NULL;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        if (game_option_is_named(option, options)) {
            game_option_write_json(out, option, options);
        }
    }
    json_put_bool(out, "persist", persist);
    json_close(out, '}');
}
