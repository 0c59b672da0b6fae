/* Time, in microseconds. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Microseconds;

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };

static inline Microseconds clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (Microseconds)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

/* For measuring: it never goes back. */
static inline Microseconds clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}

/* Since 1970. */
static inline Microseconds clock_calendar(void) {
    return clock_read(CLOCK_REALTIME);
}
