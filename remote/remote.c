#include "remote/remote.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/json/writer.h"
#include "remote/reading/list_reader.h"
#include "remote/reading/scorecard_reader.h"
#include "remote/transport.h"

enum {
    DEFAULT_TIMEOUT_MS = 30000,
    HEALTH_TIMEOUT_MS = 1000,
    DEFAULT_TRIES = 6,
    SLICE_MS = 100,
    MOST_SLICES_IN_A_PAUSE = 16,
    PATH_SIZE = 128,
    LOG_PAGE_LIMIT = 1000,
    MOST_SECONDS_FOR_A_QUOTA = 120,
    HTTP_OK = 200,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_BAD_GATEWAY = 502,
    HTTP_GATEWAY_TIMEOUT = 504,
};

struct Remote {
    RemoteOptions options;
    Transport *transport;
};

typedef struct Call {
    const char *method;
    char path[PATH_SIZE];
    const char *body;
    bool only_once; /* the server must not act on it twice */
    bool may_have_been_sent_before;
    bool may_have_acted; /* on the last try that failed */
    int failures, seconds_waited;
    ApiError failure;
} Call;

Remote *remote_new(const RemoteOptions *options, ApiError *error) {
    Remote *remote = malloc(sizeof *remote);
    if (remote == NULL) {
        error_set_out_of_memory(error);
        return NULL;
    }
    remote->options = *options;
    remote->options.timeout_ms = options->timeout_ms > 0 ? options->timeout_ms : DEFAULT_TIMEOUT_MS;
    remote->options.tries = options->tries > 0 ? options->tries : DEFAULT_TRIES;
    remote->transport = transport_new(options->address, options->key, error);
    if (remote->transport == NULL) {
        free(remote);
        return NULL;
    }
    return remote;
}

void remote_free(Remote *remote) {
    if (remote != NULL) {
        transport_free(remote->transport);
        free(remote);
    }
}

static bool is_patient(const Remote *remote, const Call *call) {
    const RemoteOptions *options = &remote->options;
    return options->patience == NULL ||
           options->patience(options->context, call->failures > 0 ? &call->failure : NULL);
}

static bool pause_for(const Remote *remote, const Call *call, int slices) {
    for (; slices > 0 && is_patient(remote, call); slices--) {
        poll(NULL, 0, SLICE_MS);
    }
    return slices == 0;
}

static bool pause_before_retry(const Remote *remote, const Call *call) {
    return pause_for(remote, call,
                     call->failures > 4 ? MOST_SLICES_IN_A_PAUSE : 1 << (call->failures - 1));
}

/* True once it has waited as a quota asks, if that is not too long. Nothing was done, so the wait
 * costs no try. */
static bool wait_out_quota(const Remote *remote, Call *call) {
    int seconds = transport_retry_after(remote->transport);
    if (seconds <= 0 || seconds > MOST_SECONDS_FOR_A_QUOTA - call->seconds_waited) {
        return false;
    }
    call->seconds_waited += seconds;
    return pause_for(remote, call, seconds * 1000 / SLICE_MS);
}

/* TRANSFER_RUNNING if the caller's patience ran out. */
static Transfer try_once(Remote *remote, const Call *call) {
    transport_begin(remote->transport, call->method, call->path, call->body,
                    remote->options.timeout_ms);
    Transfer state = transport_advance(remote->transport, 0);
    while (state == TRANSFER_RUNNING) {
        state = transport_advance(remote->transport, SLICE_MS);
        if (state == TRANSFER_RUNNING && !is_patient(remote, call)) {
            break;
        }
    }
    return state;
}

static void read_error(Remote *remote, ApiError *error) {
    Buffer *body = transport_body(remote->transport);
    reply_read_error(buffer_text(body), body->length, error);
}

/* Notes why a try failed, and returns whether the server may have acted on it. */
static bool note_failure(Remote *remote, Call *call, Transfer state) {
    call->failures++;
    if (state != TRANSFER_DONE) {
        transport_explain(remote->transport, &call->failure);
        return state != TRANSFER_UNSENT;
    }
    read_error(remote, &call->failure);
    return call->failure.code != ERROR_SERVER_FULL;
}

/* True once there is an answer, in the transport's body. Otherwise `error` says why not. */
static bool get_answer(Remote *remote, Call *call, ApiError *error) {
    bool may_retry = true;
    while (may_retry) {
        Transfer state = try_once(remote, call);
        int status = transport_status(remote->transport);
        call->may_have_been_sent_before |= transport_may_have_resent(remote->transport);
        if (state == TRANSFER_DONE && status == HTTP_TOO_MANY_REQUESTS &&
            wait_out_quota(remote, call)) {
            continue;
        }
        if (state == TRANSFER_DONE &&
            (status < HTTP_BAD_GATEWAY || status > HTTP_GATEWAY_TIMEOUT)) {
            return true;
        }
        call->may_have_acted = note_failure(remote, call, state);
        call->may_have_been_sent_before |= call->may_have_acted;
        may_retry = state != TRANSFER_RUNNING && !(call->may_have_acted && call->only_once) &&
                    call->failures < remote->options.tries && pause_before_retry(remote, call);
    }
    *error = call->failure;
    return false;
}

