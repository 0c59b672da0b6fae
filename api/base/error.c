#include "api/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "api/base/utf8.h"

static const ErrorInfo ERRORS[ERROR_CODE_COUNT] = {
    [ERROR_NONE] = {"none", 200, "No error. Only observations carry it."},
    [ERROR_UNKNOWN] = {"unknown", 500,
                       "A code that this program does not know. No server sends it."},
    [ERROR_INVALID_JSON] = {"invalid_json", 400,
                            "The body is not one JSON value in UTF-8, or it holds a NUL."},
    [ERROR_UNKNOWN_FIELD] = {"unknown_field", 400,
                             "A field or query parameter that the request does not take."},
    [ERROR_REPEATED_FIELD] = {"repeated_field", 400, "A field or query parameter is given twice."},
    [ERROR_MISSING_FIELD] = {"missing_field", 400, "A required field is absent or null."},
    [ERROR_INVALID_VALUE] =
        {"invalid_value", 400,
         "A field, query parameter or command has a value that it does not take."},
    [ERROR_UNAUTHORIZED] = {"unauthorized", 401,
                            "The server needs a key, and the request has none that it knows."},
    [ERROR_FORBIDDEN_ORIGIN] = {"forbidden_origin", 403,
                                "The request's Origin or Host is not allowed."},
    [ERROR_GAME_NOT_FOUND] = {"game_not_found", 404,
                              "No game has this id, or it belongs to another key."},
    [ERROR_NOT_FOUND] = {"not_found", 404, "There is no such route."},
    [ERROR_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405,
                                  "The route takes other methods, which the Allow header lists."},
    [ERROR_REQUEST_TIMEOUT] = {"request_timeout", 408, "The body did not arrive in time."},
    [ERROR_STALE_TURN] = {"stale_turn", 409,
                          "The game is not at if_turn. Nothing changed, and the present state "
                          "comes with the error."},
    [ERROR_GAME_ENDED] = {"game_ended", 409, "The game has ended, and takes no more actions."},
    [ERROR_TOO_LARGE] = {"too_large", 413,
                         "The body passes a limit on bytes, values, keys, nesting or steps."},
    [ERROR_INVALID_REPLAY] = {"invalid_replay", 422,
                              "The replay has a refused action, a wrong checksum, or an unknown "
                              "format or rules number."},
    [ERROR_BATCH_LIMIT] =
        {"batch_limit", 429,
         "The batch had done all the work that one may. This step had no effect; send it again."},
    [ERROR_GAME_DAMAGED] = {"game_damaged", 500,
                            "The stored game cannot be played back by this server."},
    [ERROR_SERVER_FULL] = {"server_full", 503,
                           "The server has no room for the request now. Nothing was done."},
    [ERROR_STORAGE_UNAVAILABLE] =
        {"storage_unavailable", 503,
         "The store did not answer. An action may have been stored, so resend it with if_turn."},
    [ERROR_INVALID_ACTION] = {"invalid_action", 422, "The rules have no such action."},
    [ERROR_STUNNED] = {"stunned", 422, "A stunned hero can only wait."},
    [ERROR_ENGULFED] = {"engulfed", 422, "An engulfed hero cannot do that."},
    [ERROR_BLOCKED] = {"blocked", 422, "A wall, door, chest, fountain or monster is in the way."},
    [ERROR_NO_TARGET] = {"no_target", 422, "No monster in sight can be the target."},
    [ERROR_OUT_OF_RANGE] = {"out_of_range", 422, "The target is out of reach."},
    [ERROR_INVALID_TARGET] = {"invalid_target", 422, "The action takes no target."},
    [ERROR_NOTHING_TO_INTERACT] = {"nothing_to_interact", 422,
                                   "There is nothing to interact with ahead or underfoot."},
    [ERROR_NO_KEY] = {"no_key", 422, "It is locked, and the hero has no key."},
    [ERROR_NOT_ENOUGH_GOLD] = {"not_enough_gold", 422, "The ware costs more than the hero has."},
    [ERROR_BACKPACK_FULL] = {"backpack_full", 422, "The backpack has no free slot."},
    [ERROR_NO_ITEM] = {"no_item", 422, "The backpack or equipment slot is empty."},
    [ERROR_NOT_USABLE] = {"not_usable", 422, "The item is not a potion or scroll."},
    [ERROR_NOT_EQUIPPABLE] = {"not_equippable", 422, "The item is not equipment."},
    [ERROR_NOT_PROFICIENT] = {"not_proficient", 422, "The class cannot wear that armor or shield."},
    [ERROR_HANDS_FULL] = {"hands_full", 422,
                          "A two-handed weapon and a shield do not go together."},
    [ERROR_NOTHING_TO_ENCHANT] = {"nothing_to_enchant", 422,
                                  "Nothing equipped can take the enchantment."},
    [ERROR_SPELL_NOT_KNOWN] = {"spell_not_known", 422, "The hero does not know the spell."},
    [ERROR_NO_SPELL_SLOT] = {"no_spell_slot", 422, "No free spell slot can carry the spell."},
    [ERROR_FEATURE_NOT_KNOWN] = {"feature_not_known", 422, "The hero does not have the feature."},
    [ERROR_FEATURE_PASSIVE] = {"feature_passive", 422,
                               "The feature works by itself, and is not an action."},
    [ERROR_FEATURE_SPENT] = {"feature_spent", 422, "The feature cannot be used again yet."},
    [ERROR_NO_HIT_DICE] = {"no_hit_dice", 422, "A short rest needs a hit die."},
    [ERROR_NO_RATIONS] = {"no_rations", 422, "A long rest needs a ration."},
    [ERROR_MONSTER_IN_SIGHT] = {"monster_in_sight", 422,
                                "A monster in sight prevents resting, exploring or travel."},
    [ERROR_NOTHING_TO_EXPLORE] = {"nothing_to_explore", 422,
                                  "Nothing within reach is left to explore."},
    [ERROR_STAIRS_NOT_FOUND] = {"stairs_not_found", 422,
                                "The stairs of this floor have not been seen."},
    [ERROR_NO_PATH] = {"no_path", 422, "No safe way to the tile is known."},
    [ERROR_ALREADY_THERE] = {"already_there", 422, "The hero is already at the goal."},
    [ERROR_TALENT_NOT_OFFERED] = {"talent_not_offered", 422, "The talent is not on offer."},
    [ERROR_NOTHING_TO_RESTORE] = {"nothing_to_restore", 422,
                                  "The healing or the rest would restore nothing."},
    [ERROR_SATED] = {"sated", 422, "The hero cannot drink another healing potion yet."},
    [ERROR_CANNOT_PAY] = {"cannot_pay", 422, "The hero cannot meet the set piece's terms."},
    [ERROR_READ_ONLY] = {"read_only", 403, "The key may read this, and may not change it."},
    [ERROR_QUOTA_EXCEEDED] = {"quota_exceeded", 429,
                              "The key's name has used one of its quotas. Nothing was done."},
    [ERROR_SEALED] = {"sealed", 403, "A sealed game has no replay and no fork until it ends."},
    [ERROR_ON_SCORECARD] = {"on_scorecard", 403, "No request deletes a scorecard or its games."},
    [ERROR_SCORECARD_CLOSED] = {"scorecard_closed", 409,
                                "The game's scorecard has closed, so it takes no more actions."},
    [ERROR_SCORECARD_NOT_FOUND] = {"scorecard_not_found", 404, "No scorecard has this id."},
    [ERROR_CHALLENGE_NOT_FOUND] = {"challenge_not_found", 404, "No challenge has this name."},
    [ERROR_NOTHING_TO_TAKE] = {"nothing_to_take", 422,
                               "No free item, or chest that can be opened, is within reach."},
};

