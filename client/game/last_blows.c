#include "client/game/last_blows.h"

void last_blows_update(LastBlows *blows, const ReceivedReply *reply) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->target.role == ROLE_HERO && event->damage > 0) {
            blows->entries[blows->count++ % MOST_LAST_BLOWS] = reply->events[i];
        }
    }
}
