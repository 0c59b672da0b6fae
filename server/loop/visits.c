#include "server/loop/visits.h"

#include <stdlib.h>

#include "server/loop/failure.h"
#include "server/loop/trips.h"

enum {
    /* A session that is further behind is loaded afresh, off the loop. */
    MOST_TURNS_TO_FOLLOW = 1024,
    MOST_EVENTS_TO_WRITE = 4 * MOST_TURNS_TO_FOLLOW,
    TURNS_PER_LOAD = 256,
    /* For a game that is held elsewhere. It is longer than the store lets a silent server do that.
     */
    PATIENCE = 10 * SECOND,
    TIME_BETWEEN_TRIES = MILLISECOND,
};

/* Asking */

static void free_visit(Session *session) {
    history_free(&session->sharing.visit->actions);
    notes_free(&session->sharing.visit->notes);
    free(session->sharing.visit);
    session->sharing.visit = NULL;
}

/* What the visit brought is left for the first task to apply, in its own turn. */
static void on_visit_done(Read *visit) {
    Session *session = visit->subject;
    Sharing *sharing = &session->sharing;
    session->is_away = false;
    sharing->fault = visit->status;
    if (visit->holds) {
        sharing->is_contended = !visit->is_held;
        sharing->next_try = clock_now() + TIME_BETWEEN_TRIES;
    }
    tasks_wake_all(&session->waiters);
    session_release(session);
}

/* Only watchers need the notes of the turns that a session follows. */
static NoteRange notes_to_follow(const Loop *loop, const Session *session) {
    bool is_watched = audiences_count_forms(&loop->audiences, session->card.id) > 0;
    return (NoteRange){.first = session_committed_turn(session) + 1,
                       .every = 1,
                       .count = is_watched ? MOST_TURNS_TO_FOLLOW : 0};
}

/* False if memory runs out. */
static bool begin_visit(Task *task, Session *session, Purpose purpose, bool wants_history) {
    Read *visit = malloc(sizeof *visit);
    if (visit == NULL) {
        return false;
    }
    bool from_the_start = wants_history || session->game == NULL;
    *visit = (Read){
        .kind = READ_GAME,
        .id = session->card.id,
        .turn = from_the_start ? FROM_THE_START : (int32_t)session_committed_turn(session),
        .most_turns = wants_history ? ALL_TURNS : MOST_TURNS_TO_FOLLOW,
        .renews =
            purpose != TO_FOLLOW && (session->sharing.is_unknown || session->card.idle_seconds > 0),
        .holds = session->sharing.is_contended && (purpose == TO_PLAY || purpose == TO_DELETE),
        .noted = notes_to_follow(task->loop, session),
        .on_done = on_visit_done,
        .subject = session};
    session->sharing.visit = visit;
    session->sharing.seen_in = task->scheduler->trip;
    session->is_away = true;
    session_hold(session);
    trips_read(task, visit, 1 + (wants_history ? session->card.standing.turn / TURNS_PER_LOAD : 0));
    return true;
}

static Progress await_visit(Task *task, Session *session, Purpose purpose, bool wants_history) {
    return begin_visit(task, session, purpose, wants_history) ? task_await_session(task, session)
                                                              : fail_for_memory(task);
}

/* Applying */

typedef struct Follower {
    Loop *loop;
    Session *session;
    const Notes *notes;
} Follower;

static bool tell_watchers(void *context, const Result *result) {
    const Follower *follower = context;
    Reply reply = {.id = follower->session->card.id,
                   .origin = follower->session->card.origin,
                   .view = game_view(follower->session->game),
                   .events = result->events,
                   .event_count = (size_t)result->event_count};
    reply.note = notes_find(follower->notes, reply.view->turn);
    audiences_stage(&follower->loop->audiences, &reply);
    return true;
}

/* Plays the turns that the session lacks, which are the last of those that the visit brought. */
static bool follow(Loop *loop, Session *session, const Read *visit) {
    const History *news = &visit->actions;
    uint32_t turns = visit->card.standing.turn - session->card.standing.turn;
    if (turns > news->turns || turns > MOST_TURNS_TO_FOLLOW) {
        return false;
    }
    if (turns * audiences_count_forms(&loop->audiences, session->card.id) > MOST_EVENTS_TO_WRITE) {
        audiences_end(&loop->audiences, session->card.id);
    }
    Playback playback = {.until = MAX_TURNS,
                         .observer = tell_watchers,
                         .context = &(Follower){loop, session, &visit->notes}};
    uint32_t offset = history_size_at(news, news->turns - turns);
    return replay_resume(&session->game, news, &offset, &playback, &(ApiError){0}) &&
           standing_is_of(&visit->card.standing, session->game);
}

