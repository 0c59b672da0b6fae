/* HTTP over one kept-alive connection. The only module that names libcurl. */
#pragma once

#include "api/base/error.h"

typedef struct Transport Transport;

/* `address` is http://HOST[:PORT][/PREFIX], the same with https, or unix:PATH. `key` may be NULL.
 * Nothing is sent yet. NULL, with the reason in `error`, if either cannot be used. */
Transport *transport_new(const char *address, const char *key, ApiError *error);

/* Takes NULL too. */
void transport_free(Transport *transport);

typedef enum Transfer {
    TRANSFER_RUNNING,
    TRANSFER_DONE,
    TRANSFER_UNSENT, /* no connection was made, so the server has done nothing */
    TRANSFER_BROKEN, /* the server may have had the request */
} Transfer;

/* Gives every later request a connection of its own, so that none is ever sent twice unasked. The
 * last connection still stays open. */
void transport_forbid_reuse(Transport *transport);

/* Header lines for the requests that follow, in place of those of the last call. The list ends in
 * NULL. False if memory ran out. */
bool transport_set_headers(Transport *transport, const char *const *lines);

/* Begins a request, in place of any that is running. `body` is NULL for none, and must last until
 * the transfer ends. The transfer breaks if it takes over `timeout_ms`, unless that is 0. */
void transport_begin(Transport *transport, const char *method, const char *path, const char *body,
                     int timeout_ms);

/* Moves the transfer along, waiting at most `wait_ms` for the network. */
Transfer transport_advance(Transport *transport, int wait_ms);

/* The body so far. The caller may remove what it has read. */
Buffer *transport_body(Transport *transport);

/* The HTTP status, or 0 before it has come. */
int transport_status(const Transport *transport);

/* The answer's Retry-After in seconds, or 0. */
int transport_retry_after(const Transport *transport);

/* Whether the request may have gone out twice, because a kept connection died under it. */
bool transport_may_have_resent(const Transport *transport);

/* After a failed transfer: a sentence on why, as ERROR_UNKNOWN. */
void transport_explain(const Transport *transport, ApiError *error);
