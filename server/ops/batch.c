/* Many actions in one request. The steps run in order, and each succeeds or fails on its own. They
 * share a commit, unless the batch must wait: for a game, or because its turn is over.
 *
 * With a shared store, the steps in a game that lost a race are played again. No later step in that
 * game has run by then, because a game waits for its commit, so each game's steps keep their order.
 */
#include <stdlib.h>

#include "api/base/wire_limits.h"
#include "api/json/writer.h"
#include "server/loop/commit.h"
#include "server/ops/act.h"
#include "server/ops/capacity.h"
#include "server/ops/dispatch.h"

/* A batch that may play more than COSTLY_TURNS takes turns with other costly work. A turn of its
 * own lasts for at least that many steps or turns, so a smaller batch is never split. */
enum { COSTLY_TURNS = 8 };

typedef enum StepState { STEP_TO_DO, STEP_TO_REDO, STEP_DONE } StepState;

typedef struct StepResult {
    StepState state;
    Session *session;      /* a slot for its game */
    size_t start, end;     /* of its bytes in the answer */
    StoreStatus retracted; /* STORE_OK unless its commit failed */
} StepResult;

typedef struct Batch {
    BatchRequest request;
    StepResult *results;
    uint32_t turns;      /* played or replayed for the steps that are over */
    size_t share;        /* of the account's buffers, for the steps */
    bool is_out_of_room; /* and stays so, or a later step would run in the place of an earlier */
    bool has_retractions;
} Batch;

static bool read_body(Request *request, const char *body, size_t length, ApiError *error) {
    Batch *batch = request->state;
    return request_read_batch(body, length, &batch->request, error);
}

static bool is_costly(const BatchRequest *request) {
    size_t turns = 0;
    for (size_t i = 0; i < request->count && turns <= COSTLY_TURNS; i++) {
        turns += act_most_turns(&request->steps[i].request);
    }
    return turns > COSTLY_TURNS;
}

static bool is_within_limits(Request *request, Batch *batch) {
    Task *task = &request->task;
    const Buffer *out = &request->answer.bytes;
    if (task->step > 0 &&
        (batch->turns >= LIMIT_BATCH_TURNS || out->length >= LIMIT_BATCH_REPLY_BYTES)) {
        return error_set(&task->error, ERROR_BATCH_LIMIT,
                         "The batch reached its limit of %d turns or %d MiB of reply before this "
                         "step, which had no effect. Send it in another batch.",
                         LIMIT_BATCH_TURNS, LIMIT_BATCH_REPLY_BYTES >> 20);
    }
    request_count_buffers(request);
    batch->is_out_of_room |= !allowance_has_room(&task->caller.account->buffers, 0);
    if (batch->is_out_of_room) {
        return error_set(&task->error, ERROR_SERVER_FULL,
                         "The server has no room for more replies now, so this step had no effect. "
                         "Send it again shortly.");
    }
    return !out->failed || error_set_out_of_memory(&task->error);
}

static Progress play_step(Request *request, const BatchStep *step, Session **slot, Reply *reply) {
    Progress progress = dispatch_find_game(request, step->game, NEED_GAME, slot);
    if (progress == PROGRESS_DONE) {
        progress = act_play(request, *slot, &step->request, reply);
        commit_claim(&request->task, *slot);
    }
    return progress;
}

/* The store has failed this step, so no later one in its game may run in its place. */
static void fail_later_steps(Batch *batch, size_t failed, StoreStatus status) {
    const BatchStep *steps = batch->request.steps;
    for (size_t i = failed + 1; i < batch->request.count; i++) {
        if (batch->results[i].state != STEP_DONE && steps[i].fault == NULL &&
            strcmp(steps[i].game, steps[failed].game) == 0) {
            batch->results[i].state = STEP_DONE;
            batch->results[i].retracted = status;
            batch->has_retractions = true;
        }
    }
}

static Progress run_step(Request *request, Batch *batch) {
    Task *task = &request->task;
    Buffer *out = &request->answer.bytes;
    const BatchStep *step = &batch->request.steps[task->step];
    StepResult *result = &batch->results[task->step];
    const ApiError *error = step->fault != NULL ? step->fault : &task->error;
    Reply reply = {0};
    Progress progress = PROGRESS_FAILED;
    if (step->fault == NULL &&
        (result->state == STEP_TO_REDO || is_within_limits(request, batch))) {
        progress = play_step(request, step, &result->session, &reply);
    }
    if (progress == PROGRESS_WAITING) {
        return progress;
    }
    if (progress == PROGRESS_FAILED && error->code == ERROR_STORAGE_UNAVAILABLE) {
        fail_later_steps(batch, task->step, STORE_UNAVAILABLE);
    }
    result->start = out->length;
    reply_write_result(out, request->service->encoder, progress == PROGRESS_DONE ? NULL : error,
                       reply.view != NULL ? &reply : NULL, &request->form);
    result->end = out->length;
    result->state = STEP_DONE;
    batch->turns = task->turns;
    if (!task->loop->is_shared) { /* so it is never redone */
        session_keep(&result->session, NULL);
    }
    return progress;
}

