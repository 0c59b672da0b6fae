#include "server/routes/router.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/base/wire_limits.h"
#include "server/loop/quota.h"
#include "server/ops/dispatch.h"
#include "server/routes/target.h"

static const Route *find_route(const Router *router, const char *method, const char *path,
                               char *id) {
    for (const Route *row = router->routes; row->pattern != NULL; row++) {
        if (strcmp(row->method, method) == 0 && target_match(row->pattern, path, id)) {
            return row;
        }
    }
    return NULL;
}

/* Writes the value for Allow into the call. False if the path takes no method at all. */
static bool list_methods(Call *call, const char *path) {
    char id[TARGET_PART_SIZE];
    size_t length = 0;
    for (const Route *row = call->router->routes; row->pattern != NULL; row++) {
        if (target_match(row->pattern, path, id) && strstr(call->header, row->method) == NULL) {
            length += (size_t)snprintf(call->header + length, sizeof call->header - length, "%s, ",
                                       strcmp(row->method, "GET") == 0 ? "GET, HEAD" : row->method);
        }
    }
    snprintf(call->header + length, sizeof call->header - length, "OPTIONS");
    return length > 0;
}

/* A browser's preflight carries no key, and so needs none. */
static void answer_options(Call *call) {
    Exchange *exchange = &call->exchange;
    call->request.answer.status = 204;
    http_add_header(exchange, "Allow", call->header);
    if (call->origin != NULL) {
        http_add_header(exchange, "Access-Control-Allow-Methods", call->header);
        http_add_header(exchange, "Access-Control-Allow-Headers", "Authorization, Content-Type, *");
        http_add_header(exchange, "Access-Control-Max-Age", "7200");
    }
    call_answer(call);
}

static void answer_without_route(Call *call, const HttpHead *head) {
    ApiError error;
    if (!list_methods(call, head->path)) {
        error_set(&error, ERROR_NOT_FOUND, "There is no route '%s'. GET / lists the routes.",
                  error_echo(head->path).text);
    } else if (strcmp(head->method, "OPTIONS") != 0) {
        error_set(&error, ERROR_METHOD_NOT_ALLOWED, "This route does not take '%s'. It takes: %s.",
                  error_echo(head->method).text, call->header);
    } else {
        answer_options(call);
        return;
    }
    call_refuse(call, &error);
}

static bool check_source(Call *call, const HttpHead *head, ApiError *error) {
    const Access *access = &call->router->access;
    return access_check_origin(access, http_header(head, "Origin"), head->host, &call->origin,
                               error) &&
           access_check_host(access, head->host, error);
}

static bool needs_key(const Call *call) {
    return call->route != NULL && call->route->operation->callers != CALLERS_ANYONE &&
           !call->request.task.caller.is_stranger;
}

/* A route that needs no key heeds a good one all the same, so that its reply counts against that
 * name, and does not depend on the room that others have left to the nameless. */
static bool check_key(Call *call, const HttpHead *head, ApiError *error) {
    const Access *access = &call->router->access;
    if (access->keys == NULL || call->route == NULL) {
        return true;
    }
    const Key *key = NULL;
    const char *authorization = http_header(head, "Authorization");
    call->request.task.caller.is_stranger = authorization == NULL && access->has_public_results &&
                                            call->route->operation->callers == CALLERS_PUBLIC;
    if (!access_identify(access, authorization, &key, needs_key(call) ? error : &(ApiError){0})) {
        return !needs_key(call);
    }
    call->request.task.caller = key_caller(key);
    if (call->route->operation->read_stream != NULL) {
        call->key = key;
        list_append(&call->router->streams, &call->link);
    }
    return true;
}

static bool check_share(Task *task, ApiError *error) {
    const Allowance *connections = &task->caller.account->connections;
    if (quota_admit_connection(task) != PROGRESS_DONE) {
        *error = task->error;
        return false;
    }
    return !connections->budget->is_divided || allowance_has_room(connections, 0) ||
           error_set(error, ERROR_SERVER_FULL,
                     "This name has its share of the server's %zu connections. Close one, or try "
                     "again shortly.",
                     connections->budget->limit);
}

/* A connection counts against the name that last called on it, for a route that needs a key. */
static bool claim_connection(Call *call, const HttpHead *head, ApiError *error) {
    Allowance *connections = &call->request.task.caller.account->connections;
    if (http_claimant(head) != connections && needs_key(call)) {
        if (!check_share(&call->request.task, error)) {
            call->exchange.is_last = true;
            return false;
        }
        http_claim(head, connections);
    }
    if (connections->budget->is_divided) {
        http_admit(head);
    }
    return true;
}

static bool read_headers(Request *request, const HttpHead *head, ApiError *error) {
    for (const Parameter *known = request->operation->headers; known != NULL && known->key != NULL;
         known++) {
        const char *value = http_header(head, known->key);
        if (value != NULL && !known->read(request, value, error)) {
            return false;
        }
    }
    return true;
}

