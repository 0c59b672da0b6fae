#include "server/routes/route_table.h"

#include "api/json/writer.h"
#include "server/mcp/operation.h"
#include "server/ops/operations.h"
#include "server/routes/page.h"
#include "server/routes/scrape.h"

/* Browsers ask for XHTML. Programs that merely ask for HTML, as Java's do, are not browsers. */
static bool read_accept(Request *request, const char *value, ApiError *error) {
    (void)error;
    bool *is_browser = request->state;
    *is_browser = strcasestr(value, "application/xhtml+xml") != NULL;
    return true;
}

static Progress write_index(Request *request, Session *session) {
    const bool *is_browser = request->state;
    if (*is_browser) {
        return page_redirect(request, session);
    }
    Buffer *out = &request->answer.bytes;
    json_open(out, NULL, '{');
    json_put_string(out, "name", "twelvedeep");
    json_put_string(out, "version", TWELVEDEEP_VERSION);
    json_put_integer(out, "rules", RULES_NEWEST);
    json_open(out, "routes", '[');
    for (const Route *row = ROUTES; row->pattern != NULL; row++) {
        json_open(out, NULL, '{');
        json_put_string(out, "method", row->method);
        json_put_string(out, "path", row->pattern);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
    return PROGRESS_DONE;
}

/* The server's version, and this table. */
static const Operation OP_INDEX = {
    .callers = CALLERS_ANYONE,
    .ignores_load = true,
    .state_size = sizeof(bool),
    .headers = (const Parameter[]){{"Accept", read_accept}, {0}},
    .run = write_index,
};

const Route ROUTES[] = {
    {"POST", "/games/{id}/actions", &OP_ACT},
    {"POST", "/batch", &OP_BATCH},
    {"POST", "/games", &OP_CREATE},
    {"GET", "/games", &OP_LIST},
    {"GET", "/games/{id}", &OP_LOOK},
    {"DELETE", "/games/{id}", &OP_DELETE},
    {"POST", "/games/{id}/forks", &OP_FORK},
    {"GET", "/games/{id}/replay", &OP_EXPORT},
    {"GET", "/games/{id}/log", &OP_LOG},
    {"GET", "/games/{id}/stream", &OP_WATCH},
    {"GET", "/games/{id}/frames", &OP_FRAMES},
    {"GET", "/challenges", &OP_CHALLENGES},
    {"POST", "/scorecards", &OP_OPEN_SCORECARD},
    {"GET", "/scorecards", &OP_LIST_SCORECARDS},
    {"GET", "/scorecards/{id}", &OP_SCORECARD},
    {"DELETE", "/scorecards/{id}", &OP_DELETE_SCORECARD},
    {"POST", "/scorecards/{id}/close", &OP_CLOSE_SCORECARD},
    {"GET", "/leaderboards/{challenge}", &OP_LEADERBOARD},
    {"POST", "/mcp", &OP_MCP},
    {"GET", "/rules", &OP_RULES},
    {"GET", "/", &OP_INDEX},
    {"GET", "/health", &OP_HEALTH},
    {"GET", "/metrics", &OP_SCRAPE},
    {"GET", "/openapi.yaml", &OP_SPECIFICATION},
    {"GET", "/ui/", &OP_PAGE_FILE},
    {"GET", "/ui", &OP_PAGE_REDIRECT},
    {"GET", "/ui/{file}", &OP_PAGE_FILE},
    {"GET", "/ui/{folder}/{file}", &OP_PAGE_FILE},
    {0},
};

_Static_assert(sizeof ROUTES / sizeof ROUTES[0] <= METRICS_MOST_ROUTES,
               "every route has its metrics");
