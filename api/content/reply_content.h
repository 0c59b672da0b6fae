/* What a reply tells, whatever its format. */
#pragma once

#include <twelvedeep/journey.h>

#include "api/base/error.h"
#include "api/base/origin.h"

typedef struct Reply {
    const char *id; /* a UUID */
    Origin origin;
    const View *view;
    const Event *events; /* this request's */
    size_t event_count;
    Stop stopped;       /* STOP_NONE unless the request was a journey or a list */
    const View *before; /* as the request found it, where a text is to tell what changed; or NULL */
    int listed, played; /* the commands of a list, or 0; and those that played a turn */
    const ApiError *refusal; /* with STOP_REFUSED: of the command after those */
    const char *note;        /* the player's own text, for watchers; or NULL */
} Reply;
