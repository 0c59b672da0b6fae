/* The tools that MCP clients see. Each is one operation on games, and answers in text. */
#pragma once

#include "server/games/operations.h"

typedef struct McpTool McpTool;

/* NULL if no tool has this name. */
const McpTool *mcp_tools_find(const char *name);

/* Every tool with the schema of its arguments, as an array under `key`. */
void mcp_tools_write(Buffer *out, const char *key);

/* An operation, as in operations.h. `arguments` is an object or NULL. Unless it waits, it writes
 * its answer or its error to `text`. */
Progress mcp_tools_run(const McpTool *tool, Games *games, Task *task, const Json *arguments,
                       Buffer *text);
