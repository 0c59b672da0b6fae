#include "server/mcp/message.h"

#include <stdarg.h>
#include <stdio.h>

#define META_VERSION "io.modelcontextprotocol/protocolVersion"
#define META_CAPABILITIES "io.modelcontextprotocol/clientCapabilities"

static const char *const VERSIONS[] = {"2026-07-28", "2025-11-25", "2025-06-18",
                                       "2025-03-26", "2024-11-05", NULL};
enum { FIRST_HANDSHAKE_VERSION = 1, UNKNOWN_VERSION = -1 };

static const struct {
    const char *name;
    bool is_modern, is_earlier;
} METHODS[] = {
    [MCP_DISCOVER] = {"server/discover", .is_modern = true},
    [MCP_INITIALIZE] = {"initialize", .is_earlier = true},
    [MCP_PING] = {"ping", .is_earlier = true},
    [MCP_LIST_TOOLS] = {"tools/list", .is_modern = true, .is_earlier = true},
    [MCP_CALL_TOOL] = {"tools/call", .is_modern = true, .is_earlier = true},
};

const char *mcp_version(int index) {
    return VERSIONS[index];
}

static int find_version(const char *version) {
    for (int i = 0; VERSIONS[i] != NULL; i++) {
        if (strcmp(VERSIONS[i], version) == 0) {
            return i;
        }
    }
    return UNKNOWN_VERSION;
}

const char *mcp_agree_version(const char *wanted) {
    int index = find_version(wanted);
    return VERSIONS[index < FIRST_HANDSHAKE_VERSION ? FIRST_HANDSHAKE_VERSION : index];
}

