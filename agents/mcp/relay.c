#include "agents/mcp/relay.h"

#include <stdio.h>

#include "api/json/writer.h"

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    INTERNAL_ERROR = -32603,
};

enum { HEADER_COUNT = 3, LONGEST_NAME = 31, HEADER_SIZE = 64 };

/* Why the server's own answer cannot be given. */
typedef struct Fault {
    int code;
    ApiError error;
} Fault;

typedef struct Headers {
    char text[HEADER_COUNT][HEADER_SIZE];
    const char *lines[HEADER_COUNT + 1];
    int count;
} Headers;

static void write_fault(Buffer *out, const Json *id, const Fault *fault) {
    json_open(out, NULL, '{');
    json_put_string(out, "jsonrpc", "2.0");
    if (id != NULL) {
        json_put_value(out, "id", id);
    }
    json_open(out, "error", '{');
    json_put_integer(out, "code", fault->code);
    json_put_string(out, "message", fault->error.message);
    json_close(out, '}');
    json_close(out, '}');
}

/* NULL unless the message awaits an answer. */
static const Json *request_id(const Json *message) {
    return json_member(message, "method") != NULL ? json_member(message, "id") : NULL;
}

static bool is_request(const Json *message) {
    return request_id(message) != NULL;
}

static bool is_tool_call(const Json *message) {
    const char *method = json_string(json_member(message, "method"));
    return method != NULL && strcmp(method, "tools/call") == 0;
}

/* Of the message, or of any in the batch. */
static bool holds(bool (*test)(const Json *), const Json *root) {
    bool does = test(root);
    for (const Json *each = json_first(root); json_type(root) == JSON_ARRAY && each != NULL;
         each = json_next(each)) {
        does |= test(each);
    }
    return does;
}

static void refuse_requests(Buffer *out, const Json *root, const Fault *fault) {
    if (is_request(root)) {
        write_fault(out, request_id(root), fault);
    } else if (holds(is_request, root)) {
        json_open(out, NULL, '[');
        for (const Json *each = json_first(root); each != NULL; each = json_next(each)) {
            if (is_request(each)) {
                write_fault(out, request_id(each), fault);
            }
        }
        json_close(out, ']');
    }
}

/* What cannot stand in a header is the name of nothing that the server has. */
static bool add_header(Headers *headers, const char *name, const Json *value, const char *what,
                       ApiError *error) {
    const char *text = json_string(value);
    if (text == NULL) {
        return true;
    }
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~') {
        length++;
    }
    if (length == 0 || length > LONGEST_NAME || text[length] != '\0') {
        return error_set(error, ERROR_INVALID_VALUE, "There is no %s '%s'.", what,
                         error_echo(text).text);
    }
    char *line = headers->text[headers->count];
    snprintf(line, HEADER_SIZE, "%s: %s", name, text);
    headers->lines[headers->count++] = line;
    return true;
}

/* A request that names its revision, as from 2026-07-28, has parts of it repeated in headers. */
static bool list_headers(const Json *message, Headers *headers, Fault *fault) {
    const Json *params = json_member(message, "params");
    const Json *version =
        json_member(json_member(params, "_meta"), "io.modelcontextprotocol/protocolVersion");
    const Json *tool = is_tool_call(message) ? json_member(params, "name") : NULL;
    if (version == NULL) {
        return true;
    }
    fault->code = METHOD_NOT_FOUND;
    if (!add_header(headers, "Mcp-Method", json_member(message, "method"), "method",
                    &fault->error)) {
        return false;
    }
    fault->code = INVALID_PARAMS;
    return add_header(headers, "MCP-Protocol-Version", version, "revision", &fault->error) &&
           add_header(headers, "Mcp-Name", tool, "tool", &fault->error);
}

static bool is_json_rpc(const Json *message) {
    return json_member(message, "jsonrpc") != NULL;
}

static bool has_id(const Json *message) {
    return json_member(message, "id") != NULL;
}

