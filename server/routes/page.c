#include "server/routes/page.h"

#include "server/ops/capacity.h"
#include "server/routes/call.h"
#include "server/routes/page_files.h"

static const char POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

enum { ETAGS_SIZE = 256 };

typedef struct PageState {
    const PageFile *file;
    char held_etags[ETAGS_SIZE]; /* the start of If-None-Match */
} PageState;

static void add_header(Request *request, const char *name, const char *value) {
    http_add_header(&CONTAINER_OF(request, Call, request)->exchange, name, value);
}

static const PageFile *find_file(const char *name) {
    for (const PageFile *file = PAGE_FILES; file->name != NULL; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    return NULL;
}

static const char *type_of(const PageFile *file) {
    static const struct {
        const char *ending, *type;
    } types[] = {
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml; charset=utf-8"},
    };
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++) {
        if (strcmp(strrchr(file->name, '.'), types[i].ending) == 0) {
            return types[i].type;
        }
    }
    return "text/html; charset=utf-8";
}

static bool read_name(Request *request, const char *name, ApiError *error) {
    PageState *state = request->state;
    state->file = find_file(name);
    return state->file != NULL ||
           error_set(error, ERROR_NOT_FOUND, "The page has no file '%s'. It begins at /ui/.",
                     error_echo(name).text);
}

static bool read_etags(Request *request, const char *value, ApiError *error) {
    (void)error;
    PageState *state = request->state;
    memcpy(state->held_etags, value, strnlen(value, ETAGS_SIZE - 1));
    return true;
}

static Progress write_file(Request *request, Session *session) {
    (void)session;
    const PageState *state = request->state;
    const PageFile *file = state->file != NULL ? state->file : find_file("index.html");
    if (strstr(state->held_etags, file->etag) != NULL) {
        request->answer.status = 304;
    } else if (capacity_for_reply(&request->task) == PROGRESS_DONE) {
        buffer_add(&request->answer.bytes, file->bytes, file->size);
    } else {
        return PROGRESS_FAILED;
    }
    request->answer.content_type = type_of(file);
    request->answer.is_fleeting = true;
    add_header(request, "ETag", file->etag);
    add_header(request, "Content-Security-Policy", POLICY);
    add_header(request, "X-Content-Type-Options", "nosniff");
    return PROGRESS_DONE;
}

const Operation OP_PAGE_FILE = {
    .callers = CALLERS_ANYONE,
    .state_size = sizeof(PageState),
    .headers = (const Parameter[]){{"If-None-Match", read_etags}, {0}},
    .path = read_name,
    .run = write_file,
};

/* The address is relative, so that it holds behind a proxy's prefix. */
Progress page_redirect(Request *request, Session *session) {
    (void)session;
    request->answer.status = 302;
    request->answer.content_type = "text/plain; charset=utf-8";
    buffer_add_text(&request->answer.bytes, "The page is at ui/\n");
    add_header(request, "Location", "ui/");
    return PROGRESS_DONE;
}

const Operation OP_PAGE_REDIRECT = {
    .callers = CALLERS_ANYONE,
    .ignores_load = true,
    .run = page_redirect,
};
