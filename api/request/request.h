/* The bodies of requests, in both directions. A body needs no terminator. After a reader fails
 * there is nothing to free. */
#pragma once

#include "api/command/command.h"
#include "api/game/replay.h"
#include "api/input/input.h"

/* POST /games. The caller frees `replay.history`. */
typedef struct CreateRequest {
    Replay replay;
    bool is_import; /* it had `actions`, `reseeds` or `checksum`: play it, then replay_check() */
    bool persist;
} CreateRequest;

/* `fresh_seed` is the seed if the body gives none. */
bool request_read_create(const char *body, size_t length, uint64_t fresh_seed,
                         CreateRequest *request, ApiError *error);

/* The same for a body that must be a replay. If it is one, free its history. */
bool request_read_replay(const char *body, size_t length, Replay *replay, ApiError *error);

/* For the tool `new_game`: reads only options, and under game_options_prefer_newest(). The caller
 * checks for other keys, and has nothing to free. */
bool request_read_new_game(const Json *object, uint64_t fresh_seed, CreateRequest *request,
                           ApiError *error);

/* Leaves out what is zero in `options`, for the server to choose. */
void request_write_create(Buffer *out, const GameOptions *options, bool persist);

/* POST /games/{id}/actions. After reading one, call request_free_action(). */
typedef struct ActionRequest {
    Command command; /* unless it has a list */
    bool has_if_turn;
    uint32_t if_turn;
    Command *list; /* `commands`, or NULL */
    int listed;
    char *note; /* UTF-8 of 1 to LIMIT_NOTE_BYTES, or NULL */
} ActionRequest;

bool request_read_action(const char *body, size_t length, ActionRequest *request, ApiError *error);

/* The same for a body that is parsed. */
bool request_read_action_json(const Json *value, ActionRequest *request, ApiError *error);

/* Its members one by one, for a door that has other keys beside them. Each takes NULL as absent.
 * Free the request even if they fail. */
bool request_read_list(const Json *commands, ActionRequest *request, ApiError *error);
bool request_read_note(const Json *note, ActionRequest *request, ApiError *error);

void request_free_action(ActionRequest *request);
void request_write_action(Buffer *out, const ActionRequest *request);

/* POST /games/{id}/forks. The body may be empty. */
typedef struct ForkRequest {
    bool has_turn, has_dice_seed, has_persist;
    bool persist;
    uint32_t turn;
    uint64_t dice_seed;
} ForkRequest;

bool request_read_fork(const char *body, size_t length, ForkRequest *request, ApiError *error);

/* POST /batch. A step that cannot be read fails alone, with its error in `fault`. */
typedef struct BatchStep {
    char game[GAME_ID_SIZE]; /* in lower case; "" if that is what could not be read */
    ActionRequest request;
    ApiError *fault; /* NULL if the step is well formed */
} BatchStep;

typedef struct BatchRequest {
    BatchStep *steps;
    size_t count;
} BatchRequest;

bool request_read_batch(const char *body, size_t length, BatchRequest *batch, ApiError *error);
void request_free_batch(BatchRequest *batch);
