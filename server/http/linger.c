#include "server/http/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_TIME = 3 * SECOND, READS_AT_ONCE = 16 };

void linger_add(Lingerers *lingerers, int socket) {
    int copy = lingerers->count < MOST_LINGERING ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0) {
        lingerers->sockets[lingerers->count].socket = copy;
        lingerers->sockets[lingerers->count++].deadline = clock_now() + LINGER_TIME;
    }
}

/* False once the client has gone. */
static bool discard_input(int socket) {
    char bytes[64 * 1024];
    ssize_t size = 1;
    for (int i = 0; i < READS_AT_ONCE && size > 0; i++) {
        size = recv(socket, bytes, sizeof bytes, MSG_DONTWAIT);
    }
    return size > 0 || (size < 0 && errno == EAGAIN);
}

void linger_drain(Lingerers *lingerers) {
    Microseconds now = clock_now();
    for (size_t i = lingerers->count; i-- > 0;) {
        if (now > lingerers->sockets[i].deadline || !discard_input(lingerers->sockets[i].socket)) {
            close(lingerers->sockets[i].socket);
            lingerers->sockets[i] = lingerers->sockets[--lingerers->count];
        }
    }
}

void linger_close_all(Lingerers *lingerers) {
    while (lingerers->count > 0) {
        close(lingerers->sockets[--lingerers->count].socket);
    }
}
