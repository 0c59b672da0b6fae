/* Deletes a game. It is not replayed, so a damaged one can go too. */
#include "api/json/writer.h"
#include "server/loop/commit.h"
#include "server/ops/operations.h"

static Progress run(Request *request, Session *session) {
    Task *task = &request->task;
    /* Turns that may yet lose a race must not be acknowledged by this commit. */
    if (commit_await(task, session) != PROGRESS_DONE) {
        return PROGRESS_WAITING;
    }
    if (session->is_stored) {
        commit_add_change(task, session, CHANGE_DELETE);
        commit_claim(task, session);
        task->loop->next.is_checkup |= session->card.note_bytes > 0; /* which frees their room */
    } else {
        loop_forget_session(task->loop, session);
    }
    Buffer *out = &request->answer.bytes;
    json_open(out, NULL, '{');
    json_put_string(out, "id", request->game);
    json_put_bool(out, "deleted", true);
    json_close(out, '}');
    return PROGRESS_DONE;
}

const Operation OP_DELETE = {
    .callers = CALLERS_PLAYERS,
    .needs = NEED_CARD,
    .purpose = TO_DELETE,
    .run = run,
};
