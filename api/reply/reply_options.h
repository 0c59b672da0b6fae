/* The query parameters of every route that gives a reply: `fields`, `format`, `map`, `detail`. */
#pragma once

#include "api/base/error.h"

typedef enum ReplyFormat { FORMAT_JSON, FORMAT_TEXT, FORMAT_ARRAYS } ReplyFormat;

/* The parts of a JSON reply that `fields` can leave out. */
typedef enum ReplyField {
    FIELD_EVENTS,
    FIELD_PLAYER,
    FIELD_MAP,
    FIELD_MONSTERS,
    FIELD_ITEMS,
    FIELD_INTERACTION,
    FIELD_LEGAL_ACTIONS,
    FIELD_LOG,
    FIELD_SUMMARY,
    FIELD_SET_PIECES,
    FIELD_COUNT
} ReplyField;

/* Zeroed, it asks for the whole reply as JSON. */
typedef struct ReplyOptions {
    ReplyFormat format;
    unsigned omitted; /* bits by ReplyField */
    bool full_map;    /* in the text view */
    bool brief;       /* likewise */
    unsigned given;   /* private: the parameters read so far */
} ReplyOptions;

static inline bool reply_options_keep(const ReplyOptions *options, ReplyField field) {
    return ((options->omitted >> field) & 1U) == 0;
}

/* Whether the two give the same bytes for every reply. */
static inline bool reply_options_are_alike(const ReplyOptions *a, const ReplyOptions *b) {
    return a->format == b->format && (a->format != FORMAT_JSON || a->omitted == b->omitted) &&
           (a->format != FORMAT_TEXT || (a->full_map == b->full_map && a->brief == b->brief));
}

/* Reads one unescaped parameter; `value` may be NULL, as in "?fields". Fails for a key that is
 * repeated or is none of the four. */
bool reply_options_read(ReplyOptions *options, const char *key, const char *value, ApiError *error);

/* The Content-Type of a reply or a batch, and that of an error outside a batch. */
const char *reply_content_type(const ReplyOptions *options);
const char *reply_error_content_type(const ReplyOptions *options);
