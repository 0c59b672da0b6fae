#include "server/loop/trips.h"

#include "server/loop/commit.h"

bool trips_read(Task *task, Read *read, unsigned load) {
    Loop *loop = task->loop;
    if (!loop->is_shared) {
        read->next = NULL;
        return store_send(loop->options.store, &(Trip){.reads = read});
    }
    read->next = loop->next.reads;
    loop->next.reads = read;
    task_add_load(task, load);
    return false;
}

void trips_add_order(Loop *loop, Order *order) {
    order->next = loop->next.orders;
    loop->next.orders = order;
}

/* Any order but that for one scorecard may take some milliseconds, and so fills its lane's load. */
bool trips_order(Task *task, Order *order) {
    Loop *loop = task->loop;
    if (!loop->is_shared && !order_writes(order)) {
        order->next = NULL;
        return store_send(loop->options.store, &(Trip){.orders = order});
    }
    trips_add_order(loop, order);
    task_add_load(task, task->scheduler->most_load / (order->kind == ORDER_READ ? 2 : 1));
    return false;
}

/* With a shared store, each session learns of that from its next visit. */
static void freeze_games(Loop *loop, const Scorecard *scorecard) {
    for (size_t i = 0; i < scorecard_count_games(scorecard); i++) {
        const ScoredGame *game = scorecard_game(scorecard, i);
        Session *session = sessions_find(&loop->sessions, game->id);
        if (session != NULL && game->status == STATUS_PLAYING) {
            loop_freeze_session(loop, session);
        }
    }
}

static void return_orders(Loop *loop, Order *orders) {
    for (Order *order = orders, *next; order != NULL; order = next) {
        next = order->next;
        if (!loop->is_shared && order->kind == ORDER_CLOSE && order->status == STORE_OK &&
            order_count_scorecards(order) > 0) {
            freeze_games(loop, order_scorecard(order, 0));
        }
        order->on_done(order);
    }
}

static void welcome_back(Loop *loop) {
    const Trip *trip = &loop->away;
    if (trip->changes != NULL) {
        loop->counts.commit_time += clock_now() - loop->away_since;
        commit_return(loop, trip->changes);
    }
    return_orders(loop, trip->orders);
    for (Read *read = trip->reads, *next; read != NULL; read = next) {
        next = read->next;
        read->on_done(read);
    }
    loop->counts.expiries += trip->swept;
    loop->next.is_checkup |= trip->swept > 0 || (trip->has_litter && !loop_is_stopping(loop));
    loop->away_since = 0;
}

void trips_send(Loop *loop) {
    const Trip *next = &loop->next;
    Store *store = loop->options.store;
    if (trips_are_under_way(loop) ||
        (next->changes == NULL && next->orders == NULL && next->reads == NULL &&
         !next->is_checkup && !store->is_holding)) {
        return;
    }
    loop->away = *next;
    loop->next = (Trip){0};
    loop->away_since = clock_now();
    scheduler_begin_trip(&loop->scheduler);
    commit_depart(loop->away.changes);
    for (Order *order = loop->away.orders; order != NULL; order = order->next) {
        order->now = clock_calendar();
    }
    if (store_send(store, &loop->away)) {
        welcome_back(loop);
    }
}

bool trips_receive(Loop *loop, bool is_ready) {
    bool is_back = loop->is_shared && store_receive(loop->options.store, is_ready);
    if (is_back) {
        welcome_back(loop);
    }
    return is_back;
}
