/* One line of JSON for each request, so that nothing a client sends can begin a line or a field. */
#pragma once

#include <stddef.h>

#include "server/base/clock.h"

/* What is kept of a request's head until it is answered. Longer text is cut. */
typedef struct Visitor {
    char address[48];
    char method[16];
    char path[160]; /* without the query, where a client might put a secret */
} Visitor;

typedef struct AccessLog AccessLog;

/* Appends to the file, or with "-" writes to stderr. NULL after one line on stderr. */
AccessLog *access_log_open(const char *path);

/* `owner` is NULL or "" if the request named nobody. */
void access_log_add(AccessLog *log, const Visitor *visitor, const char *owner, int status,
                    size_t bytes, Microseconds duration);

/* These two take NULL too. */
void access_log_flush(AccessLog *log);
void access_log_close(AccessLog *log);
