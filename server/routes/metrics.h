/* Counts of requests, and all the server's figures in Prometheus's text format. */
#pragma once

#include "server/games/games.h"
#include "server/http/http.h"

enum { METRICS_MOST_ROUTES = 32, METRICS_MOST_STATUSES = 16, METRICS_BUCKETS = 12 };

typedef struct RouteMetrics {
    const char *method, *pattern; /* NULL until it has had a request */
    struct {
        int status;
        uint64_t count;
    } answers[METRICS_MOST_STATUSES];
    uint64_t buckets[METRICS_BUCKETS]; /* each counts its own range only */
    Microseconds total_time;
} RouteMetrics;

/* Zeroed, it has counted nothing. Labels come only from the route table, never from a client. */
typedef struct Metrics {
    RouteMetrics routes[METRICS_MOST_ROUTES];
} Metrics;

void metrics_count_request(RouteMetrics *route, int status, Microseconds duration);

void metrics_write(Buffer *out, const Metrics *metrics, const Games *games, const HttpCounts *http);
