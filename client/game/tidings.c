#include "client/game/tidings.h"

#include "api/text/text_gear.h"
#include "client/game/finds.h"

void tidings_begin(Tidings *tidings, const View *view) {
    *tidings = (Tidings){.turn = view->turn, .known = finds_known_tiles(view)};
}

/* One that comes back into sight, or wakes, is as new as a stranger. */
static bool has_new_hunter(const View *before, const View *after) {
    for (int i = 0; i < after->monster_count; i++) {
        const SeenMonster *earlier = view_monster(before, after->monsters[i].id);
        if (after->monsters[i].aware && (earlier == NULL || !earlier->aware)) {
            return true;
        }
    }
    return false;
}

/* A bow is no news to a hero who would give up a shield for it. */
static bool is_upgrade(const View *view, Item item) {
    return ruleset_item_slot(ruleset_find(view->rules), item.kind) >= 0 &&
           text_gear_is_gain(view, item) && text_gear_slot_in_the_way(view, item) < 0;
}

static void add_event(Tidings *tidings, const View *view, const Event *event,
                      const QuickSlots *slots) {
    bool hurts = event->target.role == ROLE_HERO && event->damage > 0;
    bool is_poison = event->type == EVENT_DAMAGE && event->condition == CONDITION_POISONED;
    tidings->is_hurt |= hurts;
    tidings->is_alarming |=
        (hurts && !is_poison) || event->type == EVENT_TRAP || event->actor.role == ROLE_UNSEEN;
    tidings->has_offer |= event->type == EVENT_TALENT_OFFER;
    tidings->has_unslotted_spell |=
        event->type == EVENT_LEARN && event->spell != SPELL_NONE &&
        quick_slots_find(slots, (Action){.type = ACTION_CAST, .argument = event->spell}) < 0;
    if ((event->type == EVENT_TAKE || event->type == EVENT_BUY) && is_upgrade(view, event->item)) {
        tidings->upgrade = event->item;
    }
}

void tidings_add(Tidings *tidings, const View *before, const ReceivedReply *reply,
                 const QuickSlots *slots) {
    const View *view = &reply->view;
    Vigil vigil;
    vigil_begin(&vigil, before);
    Stop stop = vigil_check(&vigil, view);
    tidings->stopped = reply->stopped;
    tidings->is_alarming |=
        stop != STOP_NONE || has_new_hunter(before, view) || view->status != STATUS_PLAYING;
    if (view->floor != before->floor) {
        tidings->known = (TileSet){0};
    }
    for (size_t i = 0; i < reply->event_count; i++) {
        if (reply->events[i].event.turn >= tidings->turn) {
            add_event(tidings, view, &reply->events[i].event, slots);
        }
    }
}