/* While one step waits for a shared store, the same trip can fetch what the later ones lack. */
static void look_ahead(Task *task, Batch *batch) {
    for (size_t i = task->step + 1; i < batch->request.count && !task_has_full_load(task); i++) {
        const BatchStep *step = &batch->request.steps[i];
        if (step->fault == NULL && batch->results[i].state != STEP_DONE) {
            visits_look_ahead(task, step->game, &batch->results[i].session);
        }
    }
}

/* Steps can take far more memory than the text that they were read from. */
static size_t size_of_steps(const BatchRequest *request) {
    size_t size = request->count * (sizeof(BatchStep) + sizeof(StepResult));
    for (size_t i = 0; i < request->count; i++) {
        const ActionRequest *action = &request->steps[i].request;
        size += request->steps[i].fault != NULL ? sizeof(ApiError) : 0;
        size += (size_t)action->listed * sizeof(Command) +
                (action->note != NULL ? strlen(action->note) : 0);
    }
    return size;
}

/* They count from the start, for a batch may wait long for its first turn. */
static Progress admit_steps(Request *request, Batch *batch) {
    request_count_buffers(request);
    Progress progress = capacity_for_reply(&request->task);
    if (progress == PROGRESS_DONE) {
        allowance_set_share(&request->task.caller.account->buffers, &batch->share,
                            size_of_steps(&batch->request));
    }
    return progress;
}

static bool open_batch(Request *request, Batch *batch) {
    batch->results = calloc(batch->request.count + 1, sizeof *batch->results);
    request->answer.content_type = reply_content_type(&request->form);
    reply_open_batch(&request->answer.bytes, &request->form);
    return batch->results != NULL;
}

/* The steps so far stand when it waits. */
static Progress run_steps(Request *request, Batch *batch) {
    Task *task = &request->task;
    size_t steps = 0;
    uint32_t turns = task->turns;
    for (; task->step < batch->request.count; task->step++) {
        if (batch->results[task->step].state == STEP_DONE) {
            continue;
        }
        if (steps >= COSTLY_TURNS || task->turns - turns > COSTLY_TURNS) {
            if (task_turn_is_over(task)) {
                task_give_up_turn(task);
                return PROGRESS_WAITING;
            }
            steps = 0;
            turns = task->turns;
        }
        if (run_step(request, batch) == PROGRESS_WAITING) {
            return PROGRESS_WAITING;
        }
        steps++;
    }
    return PROGRESS_DONE;
}

static Progress run(Request *request, Session *session) {
    (void)session;
    Batch *batch = request->state;
    Task *task = &request->task;
    if (batch->share == 0 && admit_steps(request, batch) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    if (is_costly(&batch->request) && !task_take_turn(task)) {
        return PROGRESS_WAITING;
    }
    if (batch->results == NULL && !open_batch(request, batch)) {
        return fail_for_memory(task);
    }
    Progress progress = run_steps(request, batch);
    if (progress == PROGRESS_WAITING && task->loop->is_shared) {
        look_ahead(task, batch);
    }
    return progress;
}

static void retract(Request *request, size_t step, StoreStatus status) {
    Batch *batch = request->state;
    Task *task = &request->task;
    batch->has_retractions = true;
    if (status != STORE_CONFLICT) {
        batch->results[step].retracted = status;
        fail_later_steps(batch, step, status);
        return;
    }
    batch->results[step].state = STEP_TO_REDO;
    task->step = step < task->step ? step : task->step;
    task_redo(task);
}

/* A result of JSON comes with whatever comma its first place called for. */
static void copy_result(Request *request, const Buffer *old, const StepResult *result) {
    size_t start = result->start;
    if (request->form.format == FORMAT_JSON) {
        start += old->data[start] == ',';
        json_begin_value(&request->answer.bytes, NULL);
    }
    buffer_add(&request->answer.bytes, old->data + start, result->end - start);
}

static void rewrite_results(Request *request, const Batch *batch) {
    Buffer *out = &request->answer.bytes;
    Buffer old = buffer_take(out);
    reply_open_batch(out, &request->form);
    for (size_t i = 0; i < batch->request.count; i++) {
        if (batch->results[i].retracted == STORE_OK) {
            copy_result(request, &old, &batch->results[i]);
        } else {
            ApiError error;
            failure_describe(&error, batch->results[i].retracted);
            reply_write_result(out, request->service->encoder, &error, NULL, &request->form);
        }
    }
    buffer_free(&old);
}

static void release(Request *request) {
    Batch *batch = request->state;
    for (size_t i = 0; batch->results != NULL && i < batch->request.count; i++) {
        session_keep(&batch->results[i].session, NULL);
    }
    allowance_set_share(&request->task.caller.account->buffers, &batch->share, 0);
    request_free_batch(&batch->request);
    free(batch->results);
    batch->results = NULL;
}

/* It lets go of its games now, however long its answer takes to be read. */
static void close_batch(Request *request) {
    const Batch *batch = request->state;
    if (batch->has_retractions && !request->answer.bytes.failed) {
        rewrite_results(request, batch);
    }
    reply_close_batch(&request->answer.bytes, &request->form);
    release(request);
}

const Operation OP_BATCH = {
    .callers = CALLERS_PLAYERS,
    .purpose = TO_PLAY,
    .gives_reply = true,
    .body_limit = LIMIT_LARGE_BODY_BYTES,
    .state_size = sizeof(Batch),
    .read = read_body,
    .run = run,
    .retract = retract,
    .close = close_batch,
    .release = release,
};
