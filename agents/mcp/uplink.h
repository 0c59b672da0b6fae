/* The way to the server: the user's own, which is started whenever it is needed, or another. */
#pragma once

#include "remote/home.h"
#include "remote/remote.h"

typedef struct UplinkOptions {
    const char *server; /* NULL for the user's own */
    const char *key;
    unsigned seconds; /* for one post, with all its tries */
} UplinkOptions;

/* It may not be moved while it is open. */
typedef struct Uplink {
    UplinkOptions options;
    Home home;
    Path socket;
    Remote *remote;
    int64_t deadline_ms;
} Uplink;

/* Contacts nobody yet. Fails with ERROR_INVALID_VALUE for a bad address or key. */
bool uplink_open(Uplink *uplink, const UplinkOptions *options, ApiError *error);
void uplink_close(Uplink *uplink);

/* The body of the answer, until the next post. NULL if none came in time. */
Buffer *uplink_post(Uplink *uplink, McpPost *post, ApiError *error);
