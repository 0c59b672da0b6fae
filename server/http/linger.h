/* Sockets that were answered while their clients were still sending.
 *
 * Closing one at once would reset it, and the client would lose the answer. So it stays open for a
 * moment, and what arrives is thrown away. */
#pragma once

#include <stddef.h>

#include "server/base/clock.h"

enum { MOST_LINGERING = 256 };

/* A zeroed Lingerers is empty. */
typedef struct Lingerers {
    struct {
        int socket;
        Microseconds deadline;
    } sockets[MOST_LINGERING];
    size_t count;
} Lingerers;

/* Keeps a copy of the descriptor, if there is room. The caller still closes its own. */
void linger_add(Lingerers *lingerers, int socket);

/* Discards what has arrived, and closes the sockets that are done or out of time. */
void linger_drain(Lingerers *lingerers);

void linger_close_all(Lingerers *lingerers);
