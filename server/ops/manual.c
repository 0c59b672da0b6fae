/* A topic of the rules, or one thing in them, as text for language models. */
#include "api/manual/manual.h"
#include "server/ops/operations.h"

static Progress run(Request *request, Session *session) {
    (void)session;
    const ManualState *manual = request->state;
    Buffer *out = &request->answer.bytes;
    int rules = (int)manual->rules;
    ApiError *error = &request->task.error;
    bool is_written = manual->name != NULL
                          ? manual_write_entry(out, rules, manual->name, manual->topic, error)
                          : manual_write_text(out, rules, manual->topic, error);
    return is_written ? PROGRESS_DONE : PROGRESS_FAILED;
}

const Operation OP_MANUAL = {
    .callers = CALLERS_ANYONE,
    .state_size = sizeof(ManualState),
    .run = run,
};
