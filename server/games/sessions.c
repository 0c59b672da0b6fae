#include "server/games/sessions.h"

#include <stdlib.h>

bool sessions_init(Sessions *sessions, size_t action_bytes) {
    *sessions = (Sessions){.actions.limit = action_bytes};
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

Session *sessions_add(Sessions *sessions, const GameCard *card, bool is_stored) {
    Session *session = malloc(sizeof *session);
    if (session == NULL) {
        return NULL;
    }
    *session = (Session){.card = *card, .is_stored = is_stored, .holders = 1};
    if (!is_stored && !roster_add(&sessions->roster, &session->card)) {
        free(session);
        return NULL;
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
    if (!link_is_listed(&session->by_use)) {
        return;
    }
    link_remove(&session->by_use);
    table_remove(&sessions->table, &session->entry);
    if (!session->is_stored) {
        roster_remove(&sessions->roster, &session->card);
        budget_set_share(&sessions->actions, &session->share, 0);
    }
    session_release(session);
}

void sessions_count_actions(Sessions *sessions, Session *session) {
    budget_set_share(&sessions->actions, &session->share, session->history.capacity);
}

size_t sessions_evict(Sessions *sessions, size_t most) {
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

void session_release(Session *session) {
    if (--session->holders == 0) {
        game_free(session->game);
        history_free(&session->history);
        free(session);
    }
}

Standing standing_of_view(const View *view) {
    return (Standing){.turn = view->turn,
                      .score = view->score,
                      .status = view->status,
                      .level = view->hero.level,
                      .floor = view->floor};
}

bool standing_is_of(const Standing *recorded, const Game *game) {
    Standing standing = standing_of_view(game_view(game));
    return standing.turn == recorded->turn && standing.score == recorded->score &&
           standing.status == recorded->status && standing.floor == recorded->floor;
}
