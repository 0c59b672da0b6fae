/* What last hurt the hero, for the end screen. A zeroed LastBlows is empty. */
#pragma once

#include "remote/reading/reply_reader.h"

enum { MOST_LAST_BLOWS = 5 };

typedef struct LastBlows {
    LogEntry entries[MOST_LAST_BLOWS]; /* a ring */
    size_t count;                      /* of all that were ever added */
} LastBlows;

void last_blows_update(LastBlows *blows, const ReceivedReply *reply);