static bool read_path(Request *request, const char *value, ApiError *error) {
    if (request->operation->path != NULL) {
        return request->operation->path(request, value, error);
    }
    return input_game_id(value, request->game, error);
}

/* Fills in the request from the head. The query comes first, for the format of any error, but a
 * fault of access outranks its own. */
static bool read_head(Call *call, const HttpHead *head, const char *id, ApiError *error) {
    Request *request = &call->request;
    const Operation *operation = call->route != NULL ? call->route->operation : NULL;
    if (!request_init(request, call->router->service, operation, &CALL_DOOR)) {
        return error_set_out_of_memory(error);
    }
    bool is_sound = operation == NULL ||
                    (target_read_query(request, head, error) && read_headers(request, head, error));
    return check_source(call, head, error) && check_key(call, head, error) &&
           claim_connection(call, head, error) && is_sound &&
           (operation == NULL || id[0] == '\0' || read_path(request, id, error));
}

static void note_visitor(Visitor *visitor, const HttpHead *head) {
    http_describe_peer(head, visitor->address, sizeof visitor->address);
    snprintf(visitor->method, sizeof visitor->method, "%s", head->method);
    snprintf(visitor->path, sizeof visitor->path, "%s", head->path);
}

static Exchange *allocate(void *context) {
    Router *router = context;
    Call *call =
        router->spare_count > 0 ? router->spares[--router->spare_count] : malloc(sizeof *call);
    if (call == NULL) {
        return NULL;
    }
    memset(call, 0, sizeof *call);
    call->router = router;
    call->began = clock_now();
    return &call->exchange;
}

static Call *call_of_exchange(Exchange *exchange) {
    return CONTAINER_OF(exchange, Call, exchange);
}

static void begin(Exchange *exchange, const HttpHead *head) {
    Call *call = call_of_exchange(exchange);
    if (call->router->access_log != NULL) {
        note_visitor(&call->visitor, head);
    }
    char id[TARGET_PART_SIZE] = "";
    call->is_head = strcmp(head->method, "HEAD") == 0;
    call->route = find_route(call->router, call->is_head ? "GET" : head->method, head->path, id);
    ApiError error;
    bool is_admitted = read_head(call, head, id, &error);
    exchange->buffers = &call->request.task.caller.account->buffers;
    if (!is_admitted) {
        call_refuse(call, &error);
    } else if (call->route == NULL) {
        answer_without_route(call, head);
    } else {
        const Operation *operation = call->route->operation;
        exchange->body_limit = operation->body_limit > 0 ? operation->body_limit : LIMIT_BODY_BYTES;
        exchange->ignores_load = operation->ignores_load;
    }
}

static void submit_call(Exchange *exchange) {
    Request *request = &call_of_exchange(exchange)->request;
    request->body = http_take_body(exchange);
    dispatch_submit(request);
}

static void refuse(Exchange *exchange, const ApiError *error) {
    call_refuse(call_of_exchange(exchange), error);
}

static void abandon(Exchange *exchange) {
    dispatch_cancel(&call_of_exchange(exchange)->request);
}

static ssize_t read_stream(Exchange *exchange, char *out, size_t room) {
    Call *call = call_of_exchange(exchange);
    return call->route->operation->read_stream(&call->request, out, room);
}

/* AddressSanitizer sees a late use of a call only if that has been freed. */
static void recycle(Call *call) {
#ifndef __SANITIZE_ADDRESS__
    Router *router = call->router;
    if (router->spare_count < MOST_SPARE_CALLS) {
        router->spares[router->spare_count++] = call;
        return;
    }
#endif
    free(call);
}

static void end(Exchange *exchange) {
    Call *call = call_of_exchange(exchange);
    link_remove(&call->link);
    request_release(&call->request);
    recycle(call);
}

HttpHandlers router_handlers(Router *router) {
    return (HttpHandlers){.context = router,
                          .allocate = allocate,
                          .begin = begin,
                          .run = submit_call,
                          .refuse = refuse,
                          .abandon = abandon,
                          .read_stream = read_stream,
                          .end = end};
}

void router_change_keys(Router *router, Keys *keys) {
    for (Link *link = router->streams.next, *next; link != &router->streams; link = next) {
        next = link->next;
        Call *call = CONTAINER_OF(link, Call, link);
        if ((call->key = keys_find_same(keys, call->key)) == NULL) {
            call_lose_key(call);
        }
    }
    keys_free(router->access.keys);
    router->access.keys = keys;
}

void router_release(Router *router) {
    while (router->spare_count > 0) {
        free(router->spares[--router->spare_count]);
    }
    access_log_close(router->access_log);
    keys_free(router->access.keys);
}
