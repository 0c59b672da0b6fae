/* Carries a line of JSON-RPC to the server, and its answer back. The server knows the protocol;
 * this adds the headers that HTTP needs, and sees that no request goes unanswered. */
#pragma once

#include "agents/mcp/uplink.h"

/* Appends the answer, on one line and without its end. Appends nothing if none is due. */
void relay_line(Uplink *uplink, Buffer *line, Buffer *out);

void relay_refuse_long_line(Buffer *out, size_t limit);
