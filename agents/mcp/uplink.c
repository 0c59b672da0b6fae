#include "agents/mcp/uplink.h"

#include <stdio.h>
#include <time.h>

#include "remote/local_server.h"

enum { TRIES = 4 };

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool ensure_server(const Uplink *uplink, ApiError *error) {
    return uplink->options.server != NULL ||
           local_server_ensure(&uplink->home, &uplink->socket, error);
}

static bool keep_waiting(void *context, const ApiError *failure) {
    const Uplink *uplink = context;
    ApiError ignored;
    return now_ms() < uplink->deadline_ms && (failure == NULL || ensure_server(uplink, &ignored));
}

bool uplink_open(Uplink *uplink, const UplinkOptions *options, ApiError *error) {
    *uplink = (Uplink){.options = *options};
    if (options->server == NULL && !(home_open(&uplink->home, error) &&
                                     home_find_socket(&uplink->home, &uplink->socket, error))) {
        return false;
    }
    char local[sizeof "unix:" + sizeof(Path)];
    snprintf(local, sizeof local, "unix:%s", uplink->socket.text);
    RemoteOptions remote = {.address = options->server != NULL ? options->server : local,
                            .key = options->key,
                            .timeout_ms = (int)options->seconds * 1000,
                            .tries = TRIES,
                            .patience = keep_waiting,
                            .context = uplink};
    uplink->remote = remote_new(&remote, error);
    return uplink->remote != NULL;
}

void uplink_close(Uplink *uplink) {
    remote_free(uplink->remote);
}

Buffer *uplink_post(Uplink *uplink, McpPost *post, ApiError *error) {
    if (!ensure_server(uplink, error)) {
        return NULL;
    }
    Buffer *answer = NULL;
    uplink->deadline_ms = now_ms() + (int64_t)uplink->options.seconds * 1000;
    return remote_post_mcp(uplink->remote, post, &answer, error) == REMOTE_OK ? answer : NULL;
}
