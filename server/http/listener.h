/* The socket that the server listens on. */
#pragma once

#include <stdbool.h>

typedef struct Listener {
    int socket;
    const char *path; /* of a Unix socket, or NULL */
    char url[320];    /* "http://127.0.0.1:8080" or "unix:PATH" */
} Listener;

/* Whether every address of this name or number is on loopback. False after one line on stderr if
 * it has none. */
bool listener_check_host(const char *host, bool *is_loopback);

/* Each returns false after one line on stderr. */
bool listener_open_tcp(Listener *listener, const char *host, unsigned port);
bool listener_open_unix(Listener *listener, const char *path);

/* Also removes a Unix socket's file. */
void listener_close(Listener *listener);
