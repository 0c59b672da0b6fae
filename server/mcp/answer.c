#include "server/mcp/answer.h"

#include <twelvedeep/game.h>

#include "api/json/writer.h"
#include "server/mcp/instructions.h"
#include "server/mcp/tools.h"

/* The tools change only with the server's version. */
enum { CACHE_MILLISECONDS = 60 * 60 * 1000 };

static void write_versions(Buffer *out, const char *key) {
    json_open(out, key, '[');
    for (int i = 0; mcp_version(i) != NULL; i++) {
        json_put_string(out, NULL, mcp_version(i));
    }
    json_close(out, ']');
}

static void write_identity(Buffer *out, const char *key) {
    json_open(out, key, '{');
    json_put_string(out, "name", "twelvedeep");
    json_put_string(out, "title", "Twelvedeep");
    json_put_string(out, "version", TWELVEDEEP_VERSION);
    json_close(out, '}');
}

static void write_offer(Buffer *out) {
    json_open(out, "capabilities", '{');
    json_open(out, "tools", '{');
    json_close(out, '}');
    json_close(out, '}');
    json_put_string(out, "instructions", MCP_INSTRUCTIONS);
}

static void write_text(Buffer *out, const char *key, const Buffer *text) {
    json_put_bytes(out, key, text->length > 0 ? text->data : "", text->length);
    out->failed |= text->failed;
}

static void write_tool_result(Buffer *out, const McpMessage *message) {
    json_open(out, "content", '[');
    json_open(out, NULL, '{');
    json_put_string(out, "type", "text");
    write_text(out, "text", &message->text);
    json_close(out, '}');
    json_close(out, ']');
    json_put_bool(out, "isError", message->is_tool_error);
}

static void write_modern_members(Buffer *out, McpMethod method) {
    json_put_string(out, "resultType", "complete");
    if (method != MCP_CALL_TOOL) {
        json_put_integer(out, "ttlMs", CACHE_MILLISECONDS);
        json_put_string(out, "cacheScope", "public");
    }
    json_open(out, "_meta", '{');
    write_identity(out, "io.modelcontextprotocol/serverInfo");
    json_close(out, '}');
}

static void write_result(Buffer *out, const McpMessage *message) {
    json_open(out, "result", '{');
    switch (message->method) {
    case MCP_DISCOVER:
        write_versions(out, "supportedVersions");
        write_offer(out);
        break;
    case MCP_INITIALIZE:
        json_put_string(out, "protocolVersion", mcp_agree_version(message->version));
        write_identity(out, "serverInfo");
        write_offer(out);
        break;
    case MCP_LIST_TOOLS:
        mcp_tools_write(out, "tools");
        break;
    case MCP_CALL_TOOL:
        write_tool_result(out, message);
        break;
    case MCP_PING:
    case MCP_NO_REQUEST:
        break;
    }
    if (message->is_modern) {
        write_modern_members(out, message->method);
    }
    json_close(out, '}');
}

static void write_fault(Buffer *out, const McpMessage *message) {
    json_open(out, "error", '{');
    json_put_integer(out, "code", message->fault);
    write_text(out, "message", &message->text);
    if (message->fault == MCP_UNSUPPORTED_VERSION) {
        json_open(out, "data", '{');
        write_versions(out, "supported");
        json_put_string(out, "requested", message->version);
        json_close(out, '}');
    }
    json_close(out, '}');
}

void mcp_answer_write(Buffer *out, const McpMessage *message) {
    json_open(out, NULL, '{');
    json_put_string(out, "jsonrpc", "2.0");
    if (message->id != NULL) {
        json_put_value(out, "id", message->id);
    }
    if (message->fault != MCP_NO_FAULT) {
        write_fault(out, message);
    } else {
        write_result(out, message);
    }
    json_close(out, '}');
}
