#include "api/text/text_stop.h"

#include <twelvedeep/names.h>

#include "api/text/text_remains.h"
#include "api/text/text_thing.h"

enum { MOST_FINDS = 4 };

static bool is_fixed_find(Tile tile) {
    return tile == TILE_CLOSED_CHEST || tile == TILE_LOCKED_CHEST || tile == TILE_FOUNTAIN ||
           tile == TILE_STAIRS || tile == TILE_SET_PIECE;
}

/* A journey gathers gold, keys and rations without a stop, unless they are for sale. */
static bool is_loose_find(const FloorItem *item) {
    ItemKind kind = item->item.kind;
    return item->price != 0 || (kind != ITEM_GOLD && kind != ITEM_KEY && kind != ITEM_RATION);
}

static bool is_find(const View *view, Point at) {
    if (!view_in_sight(view, at)) {
        return false;
    }
    const FloorItem *item = view_item_at(view, at);
    return is_fixed_find(view_tile(view, at)) || (item != NULL && is_loose_find(item));
}

/* The first few things in sight that `explore` stops for. False if there is none. */
static bool write_finds(Buffer *out, const View *view) {
    int count = 0;
    for (int index = 0; index < MAP_WIDTH * MAP_HEIGHT; index++) {
        Point at = point_at(index % MAP_WIDTH, index / MAP_WIDTH);
        if (!is_find(view, at) || ++count > MOST_FINDS) {
            continue;
        }
        buffer_add_text(out, count == 1 ? "you see " : "; ");
        if (is_fixed_find(view_tile(view, at))) {
            text_thing_write_tile(out, view, at);
        } else {
            text_thing_write_item(out, view, at);
        }
        buffer_format(out, " at %d,%d", at.x, at.y);
    }
    buffer_add_text(out, count > MOST_FINDS ? "; and more" : "");
    return count > 0;
}

/* An event of the request's last turn, or NULL. */
static const Event *find_latest(const Reply *reply, EventType type) {
    for (size_t i = reply->event_count; i > 0 && reply->events[i - 1].turn == reply->view->turn;
         i--) {
        if (reply->events[i - 1].type == type) {
            return &reply->events[i - 1];
        }
    }
    return NULL;
}

static void write_find(Buffer *out, const Reply *reply) {
    const Event *trap = find_latest(reply, EVENT_FIND_TRAP);
    if (trap != NULL && is_fixed_find(view_tile(reply->view, trap->at))) {
        buffer_format(out, "the chest is trapped; take %d %d opens it all the same", trap->at.x,
                      trap->at.y);
    } else if (trap != NULL || find_latest(reply, EVENT_TRAP) != NULL) {
        buffer_add_text(out, "there is a trap, which may have cut the way");
    } else if (write_finds(out, reply->view)) {
        buffer_add_text(out, ". take X Y gets an item or chest; else travel X Y, interact");
    } else {
        buffer_add_text(out, reply->played < reply->listed
                                 ? "there is more to explore before you descend"
                                 : "a trap has cut the way");
    }
}

static const char *explain_hurt(const Reply *reply) {
    const Event *damage = find_latest(reply, EVENT_DAMAGE);
    if (reply->view->monster_count > 0) {
        return "you have lost much HP; heal, flee or fight on";
    }
    return damage != NULL && damage->set_piece != SET_PIECE_NONE ? "you have paid the agreed price"
                                                                 : "you have lost much HP";
}

static void write_reason(Buffer *out, const Reply *reply) {
    static const char *const reasons[STOP_COUNT] = {
        [STOP_ARRIVED] = "you have arrived",
        [STOP_EXPLORED] = "nothing within reach is left to explore",
        [STOP_DAMAGE] = "you were hurt",
        [STOP_MONSTER] = "there is a monster",
        [STOP_LIMIT] = "that is as far as one command goes",
        [STOP_ENDED] = "the game has ended",
        [STOP_LOST] = "it is out of sight or reach; [\"hold\", \"fight\"] lets a monster come",
        [STOP_INTENT] = "a blow is coming; dodge or brace",
        [STOP_CONDITION] = "a harmful condition has begun",
        [STOP_REFUSED] = "the next was refused, at no cost",
    };
    buffer_format(out, "Stopped (%s)", name_of(NAMES_STOP, reply->stopped));
    if (reply->listed > 0) {
        buffer_format(out, " after %d of %d commands", reply->played, reply->listed);
    }
    if (reply->stopped == STOP_FIND) {
        buffer_add_text(out, ": ");
        write_find(out, reply);
    } else if (reply->stopped == STOP_HURT) {
        buffer_format(out, ": %s", explain_hurt(reply));
    } else if (reasons[reply->stopped] != NULL) {
        buffer_format(out, ": %s", reasons[reply->stopped]);
    }
    buffer_add_text(out, ".\n");
}

void text_stop_write(Buffer *out, const Reply *reply, int limit) {
    const ApiError *refusal = reply->refusal;
    if (reply->stopped == STOP_NONE) {
        return;
    }
    write_reason(out, reply);
    if (refusal != NULL) {
        buffer_format(out, "Refused (%s): %s\n", error_info(refusal->code)->name, refusal->message);
    }
    if (reply->stopped == STOP_EXPLORED ||
        (refusal != NULL && refusal->code == ERROR_NOTHING_TO_EXPLORE)) {
        text_remains_write(out, reply->view, limit);
    }
}