static RemoteOutcome get_reply(Remote *remote, Call *call, ReceivedReply *reply) {
    ApiError error;
    if (!get_answer(remote, call, &error)) {
        memset(reply, 0, sizeof *reply);
        reply->error = error;
        return REMOTE_LOST;
    }
    Buffer *body = transport_body(remote->transport);
    reply_read(buffer_text(body), body->length, reply);
    return reply->error.code == ERROR_NONE ? REMOTE_OK : REMOTE_REFUSED;
}

RemoteOutcome remote_create(Remote *remote, const GameOptions *options, bool persist,
                            ReceivedReply *reply) {
    Buffer body = {0};
    request_write_create(&body, options, persist);
    Call call = {.method = "POST", .path = "/games", .body = buffer_text(&body), .only_once = true};
    RemoteOutcome outcome = get_reply(remote, &call, reply);
    buffer_free(&body);
    return outcome;
}

RemoteOutcome remote_get(Remote *remote, const char *id, ReceivedReply *reply) {
    Call call = {.method = "GET"};
    snprintf(call.path, sizeof call.path, "/games/%s", id);
    return get_reply(remote, &call, reply);
}

RemoteOutcome remote_get_summary(Remote *remote, const char *id, ReceivedReply *reply) {
    Call call = {.method = "GET"};
    snprintf(call.path, sizeof call.path, "/games/%s?fields=summary", id);
    return get_reply(remote, &call, reply);
}

RemoteOutcome remote_act(Remote *remote, const char *id, const View *from, Command command,
                         ReceivedReply *reply) {
    Buffer body = {0};
    request_write_action(
        &body, &(ActionRequest){.command = command, .has_if_turn = true, .if_turn = from->turn});
    Call call = {.method = "POST", .body = buffer_text(&body)};
    snprintf(call.path, sizeof call.path, "/games/%s/actions", id);
    RemoteOutcome outcome = get_reply(remote, &call, reply);
    buffer_free(&body);
    if (reply->error.code != ERROR_STALE_TURN || !reply->has_state) {
        return outcome;
    }
    snprintf(reply->id, sizeof reply->id, "%s", id);
    outcome = remote_recall(remote, id, from->event_count, reply, &reply->error);
    if (outcome == REMOTE_OK && !call.may_have_been_sent_before) {
        return REMOTE_REFUSED;
    }
    if (outcome == REMOTE_OK) {
        reply->error = (ApiError){.code = ERROR_NONE};
    }
    return outcome;
}

static void write_fork(Buffer *out, const ForkRequest *request) {
    json_open(out, NULL, '{');
    if (request->has_turn) {
        json_put_integer(out, "turn", request->turn);
    }
    if (request->has_dice_seed) {
        json_put_seed(out, "dice_seed", request->dice_seed);
    }
    if (request->has_persist) {
        json_put_bool(out, "persist", request->persist);
    }
    json_close(out, '}');
}

RemoteOutcome remote_fork(Remote *remote, const char *id, const ForkRequest *request,
                          ReceivedReply *reply) {
    Buffer body = {0};
    write_fork(&body, request);
    Call call = {.method = "POST", .body = buffer_text(&body), .only_once = true};
    snprintf(call.path, sizeof call.path, "/games/%s/forks", id);
    RemoteOutcome outcome = get_reply(remote, &call, reply);
    buffer_free(&body);
    return outcome;
}

RemoteOutcome remote_delete(Remote *remote, const char *id, ApiError *error) {
    Call call = {.method = "DELETE"};
    snprintf(call.path, sizeof call.path, "/games/%s", id);
    if (!get_answer(remote, &call, error)) {
        return REMOTE_LOST;
    }
    if (transport_status(remote->transport) == HTTP_OK) {
        return REMOTE_OK;
    }
    read_error(remote, error);
    bool was_ours = error->code == ERROR_GAME_NOT_FOUND && call.may_have_been_sent_before;
    return was_ours ? REMOTE_OK : REMOTE_REFUSED;
}

RemoteOutcome remote_list(Remote *remote, Status status, int limit, GameList *list,
                          ApiError *error) {
    Call call = {.method = "GET"};
    snprintf(call.path, sizeof call.path, "/games?status=%s&limit=%d",
             name_of(NAMES_STATUS, status), limit);
    if (!get_answer(remote, &call, error)) {
        return REMOTE_LOST;
    }
    Buffer *body = transport_body(remote->transport);
    return game_list_read(buffer_text(body), body->length, list, error) ? REMOTE_OK
                                                                        : REMOTE_REFUSED;
}

RemoteOutcome remote_list_playing(Remote *remote, int limit, GameList *list, ApiError *error) {
    return remote_list(remote, STATUS_PLAYING, limit, list, error);
}

