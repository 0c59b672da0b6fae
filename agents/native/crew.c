#include "agents/native/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* Waking a thread takes as long as a hundred steps, so one that is idle first looks for the next
 * job this many times, which is some tenths of a millisecond. */
enum { LOOKS_BEFORE_SLEEP = 1000, INDICES_AT_ONCE = 16 };

struct Crew {
    int size, hired; /* `hired` leaves out the caller */
    pid_t process;   /* in which they run, or 0 before the first job */
    pthread_t threads[CREW_MOST_THREADS];
    atomic_int members; /* numbers given out */

    pthread_mutex_t lock;
    pthread_cond_t posted;
    atomic_uint round; /* counts jobs, and the dismissal */
    bool is_open;      /* to members who have yet to join the job */
    bool is_dismissed;
    atomic_int working; /* members who have joined it, and not finished */

    CrewJob *job;
    void *context;
    size_t count;
    atomic_size_t next;
};

static void work(Crew *crew, int member) {
    for (size_t first; (first = atomic_fetch_add(&crew->next, INDICES_AT_ONCE)) < crew->count;) {
        size_t end = first + INDICES_AT_ONCE;
        crew->job(crew->context, member, first, end < crew->count ? end : crew->count);
    }
}

/* Returns with the lock held. */
static void await_round(Crew *crew, unsigned seen) {
    for (int i = 0; i < LOOKS_BEFORE_SLEEP && crew->round == seen; i++) {
        sched_yield();
    }
    pthread_mutex_lock(&crew->lock);
    while (crew->round == seen) {
        pthread_cond_wait(&crew->posted, &crew->lock);
    }
}

static void *serve(void *argument) {
    Crew *crew = argument;
    int member = ++crew->members;
    bool is_dismissed = false;
    for (unsigned seen = 0; !is_dismissed;) {
        await_round(crew, seen);
        seen = crew->round;
        is_dismissed = crew->is_dismissed;
        bool joins = crew->is_open;
        crew->working += joins;
        pthread_mutex_unlock(&crew->lock);
        if (joins) {
            work(crew, member);
            crew->working--;
        }
    }
    return NULL;
}

Crew *crew_new(int size) {
    Crew *crew = malloc(sizeof *crew);
    if (crew != NULL) {
        *crew = (Crew){
            .size = size, .lock = PTHREAD_MUTEX_INITIALIZER, .posted = PTHREAD_COND_INITIALIZER};
    }
    return crew;
}

static void announce(Crew *crew, bool *news) {
    pthread_mutex_lock(&crew->lock);
    *news = true;
    crew->round++;
    pthread_mutex_unlock(&crew->lock);
    pthread_cond_broadcast(&crew->posted);
}

static bool has_members(const Crew *crew) {
    return crew->hired > 0 && crew->process == getpid();
}

void crew_free(Crew *crew) {
    if (crew != NULL && has_members(crew)) {
        announce(crew, &crew->is_dismissed);
        for (int i = 0; i < crew->hired; i++) {
            pthread_join(crew->threads[i], NULL);
        }
    }
    free(crew);
}

static void hire(Crew *crew) {
    crew->process = getpid();
    while (crew->hired < crew->size - 1 &&
           pthread_create(&crew->threads[crew->hired], NULL, serve, crew) == 0) {
        crew->hired++;
    }
}

void crew_run(Crew *crew, CrewJob *job, void *context, size_t count) {
    if (crew->process == 0) {
        hire(crew);
    }
    if (count <= INDICES_AT_ONCE || !has_members(crew)) {
        job(context, 0, 0, count);
        return;
    }
    crew->job = job;
    crew->context = context;
    crew->count = count;
    crew->next = 0;
    announce(crew, &crew->is_open);
    work(crew, 0);
    pthread_mutex_lock(&crew->lock);
    crew->is_open = false;
    pthread_mutex_unlock(&crew->lock);
    while (crew->working > 0) {
        sched_yield();
    }
}
