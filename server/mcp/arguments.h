/* The arguments of a tool, as clients and models bend them.
 *
 * What has one certain meaning is mended: "50" for 50, "" for one left out, a list in a string,
 * `maxTurns` for `max_turns`. An unknown argument is ignored and named, unless the call would then
 * do something that its sender did not mean. All else is left for the strict readers to refuse. */
#pragma once

#include "api/game/option.h"
#include "server/mcp/mending.h"

enum { MOST_ARGUMENTS = MOST_GAME_OPTIONS };

typedef struct Argument {
    const char *name;
    ArgumentType type;
    const char *description;
    bool is_required;
    bool is_vital;                    /* a key that may be a misspelling of it is refused */
    const char *plural;               /* the argument that takes a list of these, if one does */
    const char *(*choice)(int index); /* if it takes one of a list: NULL past the last */
} Argument;

typedef struct Signature {
    Argument arguments[MOST_ARGUMENTS + 1]; /* up to the first with no name */
    const char *misplaced;                  /* a key that is refused, and the way to do without */
    const char *advice;
} Signature;

/* Zero it before use. */
typedef struct Arguments {
    JsonDocument mended; /* an object with no key but the signature's */
    Buffer ignored;      /* "'a', 'b'" */
} Arguments;

/* `given` is an object, a string that holds one, or NULL. Free the arguments after a failure too.
 */
bool mcp_arguments_read(Arguments *arguments, const Signature *signature, const Json *given,
                        ApiError *error);

/* Adds a line that names what was ignored, if anything was. */
void mcp_arguments_write_ignored(Buffer *out, Arguments *arguments);

void mcp_arguments_free(Arguments *arguments);

/* It admits other keys, or a client that checks calls against it would refuse its own. */
void mcp_arguments_write_schema(Buffer *out, const char *key, const Signature *signature);
