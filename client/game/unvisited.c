#include "client/game/unvisited.h"

#include <twelvedeep/route.h>

#include "client/game/tile_index.h"

static bool tells_of_scrying(const ReceivedReply *reply) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->type == EVENT_BARGAIN && event->set_piece == SET_PIECE_SCRYING_POOL) {
            return true;
        }
    }
    return false;
}

/* A corridor is seen on the way to a room, but a reply tells only of what is in sight at the end.
 */
static bool is_in_room(const View *view, Point at) {
    int walls = 0;
    for (Direction direction = 0; direction != DIRECTION_COUNT; direction++) {
        walls += view_tile(view, point_step(at, direction)) == TILE_WALL;
    }
    return view_tile(view, at) == TILE_FLOOR && walls <= 1;
}

void unvisited_update(TileSet *unvisited, const View *before, const ReceivedReply *reply) {
    const View *view = &reply->view;
    bool has_scried = tells_of_scrying(reply);
    for (int i = 0; i < TILE_INDEX_COUNT; i++) {
        Point at = tile_index_point(i);
        if (view->floor != before->floor || view_in_sight(view, at)) {
            tileset_remove(unvisited, at);
        } else if (has_scried && view_tile(before, at) == TILE_UNKNOWN && is_in_room(view, at)) {
            tileset_add(unvisited, at);
        }
    }
}

bool unvisited_nearest(const TileSet *unvisited, const View *view, Point *at) {
    Route route;
    if (!route_find(view, unvisited, NULL, &route)) {
        return false;
    }
    *at = route.goal;
    return true;
}
