/* The route of the Model Context Protocol. */
#include <stdio.h>

#include "server/routes/endpoints.h"

static void copy_header(const HttpHead *head, const char *name, char *copy, size_t size) {
    const char *value = http_header(head, name);
    size_t length = 0;
    const char *start = input_trim(value != NULL ? value : "", &length);
    snprintf(copy, size, "%.*s", (int)length, start);
}

void mcp_read_head(Call *call, const HttpHead *head) {
    McpHeaders *headers = &call->as.mcp.headers;
    copy_header(head, "MCP-Protocol-Version", headers->version, sizeof headers->version);
    copy_header(head, "Mcp-Method", headers->method, sizeof headers->method);
    copy_header(head, "Mcp-Name", headers->name, sizeof headers->name);
}

bool mcp_read(Call *call, const char *body, size_t length, ApiError *error) {
    return mcp_post_read(&call->as.mcp, body, length, error);
}

Progress mcp_run(Call *call) {
    return mcp_post_run(&call->as.mcp, call->service->games, &call->task);
}

void mcp_retract(Call *call, size_t step, StoreStatus status) {
    mcp_post_retract(&call->as.mcp, step, status);
}

void mcp_close(Call *call) {
    call->exchange.status = mcp_post_answer(&call->as.mcp, &call->exchange.reply);
}

void mcp_release(Call *call) {
    mcp_post_free(&call->as.mcp);
}
