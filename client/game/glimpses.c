#include "client/game/glimpses.h"

static bool tells_of_end(const ReceivedReply *reply, uint16_t id) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->type == EVENT_SLAIN && event->target.id == id) {
            return true;
        }
    }
    return false;
}

static void keep_if_current(Glimpses *glimpses, Glimpse glimpse, const ReceivedReply *reply) {
    const View *view = &reply->view;
    const SeenMonster *monster = &glimpse.monster;
    bool is_stale =
        view->turn < glimpse.turn || (monster->aware && view->turn - glimpse.turn > GLIMPSE_TURNS);
    if (!is_stale && view_monster(view, monster->id) == NULL && !view_in_sight(view, monster->at) &&
        !tells_of_end(reply, monster->id) && glimpses->count < MAX_MONSTERS) {
        glimpses->all[glimpses->count++] = glimpse;
    }
}

void glimpses_update(Glimpses *glimpses, const View *before, const ReceivedReply *reply) {
    int count = glimpses->count;
    glimpses->count = 0;
    if (reply->view.floor != before->floor) {
        return;
    }
    for (int i = 0; i < count; i++) {
        keep_if_current(glimpses, glimpses->all[i], reply);
    }
    for (int i = 0; i < before->monster_count; i++) {
        keep_if_current(glimpses, (Glimpse){before->monsters[i], before->turn}, reply);
    }
}

const Glimpse *glimpses_at(const Glimpses *glimpses, Point at) {
    for (int i = glimpses->count - 1; i >= 0; i--) {
        if (point_equals(glimpses->all[i].monster.at, at)) {
            return &glimpses->all[i];
        }
    }
    return NULL;
}