bool mcp_message_fail(McpMessage *message, McpFault fault, int status, const char *format, ...) {
    char reason[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    message->fault = fault;
    message->status = status;
    buffer_add_text(&message->text, reason);
    return false;
}

/* Unlike json_member(), this finds a member that is null. */
static bool has_key(const Json *object, const char *key) {
    for (const Json *member = json_first(object); member != NULL; member = json_next(member)) {
        if (strcmp(json_key(member), key) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_object_or_absent(const Json *value) {
    return value == NULL || json_type(value) == JSON_OBJECT;
}

static bool read_envelope(McpMessage *message, const Json *value) {
    const Json *id = json_member(value, "id");
    int64_t number = 0;
    message->id = json_type(id) == JSON_STRING || json_integer(id, &number) ? id : NULL;
    const char *jsonrpc = json_string(json_member(value, "jsonrpc"));
    if (jsonrpc == NULL || strcmp(jsonrpc, "2.0") != 0) {
        return mcp_message_fail(message, MCP_INVALID_REQUEST, 400,
                                "A message is an object with \"jsonrpc\":\"2.0\".");
    }
    if (!has_key(value, "method") && (has_key(value, "result") || has_key(value, "error"))) {
        return true;
    }
    if (json_type(json_member(value, "method")) != JSON_STRING ||
        (message->id == NULL && has_key(value, "id")) ||
        !is_object_or_absent(json_member(value, "params"))) {
        return mcp_message_fail(message, MCP_INVALID_REQUEST, 400,
                                "'method' takes a string, 'id' a string or a whole number, and "
                                "'params' an object.");
    }
    return true;
}

/* Whether the header is the text in the form "=?base64?...?=". */
static bool is_encoding_of(const char *header, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Buffer encoded = {0};
    buffer_add_text(&encoded, "=?base64?");
    for (size_t length = strlen(text), at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < length ? (uint8_t)text[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add(&encoded, at + i <= length ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
        }
    }
    buffer_add_text(&encoded, "?=");
    bool is_equal = !encoded.failed && strcmp(header, buffer_text(&encoded)) == 0;
    buffer_free(&encoded);
    return is_equal;
}

static bool check_header(McpMessage *message, const char *name, const char *header,
                         const char *in_body) {
    return (header[0] != '\0' && strcmp(header, in_body) == 0) ||
           mcp_message_fail(message, MCP_HEADER_MISMATCH, 400,
                            "The header %s must be '%s', as in the body.", name,
                            error_echo(in_body).text);
}

static bool read_version(McpMessage *message, const Json *meta, const McpHeaders *headers) {
    const char *stated = json_string(json_member(meta, META_VERSION));
    if (stated != NULL &&
        !check_header(message, "MCP-Protocol-Version", headers->version, stated)) {
        return false;
    }
    if (headers->version[0] == '\0') {
        return true;
    }
    message->version = headers->version;
    int index = find_version(message->version);
    if (index == UNKNOWN_VERSION) {
        return mcp_message_fail(message, MCP_UNSUPPORTED_VERSION, 400,
                                "The protocol version '%s' is not supported. The newest is %s.",
                                error_echo(message->version).text, VERSIONS[0]);
    }
    message->is_modern = index < FIRST_HANDSHAKE_VERSION;
    return !message->is_modern ||
           (stated != NULL && json_type(json_member(meta, META_CAPABILITIES)) == JSON_OBJECT) ||
           mcp_message_fail(message, MCP_INVALID_PARAMS, 400,
                            "'params._meta' needs " META_VERSION " and " META_CAPABILITIES ".");
}

/* To a client of an earlier revision, a 404 would mean that its session has ended. */
static bool find_method(McpMessage *message, const char *name) {
    for (McpMethod method = MCP_DISCOVER; method <= MCP_CALL_TOOL; method++) {
        if (strcmp(METHODS[method].name, name) == 0 &&
            (message->is_modern ? METHODS[method].is_modern : METHODS[method].is_earlier)) {
            message->method = method;
            return true;
        }
    }
    return mcp_message_fail(message, MCP_METHOD_NOT_FOUND, message->is_modern ? 404 : 200,
                            "There is no method '%s'. This server offers tools: see tools/list.",
                            error_echo(name).text);
}

static void read_handshake(McpMessage *message, const Json *params) {
    message->method = MCP_INITIALIZE;
    message->version = json_string(json_member(params, "protocolVersion"));
    if (message->version == NULL) {
        mcp_message_fail(message, MCP_INVALID_PARAMS, 200,
                         "initialize needs 'protocolVersion', such as \"%s\".",
                         VERSIONS[FIRST_HANDSHAKE_VERSION]);
    }
}

static void read_tool_call(McpMessage *message, const Json *params, const McpHeaders *headers) {
    message->tool = json_string(json_member(params, "name"));
    message->arguments = json_member(params, "arguments");
    bool is_quoted = json_type(message->arguments) == JSON_STRING;
    if (message->tool == NULL || !(is_quoted || is_object_or_absent(message->arguments))) {
        mcp_message_fail(message, MCP_INVALID_PARAMS, 200,
                         "tools/call takes a string as 'name' and an object as 'arguments'.");
    } else if (message->is_modern && !is_encoding_of(headers->name, message->tool)) {
        check_header(message, "Mcp-Name", headers->name, message->tool);
    }
}

static void read_request(McpMessage *message, const char *method, const Json *params,
                         const McpHeaders *headers) {
    const Json *meta = json_member(params, "_meta");
    if (strcmp(method, METHODS[MCP_INITIALIZE].name) == 0 &&
        json_member(meta, META_VERSION) == NULL) {
        read_handshake(message, params);
        return;
    }
    if (!read_version(message, meta, headers) ||
        (message->is_modern && !check_header(message, "Mcp-Method", headers->method, method)) ||
        !find_method(message, method)) {
        return;
    }
    if (message->method == MCP_INITIALIZE) {
        read_handshake(message, params);
    } else if (message->method == MCP_CALL_TOOL) {
        read_tool_call(message, params, headers);
    } else if (message->method == MCP_LIST_TOOLS && json_member(params, "cursor") != NULL) {
        mcp_message_fail(message, MCP_INVALID_PARAMS, 200,
                         "The tools fit on one page. Leave 'cursor' out.");
    }
}

void mcp_message_read(McpMessage *message, const Json *value, const McpHeaders *headers) {
    const char *method = json_string(json_member(value, "method"));
    message->status = 200;
    if (read_envelope(message, value) && method != NULL && message->id != NULL) {
        read_request(message, method, json_member(value, "params"), headers);
    }
}
