/* The tools that MCP clients see. Each is a door to one operation, which answers in text. */
#pragma once

#include "server/mcp/arguments.h"
#include "server/ops/request.h"

typedef struct McpTool McpTool;

/* NULL if no tool has this name. */
const McpTool *mcp_tools_find(const char *name);

/* Every tool with the schema of its arguments, as an array under `key`. */
void mcp_tools_write(Buffer *out, const char *key);

/* Calls request_init(), and fills the request in from what was given. That is read into the zeroed
 * `arguments`, which the caller frees after the request, whatever comes of this. */
bool mcp_tools_prepare(const McpTool *tool, const Json *given, Arguments *arguments,
                       Request *request, Service *service, const Door *door, ApiError *error);
