#include "remote/stream.h"

#include <stdio.h>
#include <stdlib.h>

#include "remote/transport.h"

enum { PATH_SIZE = 128, HTTP_OK = 200 };

struct RemoteStream {
    Transport *transport;
};

RemoteStream *remote_stream_open(const char *address, const char *key, const char *id,
                                 ApiError *error) {
    RemoteStream *stream = malloc(sizeof *stream);
    if (stream == NULL) {
        error_set_out_of_memory(error);
        return NULL;
    }
    stream->transport = transport_new(address, key, error);
    if (stream->transport == NULL) {
        free(stream);
        return NULL;
    }
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "/games/%s/stream", id);
    transport_begin(stream->transport, "GET", path, NULL, 0);
    return stream;
}

void remote_stream_close(RemoteStream *stream) {
    if (stream != NULL) {
        transport_free(stream->transport);
        free(stream);
    }
}

/* Removes whole lines from the body until one holds a reply, which in JSON takes a single line. */
static bool take_reply(Buffer *body, ReceivedReply *reply) {
    const size_t prefix = strlen("data:");
    const char *end = NULL;
    bool found = false;
    while (!found && body->length > 0 && (end = memchr(body->data, '\n', body->length)) != NULL) {
        size_t length = (size_t)(end - body->data);
        found = length > prefix && memcmp(body->data, "data:", prefix) == 0 &&
                reply_read(body->data + prefix, length - prefix, reply) && reply->has_state;
        body->length -= length + 1;
        memmove(body->data, end + 1, body->length);
    }
    return found;
}

StreamNews remote_stream_next(RemoteStream *stream, ReceivedReply *reply) {
    Transport *transport = stream->transport;
    Buffer *body = transport_body(transport);
    if (transport_status(transport) == HTTP_OK && take_reply(body, reply)) {
        return STREAM_REPLY;
    }
    Transfer state = transport_advance(transport, 0);
    bool was_accepted = transport_status(transport) == HTTP_OK;
    if (was_accepted && take_reply(body, reply)) {
        return STREAM_REPLY;
    }
    if (state == TRANSFER_RUNNING) {
        return STREAM_QUIET;
    }
    if (state == TRANSFER_DONE && !was_accepted) {
        reply_read_error(buffer_text(body), body->length, &reply->error);
    } else {
        transport_explain(transport, &reply->error);
    }
    return STREAM_OVER;
}
