#include "server/loop/loop.h"

#include <stdlib.h>

#include "api/game/play.h"
Loop *loop_new(const LoopOptions *options, const Encoder *encoder) {
    Loop *loop = malloc(sizeof *loop);
    if (loop == NULL) {
        return NULL;
    }
    *loop = (Loop){.options = *options,
                   .replayer = worker_new(),
                   .aside = worker_new(),
                   .events = malloc(sizeof(Event) * MAX_TURN_EVENTS * PLAY_MAX_TURNS),
                   .last_serial = options->store->last_serial,
                   .last_ping = clock_now(),
                   .is_shared = store_is_shared(options->store)};
    scheduler_init(&loop->scheduler, options->store->driver->fair_load);
    list_init(&loop->claimants);
    if (!sessions_init(&loop->sessions, options->most_games) ||
        !audiences_init(&loop->audiences, encoder) || loop->replayer == NULL ||
        loop->aside == NULL || loop->events == NULL) {
        loop_free(loop);
        return NULL;
    }
    return loop;
}

void loop_stop_workers(Loop *loop) {
    worker_free(loop->replayer);
    worker_free(loop->aside);
    loop->replayer = loop->aside = NULL;
}

void loop_free(Loop *loop) {
    if (loop != NULL) {
        loop_stop_workers(loop);
        audiences_free(&loop->audiences);
        sessions_free(&loop->sessions);
        free(loop->events);
        free(loop);
    }
}

Session *loop_add_session(Loop *loop, const GameCard *card, Account *owner) {
    Session *session = sessions_add(&loop->sessions, card, owner);
    if (session != NULL) {
        session->sharing.generation = loop->options.store->generation;
    }
    return session;
}

void loop_forget_session(Loop *loop, Session *session) {
    if (session_is_in_table(session)) {
        audiences_end(&loop->audiences, session->card.id);
        sessions_remove(&loop->sessions, session);
    }
}

void loop_confirm_events(Loop *loop, const Session *session) {
    audiences_confirm(&loop->audiences, session->card.id);
    if (session->card.standing.status != STATUS_PLAYING) {
        audiences_end(&loop->audiences, session->card.id);
    }
}

void loop_freeze_session(Loop *loop, Session *session) {
    session->card.is_frozen = true;
    session_unseal_if_due(session);
    audiences_end(&loop->audiences, session->card.id);
}
