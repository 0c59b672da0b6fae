#include "server/server.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "api/input/file.h"
#include "server/base/complaint.h"
#include "server/http/listener.h"
#include "server/loop/round.h"
#include "server/routes/route_table.h"
#include "server/routes/router.h"
#include "server/store/open.h"

enum {
    TICK_TIME = 200 * MILLISECOND,
    TIME_FOR_LAST_REPLIES = 2 * SECOND,
    OWN_DESCRIPTORS = 32,
};

typedef struct Server {
    const Options *options;
    int signals;
    Listener listener;
    Store *store;
    Accounts accounts;
    Challenges challenges;
    Service service;
    Router router;
    Http *http;
    Microseconds last_tick, last_busy;
} Server;

/* Blocks the signals before any thread starts, so that only the loop hears of them. */
static bool catch_signals(Server *server) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then one more full disk */
    sigset_t caught;
    sigemptyset(&caught);
    sigaddset(&caught, SIGTERM);
    sigaddset(&caught, SIGINT);
    if (server->options->keys != NULL) {
        sigaddset(&caught, SIGHUP);
    }
    sigprocmask(SIG_BLOCK, &caught, NULL);
    server->signals = signalfd(-1, &caught, SFD_CLOEXEC | SFD_NONBLOCK);
    return server->signals >= 0 || complain("cannot catch signals: %s.", strerror(errno));
}

static void open_accounts(Server *server) {
    const Options *options = server->options;
    server->accounts = (Accounts){
        .buffers.limit = (size_t)options->max_buffer_mib << 20,
        .actions.limit = (size_t)options->max_action_mib << 20,
        .quotas = {[QUOTA_GAMES] = options->quota_games,
                   [QUOTA_CONNECTIONS] = options->quota_connections,
                   [QUOTA_TURNS] = options->quota_turns,
                   [QUOTA_SCORECARDS] = options->quota_scorecards},
    };
    accounts_init(&server->accounts);
    list_init(&server->router.streams);
}

/* A file with a fault changes nothing. */
static bool read_keys(Server *server) {
    Keys *keys = keys_read(server->options->keys, &server->accounts);
    if (keys != NULL) {
        accounts_divide(&server->accounts, keys_have_several_names(keys));
        router_change_keys(&server->router, keys);
    }
    return keys != NULL;
}

static bool configure_access(Server *server) {
    const Options *options = server->options;
    bool is_loopback = true;
    if (options->socket == NULL && !listener_check_host(options->host, &is_loopback)) {
        return false;
    }
    if (!is_loopback && options->keys == NULL && !options->open) {
        return complain("--host %s is beyond loopback, where anyone could play or delete any game. "
                        "Add --keys FILE, or --open to allow that.",
                        options->host);
    }
    Access *access = &server->router.access;
    *access = (Access){
        .origins = &options->origins,
        .has_public_results = options->public_results,
        .needs_local_host = is_loopback && options->socket == NULL && options->keys == NULL,
        .host = options->host,
    };
    return (options->keys == NULL || read_keys(server)) &&
           (options->access_log == NULL ||
            (server->router.access_log = access_log_open(options->access_log)) != NULL);
}

static bool read_challenges(Server *server) {
    enum { MOST_BYTES = 1024 * 1024 };
    const char *path = server->options->challenges;
    challenges_init(&server->challenges);
    if (path == NULL) {
        return true;
    }
    Buffer text = {0};
    ApiError error;
    int cause = file_read(path, MOST_BYTES, &text);
    bool is_read = cause == 0 && challenges_add_json(&server->challenges, buffer_text(&text),
                                                     text.length, &error);
    buffer_free(&text);
    return is_read || (cause != 0 ? complain("--challenges %s: %s.", path, strerror(cause))
                                  : complain("--challenges %s: %s", path, error.message));
}

/* Raises the limit on descriptors as far as it must and may, and keeps connections within it. */
static unsigned affordable_connections(unsigned wanted) {
    const rlim_t others = HTTP_SPARE_DESCRIPTORS + OWN_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted + others) {
        return wanted;
    }
    limit.rlim_cur = limit.rlim_max < wanted + others ? limit.rlim_max : wanted + others;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur == wanted + others) {
        return wanted;
    }
    rlim_t possible = limit.rlim_cur > 2 * others ? limit.rlim_cur - others : limit.rlim_cur / 2;
    if (possible >= wanted) {
        return wanted;
    }
    complain("the limit on open files allows %u connections, not %u. Raise it with ulimit -n.",
             (unsigned)possible, wanted);
    return (unsigned)possible;
}