RemoteOutcome remote_get_replay(Remote *remote, const char *id, Replay *replay, ApiError *error) {
    Call call = {.method = "GET"};
    snprintf(call.path, sizeof call.path, "/games/%s/replay", id);
    if (!get_answer(remote, &call, error)) {
        return REMOTE_LOST;
    }
    if (transport_status(remote->transport) != HTTP_OK) {
        read_error(remote, error);
        return REMOTE_REFUSED;
    }
    Buffer *body = transport_body(remote->transport);
    return request_read_replay(buffer_text(body), body->length, replay, error) ? REMOTE_OK
                                                                               : REMOTE_REFUSED;
}

static RemoteOutcome get_scorecard(Remote *remote, Call *call, Scorecard *scorecard,
                                   ApiError *error) {
    if (!get_answer(remote, call, error)) {
        return REMOTE_LOST;
    }
    Buffer *body = transport_body(remote->transport);
    return scorecard_read(buffer_text(body), body->length, scorecard, error) ? REMOTE_OK
                                                                             : REMOTE_REFUSED;
}

RemoteOutcome remote_open_scorecard(Remote *remote, const char *challenge, const char *agent,
                                    Scorecard *scorecard, ApiError *error) {
    Buffer body = {0};
    entrance_write_json(&body, challenge, agent);
    Call call = {
        .method = "POST", .path = "/scorecards", .body = buffer_text(&body), .only_once = true};
    RemoteOutcome outcome = get_scorecard(remote, &call, scorecard, error);
    buffer_free(&body);
    return outcome;
}

RemoteOutcome remote_get_scorecard(Remote *remote, const char *id, Scorecard *scorecard,
                                   ApiError *error) {
    Call call = {.method = "GET"};
    snprintf(call.path, sizeof call.path, "/scorecards/%s", id);
    return get_scorecard(remote, &call, scorecard, error);
}

RemoteOutcome remote_newest_rules(Remote *remote, int *rules, ApiError *error) {
    Call call = {.method = "GET", .path = "/"};
    if (!get_answer(remote, &call, error)) {
        return REMOTE_LOST;
    }
    Buffer *body = transport_body(remote->transport);
    return reply_read_newest_rules(buffer_text(body), body->length, rules, error) ? REMOTE_OK
                                                                                  : REMOTE_REFUSED;
}

/* Appends one page of the log to `entries`, and moves `*next` past it. */
static RemoteOutcome read_log_page(Remote *remote, const char *id, int64_t *next, uint32_t end,
                                   Buffer *entries, ApiError *error) {
    int64_t wanted = end - *next < LOG_PAGE_LIMIT ? end - *next : LOG_PAGE_LIMIT;
    Call call = {.method = "GET"};
    snprintf(call.path, sizeof call.path, "/games/%s/log?from=%u&limit=%d", id, (unsigned)*next,
             (int)wanted);
    if (!get_answer(remote, &call, error)) {
        return REMOTE_LOST;
    }
    Buffer *body = transport_body(remote->transport);
    LogPage page;
    if (!reply_read_log_page(buffer_text(body), body->length, &page, error)) {
        return REMOTE_REFUSED;
    }
    if (page.count > 0) {
        buffer_add(entries, page.entries, page.count * sizeof *page.entries);
    }
    free(page.entries);
    *next = page.next > *next ? page.next : end;
    return !entries->failed || error_set_out_of_memory(error) ? REMOTE_OK : REMOTE_REFUSED;
}

RemoteOutcome remote_recall(Remote *remote, const char *id, uint32_t first_seq,
                            ReceivedReply *reply, ApiError *error) {
    Buffer entries = {0};
    uint32_t end = reply->view.event_count;
    for (int64_t next = first_seq; next < end;) {
        RemoteOutcome outcome = read_log_page(remote, id, &next, end, &entries, error);
        if (outcome != REMOTE_OK) {
            buffer_free(&entries);
            return outcome;
        }
    }
    reply_free(reply);
    reply->events = (LogEntry *)(void *)entries.data;
    reply->event_count = entries.length / sizeof *reply->events;
    return REMOTE_OK;
}

RemoteOutcome remote_post_mcp(Remote *remote, McpPost *post, Buffer **answer, ApiError *error) {
    Call call = {
        .method = "POST", .path = "/mcp", .body = post->body, .only_once = post->only_once};
    transport_forbid_reuse(remote->transport);
    bool is_answered = (transport_set_headers(remote->transport, post->headers) ||
                        error_set_out_of_memory(error)) &&
                       get_answer(remote, &call, error);
    post->may_have_arrived = call.may_have_acted;
    *answer = transport_body(remote->transport);
    return is_answered ? REMOTE_OK : REMOTE_LOST;
}

bool remote_is_healthy(Remote *remote) {
    transport_begin(remote->transport, "GET", "/health", NULL, HEALTH_TIMEOUT_MS);
    Transfer state = TRANSFER_RUNNING;
    while (state == TRANSFER_RUNNING) {
        state = transport_advance(remote->transport, SLICE_MS);
    }
    return state == TRANSFER_DONE && transport_status(remote->transport) == HTTP_OK;
}
