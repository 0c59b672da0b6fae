/* The JSON-RPC response to a message. */
#pragma once

#include "server/mcp/message.h"

static inline bool mcp_answer_is_due(const McpMessage *message) {
    return message->fault != MCP_NO_FAULT || message->method != MCP_NO_REQUEST;
}

/* The answer is due, and any tool that the message calls has run. */
void mcp_answer_write(Buffer *out, const McpMessage *message);