/* The answer is an error of the API, one of JSON-RPC that names no request, or something else. */
static void explain_answer(const Json *answer, Fault *fault) {
    const Json *error = json_member(answer, "error");
    const char *message = json_string(json_member(error, "message"));
    const char *name = json_string(json_member(error, "code"));
    int64_t code = 0;
    if (json_integer(json_member(error, "code"), &code) && code < 0 && code >= INT16_MIN) {
        fault->code = (int)code;
    }
    if (message == NULL) {
        error_set(&fault->error, ERROR_UNKNOWN,
                  "The answer was not MCP. --server takes the address of a Twelvedeep server, "
                  "without /mcp.");
    } else if (name != NULL && error_find(name) == ERROR_UNAUTHORIZED) {
        error_set(&fault->error, ERROR_UNKNOWN,
                  "The server wants a key that it knows. Give twelvedeep-mcp --key KEY, or set "
                  "TWELVEDEEP_KEY.");
    } else {
        bool is_astray = name != NULL && error_find(name) == ERROR_NOT_FOUND;
        error_set(&fault->error, ERROR_UNKNOWN, "The server refused: %s%s", message,
                  is_astray ? " Give --server its address without /mcp." : "");
    }
}

static bool pass_answer(const Json *root, Buffer *body, Buffer *out, Fault *fault) {
    JsonDocument answer;
    bool awaits = holds(is_request, root);
    json_parse_reply(&answer, buffer_text(body), body->length, &fault->error);
    bool fits = holds(is_json_rpc, answer.root) && (!awaits || holds(has_id, answer.root));
    if (fits) {
        json_put_value(out, NULL, answer.root);
    } else {
        explain_answer(answer.root, fault);
    }
    json_free(&answer);
    return fits;
}

static bool forward(Uplink *uplink, const char *line, const Json *root, Buffer *out, Fault *fault) {
    Headers headers = {0};
    if (!list_headers(root, &headers, fault)) {
        return false;
    }
    fault->code = INTERNAL_ERROR;
    McpPost post = {.body = line, .headers = headers.lines, .only_once = holds(is_tool_call, root)};
    ApiError error;
    Buffer *body = uplink_post(uplink, &post, &error);
    if (body == NULL) {
        return error_set(&fault->error, ERROR_UNKNOWN, "%s%s", error.message,
                         post.only_once && post.may_have_arrived
                             ? " The call may have taken effect: look before you repeat it."
                             : "");
    }
    return pass_answer(root, body, out, fault);
}

/* JSON that escapes a NUL or half a surrogate pair is refused, yet its sender awaits an answer.
 * With each \u made \n, the line gives up its ids. */
static void refuse_unreadable(Buffer *line, Buffer *out, const Fault *fault) {
    for (size_t i = 0; i + 1 < line->length; i++) {
        if (line->data[i] == '\\' && line->data[++i] == 'u') {
            line->data[i] = 'n';
        }
    }
    JsonDocument document;
    ApiError ignored;
    if (json_parse_reply(&document, line->data, line->length, &ignored)) {
        refuse_requests(out, document.root, fault);
        json_free(&document);
    } else {
        write_fault(out, NULL, fault);
    }
}

void relay_line(Uplink *uplink, Buffer *line, Buffer *out) {
    JsonDocument document;
    Fault fault = {.code = PARSE_ERROR};
    if (!json_parse_reply(&document, line->data, line->length, &fault.error)) {
        refuse_unreadable(line, out, &fault);
        return;
    }
    if (!forward(uplink, buffer_text(line), document.root, out, &fault)) {
        refuse_requests(out, document.root, &fault);
    }
    json_free(&document);
}

void relay_refuse_long_line(Buffer *out, size_t limit) {
    Fault fault = {.code = INVALID_REQUEST};
    error_set(&fault.error, ERROR_TOO_LARGE, "A line holds at most %zu bytes.", limit);
    write_fault(out, NULL, &fault);
}