const ErrorInfo *error_info(ErrorCode code) {
    return &ERRORS[code < ERROR_CODE_COUNT ? code : ERROR_UNKNOWN];
}

ErrorCode error_find(const char *name) {
    for (ErrorCode code = ERROR_UNKNOWN; code < ERROR_CODE_COUNT; code++) {
        if (ERRORS[code].name[0] == name[0] && strcmp(ERRORS[code].name, name) == 0) {
            return code;
        }
    }
    return ERROR_UNKNOWN;
}

/* Cuts a long message between characters. */
static bool set_message(ApiError *error, ErrorCode code, const char *message) {
    error->code = code;
    utf8_copy_printable(error->message, sizeof error->message, message, SIZE_MAX);
    return false;
}

bool error_set(ApiError *error, ErrorCode code, const char *format, ...) {
    char message[2 * ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return set_message(error, code, message);
}

bool error_set_refusal(ApiError *error, Refusal refusal) {
    const char *message = refusal_message(refusal);
    size_t length = strnlen(message, sizeof error->message - 1);
    error->code = error_find(refusal_code(refusal));
    memcpy(error->message, message, length);
    error->message[length] = '\0';
    return false;
}

bool error_set_stale_turn(ApiError *error, uint32_t if_turn, uint32_t turn) {
    return error_set(
        error, ERROR_STALE_TURN,
        "The game is at turn %u, not %u, so nothing was done. Go on from its present state.", turn,
        if_turn);
}

bool error_set_out_of_memory(ApiError *error) {
    return set_message(error, ERROR_SERVER_FULL,
                       "Memory ran out, and nothing was done. Try again shortly.");
}

bool error_locate(ApiError *error, const char *place, ...) {
    char prefix[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, place);
    vsnprintf(prefix, sizeof prefix, place, arguments);
    va_end(arguments);
    return error_set(error, error->code, "%s: %s", prefix, error->message);
}

Echo error_echo(const char *input) {
    static const char ellipsis[] = "...";
    Echo echo;
    if (input[utf8_copy_printable(echo.text, sizeof echo.text, input, ECHO_CHARACTERS)] != '\0') {
        utf8_copy_printable(echo.text, sizeof echo.text, input, ECHO_CHARACTERS - strlen(ellipsis));
        memcpy(echo.text + strlen(echo.text), ellipsis, sizeof ellipsis);
    }
    return echo;
}

void error_write_text(Buffer *out, const ApiError *error) {
    buffer_format(out, "Error (%s): %s\n", error_info(error->code)->name, error->message);
}
