/* Many actions in one task, with their results in one buffer. The steps run in order, and each
 * succeeds or fails on its own. They share a commit, unless the batch must wait: for a long game to
 * be loaded, or because it has kept the loop for its slice of time. */
#pragma once

#include "server/games/operations.h"

typedef struct BatchResult {
    size_t end;            /* of its bytes in the output */
    StoreStatus retracted; /* STORE_OK unless its commit failed */
} BatchResult;

/* Set the first four fields, and zero the rest. */
typedef struct Batch {
    BatchRequest request;
    const Encoder *encoder;
    const ReplyOptions *options;
    Buffer *out;

    BatchResult *results;
    size_t start;   /* of the first result */
    size_t counted; /* the output that the caller has counted against the budget, between runs */
    uint32_t turns; /* played or replayed for the steps that are over */
    size_t share;   /* of the budget, for the steps */
    bool is_out_of_room; /* and stays so, or a later step would run in the place of an earlier */
    bool has_retractions;
} Batch;

/* An operation, as in operations.h, except that the steps so far stand when it waits. */
Progress batch_run(Games *games, Task *task, Batch *batch);

/* For the task's `retract`. */
void batch_retract(Batch *batch, size_t step, StoreStatus status);

/* Completes the output, once the task is settled. */
void batch_close(Batch *batch);

void batch_free(Games *games, Batch *batch);