static bool start_serving(Server *server) {
    const Options *options = server->options;
    unsigned most_connections = affordable_connections(options->max_connections);
    server->accounts.connections.limit = most_connections;
    LoopOptions loop = {
        .store = server->store,
        .accounts = &server->accounts,
        .most_games = options->max_games,
        .idle_seconds = options->idle_timeout,
    };
    if (!service_init(&server->service, &loop, &server->challenges)) {
        return false;
    }
    server->router.service = &server->service;
    server->router.routes = ROUTES;
    server->router.http = server->http = http_new(&(HttpOptions){
        .listener = server->listener.socket,
        .most_connections = most_connections,
        .timeout_seconds = options->request_timeout,
        .handlers = router_handlers(&server->router),
    });
    return server->http != NULL;
}

/* Listening comes first, so that a port in use leaves no new database behind. */
static bool start(Server *server) {
    const Options *options = server->options;
    if (!catch_signals(server) ||
        !(options->socket != NULL
              ? listener_open_unix(&server->listener, options->socket)
              : listener_open_tcp(&server->listener, options->host, options->port))) {
        return false;
    }
    server->store = store_open(
        &(StoreOptions){.location = options->db, .survives_power_loss = options->full_sync});
    return server->store != NULL &&
           (start_serving(server) || complain("there are too few threads, descriptors or bytes of "
                                              "memory to start."));
}

/* False if the store was not left whole. */
static bool release(Server *server) {
    http_free(server->http);
    service_release(&server->service);
    bool is_whole = store_close(server->store);
    listener_close(&server->listener);
    router_release(&server->router);
    accounts_free(&server->accounts);
    if (server->signals >= 0) {
        close(server->signals);
    }
    return is_whole;
}

/* False if it asks the server to stop. */
static bool take_signal(Server *server) {
    struct signalfd_siginfo signal;
    if (read(server->signals, &signal, sizeof signal) != sizeof signal) {
        return true;
    }
    if (signal.ssi_signo != SIGHUP) {
        return false;
    }
    if (read_keys(server)) {
        complain("read %zu keys from %s.", keys_count(server->router.access.keys),
                 server->options->keys);
    } else {
        complain("the keys stay as they were.");
    }
    return true;
}

static void keep_time(Server *server, const HttpCounts *before) {
    Microseconds now = clock_now();
    if (before->connections > 0 || before->accepted != http_counts(server->http)->accepted) {
        server->last_busy = now;
    }
    if (now - server->last_tick >= TICK_TIME) {
        server->last_tick = now;
        http_tick(server->http);
        round_tick(server->service.loop);
    }
}

/* Reads the requests that are ready, applies them, and sends their changes to the store. The
 * replies go out in the round after that is back. False if a signal asks the server to stop. */
static bool run_round(Server *server, int signals) {
    enum { LOOP = HTTP_POLL_COUNT, SIGNALS = LOOP + ROUND_POLL_COUNT, POLL_COUNT };
    Loop *loop = server->service.loop;
    struct pollfd polled[POLL_COUNT] = {[SIGNALS] = {.fd = signals, .events = POLLIN}};
    int longest = round_prepare(loop, polled + LOOP, TICK_TIME / MILLISECOND);
    poll(polled, POLL_COUNT, http_prepare(server->http, polled, longest));
    bool goes_on = polled[SIGNALS].revents == 0 || take_signal(server);

    HttpCounts before = *http_counts(server->http);
    round_begin(loop, polled + LOOP);
    http_run(server->http, polled);
    keep_time(server, &before);
    round_end(loop);
    access_log_flush(server->router.access_log);
    return goes_on;
}

static bool has_been_idle(const Server *server) {
    Microseconds limit = (Microseconds)server->options->exit_when_idle * SECOND;
    return limit > 0 && server->last_tick - server->last_busy >= limit;
}

static void serve(Server *server) {
    if (server->listener.path == NULL) {
        complain("the page is at %s/ui/", server->listener.url);
    }
    printf("listening on %s\n", server->listener.url);
    fflush(stdout);
    server->last_tick = server->last_busy = clock_now();
    while (run_round(server, server->signals) && !has_been_idle(server)) {
    }
    round_finish_all(server->service.loop);
    Microseconds deadline = clock_now() + TIME_FOR_LAST_REPLIES;
    while (http_counts(server->http)->unfinished > 0 && clock_now() < deadline) {
        run_round(server, -1);
    }
    round_finish_all(server->service.loop); /* for any task that came in meanwhile */
}

int server_run(const Options *options) {
    Server server = {.options = options, .signals = -1, .listener.socket = -1};
    int status = EXIT_SUCCESS;
    open_accounts(&server);
    if (!configure_access(&server) || !read_challenges(&server)) {
        status = EXIT_BAD_FLAG;
    } else if (!start(&server)) {
        status = EXIT_FAILURE;
    } else {
        serve(&server);
    }
    return release(&server) ? status : EXIT_FAILURE;
}
