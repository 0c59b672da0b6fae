/* One POST to the MCP endpoint, in one task: a message, or the batch of them that revision
 * 2025-03-26 allows. Each message is a step of the task, and succeeds or fails on its own. */
#pragma once

#include "server/games/operations.h"
#include "server/mcp/message.h"

/* Set the headers, and zero the rest. */
typedef struct McpPost {
    McpHeaders headers;

    JsonDocument document;
    McpMessage *messages;
    size_t count;
    bool is_batch;
} McpPost;

/* Fails only if memory runs out: any fault of the body has an answer in JSON-RPC. */
bool mcp_post_read(McpPost *post, const char *body, size_t length, ApiError *error);

/* An operation that never fails, and whose steps so far stand when it waits. */
Progress mcp_post_run(McpPost *post, Games *games, Task *task);

/* For the task's `retract`. */
void mcp_post_retract(McpPost *post, size_t step, StoreStatus status);

/* Writes the answer once the task is settled, and returns its HTTP status. */
int mcp_post_answer(const McpPost *post, Buffer *out);

void mcp_post_free(McpPost *post);
