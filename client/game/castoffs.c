#include "client/game/castoffs.h"

void castoffs_update(Castoffs *castoffs, const ReceivedReply *reply) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->type == EVENT_FLOOR) {
            *castoffs = (Castoffs){0};
        } else if (event->type == EVENT_DROP && !castoffs_include(castoffs, event->item)) {
            castoffs->least_bonus[event->item.kind] = (int8_t)(event->item.bonus + 1);
        }
    }
}