static void take_news(Loop *loop, Session *session, Read *visit) {
    bool has_moved = visit->card.standing.turn != session->card.standing.turn;
    bool has_history = visit->turn == FROM_THE_START && visit->has_actions;
    if (has_moved && session->game != NULL && !follow(loop, session, visit)) {
        loop_forget_session(loop, session);
        return;
    }
    session->card = visit->card;
    session->sharing.is_unknown = false;
    if (has_moved) {
        loop_confirm_events(loop, session);
    }
    if (session->card.is_frozen) {
        loop_freeze_session(loop, session);
    }
    if (has_moved || has_history) {
        session_forget_stored(session);
    }
    if (has_history) {
        session->stored = visit->actions;
        session->has_stored = true;
        visit->actions = (History){0};
    }
}

/* A session outlasts a fault of the store, so that its watchers do. */
static void apply_visit(Loop *loop, Session *session) {
    Read *visit = session->sharing.visit;
    if (visit->status == STORE_OK) {
        take_news(loop, session, visit);
    } else if (visit->status == STORE_NOT_FOUND || session->sharing.is_unknown) {
        loop_forget_session(loop, session);
    }
    free_visit(session);
}

/* Finding */

static bool is_busy(const Session *session) {
    return session->is_away || session->loading != NULL;
}

static bool is_new_enough(const Task *task, const Session *session) {
    return session->sharing.seen_in >= task->since;
}

static bool has_failed(const Task *task, const Session *session) {
    return !session->is_away && session->sharing.fault != STORE_OK && is_new_enough(task, session);
}

/* After a new connection, the database may be an older copy with other games under the same ids. */
static void bring_up_to_date(Loop *loop, Session *session) {
    if (!session_is_in_table(session) || is_busy(session)) {
        return;
    }
    if (session->sharing.generation != loop->options.store->generation) {
        loop_forget_session(loop, session);
    } else if (session->sharing.visit != NULL) {
        apply_visit(loop, session);
    }
}

/* A game that is not in memory gets a session all the same, so that all who ask share one visit.
 * False if memory runs out. */
static bool fill_slot(Loop *loop, const char *id, Session **slot) {
    Session *session = sessions_find(&loop->sessions, id);
    if (session == NULL) {
        GameCard card = {0};
        memcpy(card.id, id, GAME_ID_SIZE);
        if ((session = loop_add_session(loop, &card, NULL)) == NULL) {
            return false;
        }
        session->sharing.is_unknown = true;
    }
    session_keep(slot, session);
    return true;
}

static Progress await_hold(Task *task, Session *session, Purpose purpose) {
    Microseconds now = clock_now();
    if (task->held_up_since == 0) {
        task->held_up_since = now;
    } else if (now - task->held_up_since > PATIENCE) {
        error_set(&task->error, ERROR_STORAGE_UNAVAILABLE,
                  "The game is locked in the database, and nothing was done. Try again shortly.");
        return PROGRESS_FAILED;
    }
    return now < session->sharing.next_try ? task_pause(task)
                                           : await_visit(task, session, purpose, false);
}

static Progress await_news(Task *task, Session *session, Purpose purpose) {
    if (is_busy(session)) {
        return task_await_session(task, session);
    }
    if (session->sharing.is_contended && (purpose == TO_PLAY || purpose == TO_DELETE) &&
        caller_owns(&task->caller, session->card.owner)) {
        return await_hold(task, session, purpose);
    }
    if (session->sharing.is_unknown || (purpose != TO_PLAY && !is_new_enough(task, session))) {
        return await_visit(task, session, purpose, false);
    }
    task->held_up_since = 0;
    return PROGRESS_DONE;
}

Progress visits_find_session(Task *task, const char *id, Purpose purpose, Session **slot) {
    task->since = task->since != 0 ? task->since : task->scheduler->trip;
    for (;;) {
        if (*slot != NULL) {
            bring_up_to_date(task->loop, *slot);
            if (has_failed(task, *slot)) {
                return fail_for_store(task, (*slot)->sharing.fault);
            }
            if (session_is_in_table(*slot)) {
                return await_news(task, *slot, purpose);
            }
        }
        if (!fill_slot(task->loop, id, slot)) {
            return fail_for_memory(task);
        }
    }
}

void visits_look_ahead(Task *task, const char *id, Session **slot) {
    if (*slot == NULL && !fill_slot(task->loop, id, slot)) {
        return;
    }
    Session *session = *slot;
    const Sharing *sharing = &session->sharing;
    bool is_wanted = sharing->is_unknown ||
                     (sharing->is_contended && caller_owns(&task->caller, session->card.owner));
    if (is_wanted && session_is_in_table(session) && !is_busy(session) && sharing->visit == NULL) {
        begin_visit(task, session, TO_PLAY, false);
    }
}

Progress visits_read_history(Task *task, Session *session) {
    return await_visit(task, session, TO_READ, true);
}

Progress visits_follow(Task *task) {
    Session *session = task->session;
    task->since = task->since != 0 ? task->since : task->scheduler->trip;
    bring_up_to_date(task->loop, session);
    Progress progress =
        session_is_in_table(session) ? await_news(task, session, TO_FOLLOW) : PROGRESS_DONE;
    task->since = progress == PROGRESS_WAITING ? task->since : 0;
    return progress;
}
