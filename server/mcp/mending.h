/* One value, put into the type that its sender certainly meant. */
#pragma once

#include "api/json/reader.h"

typedef enum ArgumentType {
    ARGUMENT_TEXT,
    ARGUMENT_INTEGER,
    ARGUMENT_SEED,
    ARGUMENT_SWITCH,
    ARGUMENT_LIST, /* of text */
} ArgumentType;

/* Null, a blank string or an empty list. */
bool mending_is_empty(const Json *value);

/* The JSON that a string holds, or else the value itself. Free the document in either case. */
const Json *mending_unquote(JsonDocument *document, const Json *value);

/* Writes the value as JSON: mended, as it came if its meaning is in doubt, or not at all if it
 * stands for none. Returns `type`, or ARGUMENT_LIST for a list where `may_be_list` allows one. */
ArgumentType mending_write(Buffer *out, const Json *value, ArgumentType type, bool may_be_list);
