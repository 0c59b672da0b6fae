/* Every error that the API can answer with. */
#pragma once

#include <twelvedeep/action.h>

#include "api/base/buffer.h"

/* The numbers are in observations, so this list grows only at the end. */
typedef enum ErrorCode {
    ERROR_NONE,
    ERROR_UNKNOWN, /* never sent: for a client's own faults, and codes from a newer server */
    ERROR_INVALID_JSON,
    ERROR_UNKNOWN_FIELD, /* or query parameter; so too the next three */
    ERROR_REPEATED_FIELD,
    ERROR_MISSING_FIELD,
    ERROR_INVALID_VALUE,
    ERROR_UNAUTHORIZED,
    ERROR_FORBIDDEN_ORIGIN,
    ERROR_GAME_NOT_FOUND,
    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_REQUEST_TIMEOUT,
    ERROR_STALE_TURN,
    ERROR_GAME_ENDED,
    ERROR_TOO_LARGE,
    ERROR_INVALID_REPLAY,
    ERROR_BATCH_LIMIT,
    ERROR_GAME_DAMAGED,
    ERROR_SERVER_FULL,
    ERROR_STORAGE_UNAVAILABLE,
    ERROR_INVALID_ACTION,
    ERROR_STUNNED,
    ERROR_ENGULFED,
    ERROR_BLOCKED,
    ERROR_NO_TARGET,
    ERROR_OUT_OF_RANGE,
    ERROR_INVALID_TARGET,
    ERROR_NOTHING_TO_INTERACT,
    ERROR_NO_KEY,
    ERROR_NOT_ENOUGH_GOLD,
    ERROR_BACKPACK_FULL,
    ERROR_NO_ITEM,
    ERROR_NOT_USABLE,
    ERROR_NOT_EQUIPPABLE,
    ERROR_NOT_PROFICIENT,
    ERROR_HANDS_FULL,
    ERROR_NOTHING_TO_ENCHANT,
    ERROR_SPELL_NOT_KNOWN,
    ERROR_NO_SPELL_SLOT,
    ERROR_FEATURE_NOT_KNOWN,
    ERROR_FEATURE_PASSIVE,
    ERROR_FEATURE_SPENT,
    ERROR_NO_HIT_DICE,
    ERROR_NO_RATIONS,
    ERROR_MONSTER_IN_SIGHT,
    ERROR_NOTHING_TO_EXPLORE,
    ERROR_STAIRS_NOT_FOUND,
    ERROR_NO_PATH,
    ERROR_ALREADY_THERE,
    ERROR_TALENT_NOT_OFFERED,
    ERROR_NOTHING_TO_RESTORE,
    ERROR_SATED,
    ERROR_CANNOT_PAY,
    ERROR_READ_ONLY,
    ERROR_QUOTA_EXCEEDED,
    ERROR_SEALED,
    ERROR_ON_SCORECARD,
    ERROR_SCORECARD_CLOSED,
    ERROR_SCORECARD_NOT_FOUND,
    ERROR_CHALLENGE_NOT_FOUND,
    ERROR_NOTHING_TO_TAKE,
    ERROR_CODE_COUNT
} ErrorCode;

typedef struct ErrorInfo {
    const char *name; /* "game_not_found" */
    int status;       /* of HTTP */
    const char *description;
} ErrorInfo;

const ErrorInfo *error_info(ErrorCode code);

/* ERROR_UNKNOWN if no code has this name. */
ErrorCode error_find(const char *name);

enum { ERROR_MESSAGE_SIZE = 384, ECHO_CHARACTERS = 40 };

typedef struct ApiError {
    ErrorCode code;
    char message[ERROR_MESSAGE_SIZE];
} ApiError;

/* These fill in `error` and return false, so that a reader can end with `return error_set(...)`.
 * A message names the cause and the way out. Pass any input through error_echo() first. */
__attribute__((format(printf, 3, 4))) bool error_set(ApiError *error, ErrorCode code,
                                                     const char *format, ...);
bool error_set_refusal(ApiError *error, Refusal refusal);
bool error_set_stale_turn(ApiError *error, uint32_t if_turn, uint32_t turn);
bool error_set_out_of_memory(ApiError *error);

/* Puts "`place`: " before the message, as in "actions[3]: ...". Returns false. */
__attribute__((format(printf, 2, 3))) bool error_locate(ApiError *error, const char *place, ...);

typedef struct Echo {
    char text[4 * ECHO_CHARACTERS + 1];
} Echo;

/* Input made safe to repeat: at most 40 characters, the last three "..." if it was cut, with "?"
 * for each control character or byte that is not UTF-8. Use it as `error_echo(input).text`. */
Echo error_echo(const char *input);

/* One line: "Error (blocked): A wall blocks the way." */
void error_write_text(Buffer *out, const ApiError *error);
