#include "server/loop/commit.h"

/* Storing so many bytes of actions or notes costs about as much as storing one more change. */
enum { BYTES_PER_LOAD = 512 };

typedef struct Claim {
    Session *session;
    size_t step;
} Claim;

static Session *session_of_change(Change *change) {
    return CONTAINER_OF(change, Session, change);
}

void commit_add_change(Task *task, Session *session, ChangeKind kind) {
    Loop *loop = task->loop;
    if (session_is_uncommitted(session)) {
        return;
    }
    session->change = (Change){.next = loop->next.changes,
                               .kind = kind,
                               .card = &session->card,
                               .actions = &session->history,
                               .expected_turn = session->card.standing.turn};
    loop->next.changes = &session->change;
    session->account = task->caller.account;
    session_hold(session);
    if (loop->is_shared && kind == CHANGE_APPEND) {
        session->sharing.committed = game_fork(session->game);
    }
    task_add_load(task, 1 + session->history.size / BYTES_PER_LOAD);
}

void commit_add_note(Task *task, Session *session, size_t size) {
    session->change.notes = &session->notes;
    task_add_load(task, 1 + (unsigned)(size / BYTES_PER_LOAD));
}

bool commit_reserve_claim(Task *task) {
    return buffer_reserve(&task->claims, sizeof(Claim));
}

void commit_claim(Task *task, Session *session) {
    if (session_is_uncommitted(session)) {
        buffer_add(&task->claims, &(Claim){session, task->step}, sizeof(Claim));
        list_append(&task->loop->claimants, &task->claiming);
    }
}

Progress commit_await(Task *task, Session *session) {
    return session_is_uncommitted(session) ? task_await_session(task, session) : PROGRESS_DONE;
}

void commit_depart(Change *changes) {
    for (Change *change = changes; change != NULL; change = change->next) {
        session_of_change(change)->is_away = true;
    }
}

/* Only a shared store has races to lose, and a new game cannot be made again. */
static void reckon_status(const Loop *loop, Change *change) {
    if (change->status == STORE_CONFLICT && (!loop->is_shared || change->kind == CHANGE_CREATE)) {
        change->status = STORE_UNAVAILABLE;
    }
}

/* The claims on the trip that is back come first. Any others are on the next. */
static void settle_claims(Task *task) {
    Claim *claims = (Claim *)(void *)task->claims.data;
    size_t count = task->claims.length / sizeof(Claim);
    size_t settled = 0;
    for (; settled < count && claims[settled].session->is_back; settled++) {
        StoreStatus status = claims[settled].session->change.status;
        if (status != STORE_OK) {
            task->handlers->retract(task, claims[settled].step, status);
        }
    }
    task->claims.length -= settled * sizeof(Claim);
    if (settled < count) {
        memmove(claims, claims + settled, task->claims.length);
        list_append(&task->loop->claimants, &task->claiming);
    }
    task_finish_if_settled(task);
}

static void keep_change(Loop *loop, Session *session) {
    const History *actions = &session->history;
    if (session->change.kind == CHANGE_DELETE) {
        session->account->stored.games--;
        loop_forget_session(loop, session);
    } else if (session->change.kind == CHANGE_APPEND && actions->size > 0) {
        loop->counts.turns += actions->turns;
        if (session->has_stored &&
            !history_add_packed(&session->stored, actions->bytes, actions->size)) {
            session_forget_stored(session);
        }
        loop_confirm_events(loop, session);
    }
}

/* Another server got there first. The game goes back to where it was, to follow from there. */
static void undo_change(Loop *loop, Session *session) {
    Sharing *sharing = &session->sharing;
    sharing->is_contended = true;
    if (session->change.kind != CHANGE_APPEND) {
        return;
    }
    if (sharing->committed == NULL) {
        loop_forget_session(loop, session);
        return;
    }
    game_free(session->game);
    session->game = sharing->committed;
    sharing->committed = NULL;
    session->card.note_bytes -= session->notes.bytes;
    card_follow_view(&session->card, game_view(session->game));
}

/* The game leaves memory, and comes back from the store. A shared one may have the change after
 * all, so the game's streams cannot go on. */
static void drop_change(Loop *loop, Session *session) {
    session->account->stored.games -= session->change.kind == CHANGE_CREATE;
    if (loop->is_shared) {
        loop_forget_session(loop, session);
    } else {
        sessions_remove(&loop->sessions, session);
    }
}

static void conclude_change(Loop *loop, Session *session) {
    if (session->change.status == STORE_OK) {
        keep_change(loop, session);
    } else {
        audiences_discard(&loop->audiences, session->card.id);
        (session->change.status == STORE_CONFLICT ? undo_change : drop_change)(loop, session);
    }
    session->change.kind = CHANGE_NONE;
    session->is_away = session->is_back = false;
    history_free(&session->history);
    if (session->notes.capacity > 0) {
        notes_free(&session->notes);
    }
    game_free(session->sharing.committed);
    session->sharing.committed = NULL;
    tasks_wake_all(&session->waiters);
    session_release(session);
}

void commit_return(Loop *loop, Change *changes) {
    bool has_failure = false;
    for (Change *change = changes; change != NULL; change = change->next) {
        reckon_status(loop, change);
        session_of_change(change)->is_back = true;
        has_failure |= change->status != STORE_OK && change->status != STORE_CONFLICT;
    }
    loop->counts.commits++;
    loop->counts.failed_commits += has_failure;

    Link claimants;
    list_init(&claimants);
    list_splice(&claimants, &loop->claimants);
    for (Link *link; (link = list_pop(&claimants)) != NULL;) {
        settle_claims(CONTAINER_OF(link, Task, claiming));
    }
    for (Change *change = changes, *next; change != NULL; change = next) {
        next = change->next;
        conclude_change(loop, session_of_change(change));
    }
}
