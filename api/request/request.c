/* The bodies of forks and batches. */
#include "api/request/request.h"

#include <stdlib.h>

#include "api/base/wire_limits.h"

static bool read_fork_json(const Json *object, ForkRequest *request, ApiError *error) {
    static const char *const keys[] = {"turn", "dice_seed", "persist", NULL};
    const Json *turn = json_member(object, "turn");
    const Json *dice_seed = json_member(object, "dice_seed");
    const Json *persist = json_member(object, "persist");
    request->has_turn = turn != NULL;
    request->has_dice_seed = dice_seed != NULL;
    request->has_persist = persist != NULL;
    return input_object(object, "A fork", keys, error) &&
           input_json_whole(turn, "turn", 0, MAX_TURNS, &request->turn, error) &&
           input_json_seed(dice_seed, "dice_seed", &request->dice_seed, error) &&
           input_json_bool(persist, "persist", &request->persist, error);
}

static bool is_blank(const char *body, size_t length) {
    while (length > 0 && body[length - 1] != '\0' && strchr(" \t\r\n", body[length - 1]) != NULL) {
        length--;
    }
    return length == 0;
}

bool request_read_fork(const char *body, size_t length, ForkRequest *request, ApiError *error) {
    *request = (ForkRequest){0};
    if (is_blank(body, length)) {
        return true;
    }
    JsonDocument document;
    bool valid =
        json_parse(&document, body, length, error) && read_fork_json(document.root, request, error);
    json_free(&document);
    return valid;
}

static bool read_step(const Json *object, BatchStep *step, ApiError *error) {
    static const char *const keys[] = {"game", "action", NULL};
    const char *id = "";
    return input_object(object, "A step", keys, error) &&
           input_require(object, "game", "a game's id", error) &&
           input_json_string(json_member(object, "game"), "game", &id, error) &&
           input_game_id(id, step->game, error) &&
           input_require(object, "action", "an action, such as {\"command\":\"wait\"}", error) &&
           request_read_action_json(json_member(object, "action"), &step->request, error);
}

static bool read_steps(const Json *steps, BatchRequest *batch, ApiError *error) {
    for (const Json *value = json_first(steps); value != NULL; value = json_next(value)) {
        BatchStep *step = &batch->steps[batch->count++];
        ApiError fault;
        if (read_step(value, step, &fault)) {
            continue;
        }
        step->fault = malloc(sizeof fault);
        if (step->fault == NULL) {
            return error_set_out_of_memory(error);
        }
        *step->fault = fault;
    }
    return true;
}

static bool read_batch_json(const Json *object, BatchRequest *batch, ApiError *error) {
    static const char *const keys[] = {"steps", NULL};
    static const char hint[] = "an array of objects, each with 'game' and 'action'";
    if (!input_object(object, "A batch", keys, error) ||
        !input_require(object, "steps", hint, error)) {
        return false;
    }
    const Json *steps = json_member(object, "steps");
    if (json_type(steps) != JSON_ARRAY) {
        return error_set(error, ERROR_INVALID_VALUE, "'steps' takes %s.", hint);
    }
    size_t count = json_count(steps);
    if (count > LIMIT_BATCH_STEPS) {
        return error_set(error, ERROR_TOO_LARGE,
                         "The batch has %zu steps. Send at most %d at a time.", count,
                         LIMIT_BATCH_STEPS);
    }
    batch->steps = calloc(count + 1, sizeof *batch->steps);
    return batch->steps != NULL ? read_steps(steps, batch, error) : error_set_out_of_memory(error);
}

bool request_read_batch(const char *body, size_t length, BatchRequest *batch, ApiError *error) {
    JsonDocument document;
    *batch = (BatchRequest){0};
    bool valid =
        json_parse(&document, body, length, error) && read_batch_json(document.root, batch, error);
    json_free(&document);
    if (!valid) {
        request_free_batch(batch);
    }
    return valid;
}

void request_free_batch(BatchRequest *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        request_free_action(&batch->steps[i].request);
        free(batch->steps[i].fault);
    }
    free(batch->steps);
    *batch = (BatchRequest){0};
}
