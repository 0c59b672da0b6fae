#include "server/loop/round.h"

#include "server/loop/trips.h"
#include "server/loop/umpire.h"

enum { PING_INTERVAL = 15 * SECOND, EXPIRIES_PER_TICK = 8192, PAUSE_MILLISECONDS = 1 };

enum { REPLAYER, ASIDE, STORE };

static struct pollfd poll_for(const Worker *worker) {
    return (struct pollfd){.fd = worker == NULL ? -1 : worker_descriptor(worker), .events = POLLIN};
}

int round_prepare(const Loop *loop, struct pollfd polled[ROUND_POLL_COUNT], int longest) {
    polled[REPLAYER] = poll_for(loop->replayer);
    polled[ASIDE] = poll_for(loop->aside);
    polled[STORE] = loop->is_shared ? store_poll(loop->options.store) : poll_for(NULL);
    if (scheduler_has_work(&loop->scheduler) ||
        (loop->next.orders != NULL && !trips_are_under_way(loop))) {
        return 0;
    }
    bool is_sweeping = loop->next.is_checkup && !trips_are_under_way(loop);
    return is_sweeping || scheduler_has_paused(&loop->scheduler) ? PAUSE_MILLISECONDS : longest;
}

/* A trip that is back makes way for the next at once, so that the store is never left idle. */
void round_begin(Loop *loop, const struct pollfd polled[ROUND_POLL_COUNT]) {
    scheduler_begin_round(&loop->scheduler);
    if (polled[REPLAYER].revents != 0) {
        worker_collect(loop->replayer);
    }
    if (polled[ASIDE].revents != 0) {
        worker_collect(loop->aside);
    }
    if (trips_receive(loop, polled[STORE].revents != 0)) {
        scheduler_run(&loop->scheduler);
        trips_send(loop);
    }
}

void round_end(Loop *loop) {
    scheduler_run(&loop->scheduler);
    trips_send(loop);
    audiences_announce(&loop->audiences);
    loop->counts.evictions += sessions_evict(&loop->sessions);
}

static void drop_idle_games(Loop *loop) {
    Microseconds too_old = clock_now() - (Microseconds)loop->options.idle_seconds * SECOND;
    Session *idle;
    for (int i = 0;
         i < EXPIRIES_PER_TICK && (idle = sessions_find_idle(&loop->sessions, too_old)) != NULL;
         i++) {
        loop_forget_session(loop, idle);
        loop->counts.expiries++;
    }
}

void round_tick(Loop *loop) {
    drop_idle_games(loop);
    audiences_announce(&loop->audiences);
    if (!loop_is_stopping(loop)) {
        umpire_begin_rounds(loop);
        loop->next.is_checkup = true;
    }
    if (loop->is_shared && !loop_is_stopping(loop)) {
        audiences_poll(&loop->audiences);
    }
    if (clock_now() - loop->last_ping >= PING_INTERVAL) {
        loop->last_ping = clock_now();
        audiences_ping(&loop->audiences);
    }
}

static void run_until_idle(Loop *loop) {
    do {
        struct pollfd polled[ROUND_POLL_COUNT];
        int longest = trips_are_under_way(loop) ? PAUSE_MILLISECONDS : 0;
        poll(polled, ROUND_POLL_COUNT, round_prepare(loop, polled, longest));
        round_begin(loop, polled);
        round_end(loop);
    } while (scheduler_has_work(&loop->scheduler) || scheduler_has_paused(&loop->scheduler) ||
             trips_are_under_way(loop));
}

/* Watchers hear of the last commit before their streams end. */
void round_finish_all(Loop *loop) {
    loop_stop_workers(loop);
    run_until_idle(loop);
    audiences_end_all(&loop->audiences);
    run_until_idle(loop);
}
