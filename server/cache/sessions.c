#include "server/cache/sessions.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/base/complaint.h"
#include "server/base/memory.h"

/* The table grows by a step at a time, while that leaves this much for requests and the store. */
enum { GROWTH_STEP = 256, SPARE_BYTES = 48 * 1024 * 1024 };

bool sessions_init(Sessions *sessions, size_t most) {
    *sessions = (Sessions){.most = most, .affordable = GROWTH_STEP};
    list_init(&sessions->stored);
    list_init(&sessions->transient);
    return table_init(&sessions->table, GAME_ID_SIZE);
}

static void remove_all(Sessions *sessions, Link *list) {
    for (Link *link = list->next, *next; link != list; link = next) {
        next = link->next;
        sessions_remove(sessions, CONTAINER_OF(link, Session, by_use));
    }
}

void sessions_free(Sessions *sessions) {
    remove_all(sessions, &sessions->stored);
    remove_all(sessions, &sessions->transient);
    roster_free(&sessions->roster);
    table_free(&sessions->table);
}

Session *sessions_add(Sessions *sessions, const GameCard *card, Account *owner) {
    Session *session = malloc(sizeof *session);
    if (session == NULL) {
        return NULL;
    }
    *session = (Session){.card = *card, .account = owner, .is_stored = owner == NULL, .holders = 1};
    if (owner != NULL && !roster_add(&sessions->roster, &session->card)) {
        free(session);
        return NULL;
    }
    if (owner != NULL) {
        allowance_take_one(&owner->transient_games);
    }
    list_init(&session->waiters);
    table_add(&sessions->table, &session->entry, session->card.id);
    sessions_touch(sessions, session);
    return session;
}

Session *sessions_find(const Sessions *sessions, const char *id) {
    TableEntry *entry = table_find(&sessions->table, id);
    return entry == NULL ? NULL : CONTAINER_OF(entry, Session, entry);
}

void sessions_touch(Sessions *sessions, Session *session) {
    session->last_used = clock_now();
    list_append(session->is_stored ? &sessions->stored : &sessions->transient, &session->by_use);
}

void sessions_remove(Sessions *sessions, Session *session) {
    if (!session_is_in_table(session)) {
        return;
    }
    link_remove(&session->by_use);
    table_remove(&sessions->table, &session->entry);
    if (!session->is_stored) {
        roster_remove(&sessions->roster, &session->card);
        allowance_return_one(&session->account->transient_games);
        allowance_set_share(&session->account->actions, &session->share, 0);
    }
    session_release(session);
}

static void look_for_room(Sessions *sessions) {
    if (memory_has_room(SPARE_BYTES)) {
        sessions->affordable = sessions->table.count + GROWTH_STEP;
        return;
    }
    if (sessions->next_look == 0) {
        complain("memory is short, so only %zu games are held in it. Give the server more.",
                 sessions->affordable);
    }
    sessions->next_look = clock_now() + SECOND;
}

size_t sessions_capacity(Sessions *sessions) {
    if (sessions->table.count >= sessions->affordable && sessions->affordable < sessions->most &&
        clock_now() >= sessions->next_look) {
        look_for_room(sessions);
    }
    return sessions->affordable < sessions->most ? sessions->affordable : sessions->most;
}

size_t sessions_evict(Sessions *sessions) {
    size_t most = sessions_capacity(sessions);
    size_t count = sessions->table.count;
    for (Link *link = sessions->stored.next, *next;
         link != &sessions->stored && sessions->table.count > most; link = next) {
        next = link->next;
        Session *session = CONTAINER_OF(link, Session, by_use);
        if (session->holders == 1 && !session_is_uncommitted(session)) {
            sessions_remove(sessions, session);
        }
    }
    return count - sessions->table.count;
}

Session *sessions_find_idle(const Sessions *sessions, Microseconds time) {
    if (list_is_empty(&sessions->transient)) {
        return NULL;
    }
    Session *session = CONTAINER_OF(sessions->transient.next, Session, by_use);
    return session->last_used < time ? session : NULL;
}

void session_hold(Session *session) {
    session->holders++;
}

static void session_free(Session *session) {
    if (session->sharing.visit != NULL) {
        history_free(&session->sharing.visit->actions);
        notes_free(&session->sharing.visit->notes);
        free(session->sharing.visit);
    }
    game_free(session->game);
    history_free(&session->history);
    history_free(&session->stored);
    notes_free(&session->notes);
    free(session);
}

void session_release(Session *session) {
    if (--session->holders == 0) {
        session_free(session);
    } else if (session->has_stored && session->holders == 1 && session_is_in_table(session)) {
        session_forget_stored(session);
    }
}

void session_keep(Session **slot, Session *session) {
    if (session != NULL) {
        session_hold(session);
    }
    if (*slot != NULL) {
        session_release(*slot);
    }
    *slot = session;
}

void session_count_actions(Session *session) {
    size_t notes = session->notes.capacity > 0 ? notes_memory(&session->notes) : 0;
    allowance_set_share(&session->account->actions, &session->share,
                        session->history.capacity + notes);
}

void session_forget_stored(Session *session) {
    history_free(&session->stored);
    session->has_stored = false;
}

static Standing standing_of_view(const View *view) {
    return (Standing){.turn = view->turn,
                      .score = view->score,
                      .status = view->status,
                      .level = view->hero.level,
                      .floor = view->floor};
}

void card_follow_view(GameCard *card, const View *view) {
    card->standing = standing_of_view(view);
    card->cause[0] = '\0';
    if (view->status == STATUS_GAME_OVER) {
        snprintf(card->cause, sizeof card->cause, "%s", view_cause_kind(view));
    }
}

void session_unseal_if_due(Session *session) {
    if (session->game != NULL && session->card.is_frozen) {
        game_unseal(session->game);
    }
}

bool standing_is_of(const Standing *recorded, const Game *game) {
    Standing standing = standing_of_view(game_view(game));
    return standing.turn == recorded->turn && standing.score == recorded->score &&
           standing.status == recorded->status && standing.floor == recorded->floor;
}
