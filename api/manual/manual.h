/* The rules, as data for programs and as text for language models. `rules` is a number that
 * ruleset_find() knows. Neither is quick: a server writes each once. */
#pragma once

#include <twelvedeep/ruleset.h>

#include "api/base/error.h"

/* The document of GET /rules. */
void manual_write_json(Buffer *out, int number);

typedef struct ManualLimit {
    const char *key;
    int value;
} ManualLimit;

/* From index 0. The key is NULL past the last. */
ManualLimit manual_limit(const Ruleset *rules, int index);

/* The topics of the text in a fixed order, from index 0 ("overview"). NULL past the last. */
const char *manual_topic(int index);

/* `topic` is as a person sent it, or NULL for the overview. False if there is no such topic. */
bool manual_write_text(Buffer *out, int rules, const char *topic, ApiError *error);

/* Whatever has this kind or display name, however it is spelt, with the terms that it uses; or else
 * the things with names like it. `topic` is searched first, and may be NULL. */
bool manual_write_entry(Buffer *out, int rules, const char *name, const char *topic,
                        ApiError *error);
