/* What last hurt the hero, for the end screen. A zeroed LastBlows is empty. */
#pragma once

#include "remote/reading/reply_reader.h"

/* Only the log's last LAST_BLOWS_REACH entries count. A game is opened with that many, so the list
 * is the same whether it was played here, resumed or replayed. */
enum { MOST_LAST_BLOWS = 5, LAST_BLOWS_REACH = 200 };

typedef struct LastBlows {
    Event changes[LAST_BLOWS_REACH]; /* of the hero's HP, in a ring */
    size_t count;                    /* of all that were ever added */
} LastBlows;

/* One hit, or an unbroken run of poison. */
typedef struct Blow {
    uint32_t turn; /* of its end */
    int damage, hp_left;
    char text[2 * ITEM_NAME_SIZE]; /* "The Mage's Fireball" */
} Blow;

void last_blows_update(LastBlows *blows, const ReceivedReply *reply);

/* Lists them oldest first, and returns their count. `view` is that of the latest update. */
int last_blows_list(const LastBlows *blows, const View *view, Blow list[MOST_LAST_BLOWS]);
