/* Threads that share out the indices of one job at a time, with the caller among them. */
#pragma once

#include <stddef.h>

enum { CREW_MOST_THREADS = 256 };

typedef struct Crew Crew;

/* Does the indices from `first` up to `end`. `member` is below the crew's size, and is 0 for the
 * caller. */
typedef void CrewJob(void *context, int member, size_t first, size_t end);

/* NULL if memory runs out. Its threads start with its first job. */
Crew *crew_new(int size);

/* Takes NULL too. */
void crew_free(Crew *crew);

/* Returns once every index below `count` is done. If the system gives fewer threads than were
 * asked for, or this is a child of fork(), those that there are do it all. */
void crew_run(Crew *crew, CrewJob *job, void *context, size_t count);
