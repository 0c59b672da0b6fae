/* What a client tells its model about this server: enough to play by, in under 600 words. */
#pragma once

extern const char MCP_INSTRUCTIONS[];
