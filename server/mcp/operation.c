#include "server/mcp/operation.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/json/writer.h"
#include "server/mcp/answer.h"
#include "server/mcp/tools.h"
#include "server/ops/dispatch.h"

enum { MOST_MESSAGES = 32 };

typedef struct Post {
    McpHeaders headers;
    JsonDocument document;
    McpMessage *messages;
    size_t count, next;
    bool is_batch;
    Request *request;    /* the POST's own */
    Request call;        /* of the tool that the next message names, while it is under way */
    Arguments arguments; /* of that call */
    bool is_waiting;
} Post;

static bool copy_header(const char *value, char *copy, size_t size) {
    size_t length = 0;
    const char *start = input_trim(value, &length);
    snprintf(copy, size, "%.*s", (int)length, start);
    return true;
}

static bool read_version(Request *request, const char *value, ApiError *error) {
    (void)error;
    McpHeaders *headers = &((Post *)request->state)->headers;
    return copy_header(value, headers->version, sizeof headers->version);
}

static bool read_method(Request *request, const char *value, ApiError *error) {
    (void)error;
    McpHeaders *headers = &((Post *)request->state)->headers;
    return copy_header(value, headers->method, sizeof headers->method);
}

static bool read_name(Request *request, const char *value, ApiError *error) {
    (void)error;
    McpHeaders *headers = &((Post *)request->state)->headers;
    return copy_header(value, headers->name, sizeof headers->name);
}

static bool allocate(Post *post, size_t count, ApiError *error) {
    post->messages = calloc(count, sizeof *post->messages);
    post->count = post->messages != NULL ? count : 0;
    return post->messages != NULL || error_set_out_of_memory(error);
}

/* The whole body gets one fault. */
static bool refuse(Post *post, McpFault fault, ApiError *error) {
    if (!allocate(post, 1, error)) {
        return false;
    }
    mcp_message_fail(post->messages, fault, error_info(error->code)->status, "%s", error->message);
    return true;
}

static bool check_batch(const Post *post, size_t count, ApiError *error) {
    const char *version = post->headers.version;
    if (strcmp(version, "2025-03-26") > 0) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "Revision %s has no batches. Send one message in each request.",
                         error_echo(version).text);
    }
    return (count > 0 && count <= MOST_MESSAGES) ||
           error_set(error, ERROR_INVALID_VALUE, "A batch holds 1 to %d messages.", MOST_MESSAGES);
}

/* Fails only if memory runs out: any fault of the body has an answer in JSON-RPC. */
static bool read_body(Request *request, const char *body, size_t length, ApiError *error) {
    Post *post = request->state;
    if (!json_parse(&post->document, body, length, error)) {
        return error_info(error->code)->status < 500 && refuse(post, MCP_PARSE_ERROR, error);
    }
    const Json *root = post->document.root;
    bool is_batch = json_type(root) == JSON_ARRAY;
    if (is_batch && !check_batch(post, json_count(root), error)) {
        return refuse(post, MCP_INVALID_REQUEST, error);
    }
    if (!allocate(post, is_batch ? json_count(root) : 1, error)) {
        return false;
    }
    post->is_batch = is_batch;
    const Json *value = is_batch ? json_first(root) : root;
    for (size_t i = 0; i < post->count; i++, value = json_next(value)) {
        mcp_message_read(&post->messages[i], value, &post->headers);
    }
    return true;
}

static void take_answer(Request *call) {
    Post *post = CONTAINER_OF(call, Post, call);
    McpMessage *message = &post->messages[post->next++];
    message->text = buffer_take(&call->answer.bytes);
    message->is_tool_error = call->answer.is_error;
    mcp_arguments_write_ignored(&message->text, &post->arguments);
    request_release(call);
    mcp_arguments_free(&post->arguments);
    post->request->inner = NULL;
    if (post->is_waiting) {
        task_wake(&post->request->task);
    }
}

static void call_tool(Post *post, const McpTool *tool, const Json *arguments) {
    static const Door door = {.answer = take_answer};
    Request *call = &post->call;
    *call = (Request){.form.format = FORMAT_TEXT};
    post->request->inner = call;
    ApiError error;
    if (mcp_tools_prepare(tool, arguments, &post->arguments, call, post->request->service, &door,
                          &error)) {
        call->task.caller = post->request->task.caller;
        dispatch_submit(call);
    } else {
        request_write_error(call, &error, NULL);
        take_answer(call);
    }
}

static void begin_message(Post *post, McpMessage *message) {
    bool is_call = message->method == MCP_CALL_TOOL && message->fault == MCP_NO_FAULT;
    const McpTool *tool = is_call ? mcp_tools_find(message->tool) : NULL;
    if (tool != NULL) {
        call_tool(post, tool, message->arguments);
        return;
    }
    if (is_call) {
        mcp_message_fail(message, MCP_INVALID_PARAMS, 200, "There is no tool '%s'. See tools/list.",
                         error_echo(message->tool).text);
    }
    post->next++;
}

/* Returns the HTTP status. */
static int write_answers(const Post *post, Buffer *out) {
    size_t answers = 0;
    for (size_t i = 0; i < post->count; i++) {
        if (!mcp_answer_is_due(&post->messages[i])) {
            continue;
        }
        if (answers++ == 0 && post->is_batch) {
            json_open(out, NULL, '[');
        }
        mcp_answer_write(out, &post->messages[i]);
    }
    if (answers == 0) {
        return 202;
    }
    if (post->is_batch) {
        json_close(out, ']');
        return 200;
    }
    return post->messages[0].status;
}

static Progress run(Request *request, Session *session) {
    (void)session;
    Post *post = request->state;
    post->request = request;
    post->is_waiting = false;
    if (post->count > 1 && !task_take_turn(&request->task)) {
        return PROGRESS_WAITING;
    }
    while (post->next < post->count) {
        begin_message(post, &post->messages[post->next]);
        if (request->inner != NULL) {
            post->is_waiting = true;
            return PROGRESS_WAITING;
        }
    }
    request->answer.status = write_answers(post, &request->answer.bytes);
    return PROGRESS_DONE;
}

static void release(Request *request) {
    Post *post = request->state;
    for (size_t i = 0; i < post->count; i++) {
        buffer_free(&post->messages[i].text);
    }
    free(post->messages);
    mcp_arguments_free(&post->arguments);
    json_free(&post->document);
}

/* Each tool's own operation says who may call that. */
const Operation OP_MCP = {
    .callers = CALLERS_READERS,
    .state_size = sizeof(Post),
    .headers = (const Parameter[]){{"MCP-Protocol-Version", read_version},
                                   {"Mcp-Method", read_method},
                                   {"Mcp-Name", read_name},
                                   {0}},
    .read = read_body,
    .run = run,
    .release = release,
};
