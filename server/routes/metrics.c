#include "server/routes/metrics.h"

#include <inttypes.h>

/* The upper bounds. The last bucket has none. */
static const Microseconds BOUNDS[METRICS_BUCKETS - 1] = {100,   250,   500,    1000,   2500,   5000,
                                                         10000, 25000, 100000, 250000, 1000000};

void metrics_count_request(RouteMetrics *route, int status, Microseconds duration) {
    size_t slot = 0;
    while (slot < METRICS_MOST_STATUSES - 1 && route->answers[slot].count > 0 &&
           route->answers[slot].status != status) {
        slot++;
    }
    route->answers[slot].status = status;
    route->answers[slot].count++;

    size_t bucket = 0;
    while (bucket < METRICS_BUCKETS - 1 && duration > BOUNDS[bucket]) {
        bucket++;
    }
    route->buckets[bucket]++;
    route->total_time += duration;
}

static double seconds(Microseconds time) {
    return (double)time / SECOND;
}

static void describe(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_format(out, "# HELP twelvedeep_%s %s\n# TYPE twelvedeep_%s %s\n", name, help, name,
                  type);
}

/* Leaves the labels open for more. */
static void begin_sample(Buffer *out, const char *name, const RouteMetrics *route) {
    buffer_format(out, "twelvedeep_%s{method=\"%s\",route=\"%s\"", name, route->method,
                  route->pattern);
}

static void write_answers(Buffer *out, const RouteMetrics *route) {
    for (size_t i = 0; i < METRICS_MOST_STATUSES && route->answers[i].count > 0; i++) {
        begin_sample(out, "requests_total", route);
        buffer_format(out, ",status=\"%d\"} %" PRIu64 "\n", route->answers[i].status,
                      route->answers[i].count);
    }
}

static void write_durations(Buffer *out, const RouteMetrics *route) {
    uint64_t count = 0;
    for (size_t i = 0; i < METRICS_BUCKETS; i++) {
        count += route->buckets[i];
        begin_sample(out, "request_duration_seconds_bucket", route);
        if (i < METRICS_BUCKETS - 1) {
            buffer_format(out, ",le=\"%g\"} %" PRIu64 "\n", seconds(BOUNDS[i]), count);
        } else {
            buffer_format(out, ",le=\"+Inf\"} %" PRIu64 "\n", count);
        }
    }
    begin_sample(out, "request_duration_seconds_sum", route);
    buffer_format(out, "} %.6f\n", seconds(route->total_time));
    begin_sample(out, "request_duration_seconds_count", route);
    buffer_format(out, "} %" PRIu64 "\n", count);
}

static void write_routes(Buffer *out, const Metrics *metrics,
                         void (*write)(Buffer *out, const RouteMetrics *route)) {
    for (size_t i = 0; i < METRICS_MOST_ROUTES; i++) {
        if (metrics->routes[i].pattern != NULL) {
            write(out, &metrics->routes[i]);
        }
    }
}

static void write_figures(Buffer *out, const Games *games, const HttpCounts *http) {
    const GamesCounts *counts = &games->counts;
    const Sessions *sessions = &games->sessions;
    const struct {
        const char *name;
        uint64_t value;
        const char *help;
    } figures[] = {
        {"games_in_memory", sessions->table.count, "Games in memory, stored or not."},
        {"games_transient", sessions->roster.count, "Games with persist false."},
        {"games_created_total", counts->created, "Games made, imports and forks included."},
        {"games_loaded_total", counts->loads, "Stored games replayed into memory."},
        {"games_evicted_total", counts->evictions, "Stored games that left memory to make room."},
        {"games_expired_total", counts->expiries, "Games with persist false dropped as idle."},
        {"turns_total", counts->turns, "Turns played, apart from replays."},
        {"commits_total", counts->commits, "Commits to the store."},
        {"commit_failures_total", counts->failed_commits, "Commits in which any change failed."},
        {"connections", http->connections, "Open connections."},
        {"streams", http->streams, "Open event streams."},
        {"clients_dropped_total", http->dropped, "Clients dropped as slow or gone."},
        {"buffer_bytes", games->options.buffers->used, "In use of --max-buffer-mib."},
        {"action_bytes", sessions->actions.used, "In use of --max-action-mib."},
    };
    for (size_t i = 0; i < sizeof figures / sizeof figures[0]; i++) {
        bool is_counter = strstr(figures[i].name, "_total") != NULL;
        describe(out, figures[i].name, is_counter ? "counter" : "gauge", figures[i].help);
        buffer_format(out, "twelvedeep_%s %" PRIu64 "\n", figures[i].name, figures[i].value);
    }
    describe(out, "commit_seconds_total", "counter", "Time spent in commits.");
    buffer_format(out, "twelvedeep_commit_seconds_total %.6f\n", seconds(counts->commit_time));
}

void metrics_write(Buffer *out, const Metrics *metrics, const Games *games,
                   const HttpCounts *http) {
    describe(out, "requests_total", "counter", "Requests answered.");
    write_routes(out, metrics, write_answers);
    describe(out, "request_duration_seconds", "histogram",
             "Time from a request's head to its answer.");
    write_routes(out, metrics, write_durations);
    write_figures(out, games, http);
}
