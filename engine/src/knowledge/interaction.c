#include "knowledge/interaction.h"

/* What can be done with a tile from on it as well as from beside it. */
static InteractionKind within_reach(const View *view, Point at) {
    const FloorItem *item = view_item_at(view, at);
    if (item != NULL) {
        return item->price > 0 ? INTERACTION_BUY : INTERACTION_TAKE;
    }
    return view_tile(view, at) == TILE_STAIRS ? INTERACTION_DESCEND : INTERACTION_NONE;
}

static InteractionKind facing(const View *view, Point at) {
    if (hero_has_feature(&view->hero, FEATURE_TRAP_SENSE) && view_trap_at(view, at) != NULL) {
        return INTERACTION_DISARM;
    }
    switch (view_tile(view, at)) {
    case TILE_CLOSED_DOOR:
    case TILE_CLOSED_CHEST:
        return INTERACTION_OPEN;
    case TILE_LOCKED_DOOR:
    case TILE_LOCKED_CHEST:
        return INTERACTION_UNLOCK;
    case TILE_FOUNTAIN:
        return INTERACTION_DRINK;
    case TILE_SET_PIECE:
        return INTERACTION_ACCEPT;
    default:
        return within_reach(view, at);
    }
}

Interaction interaction_find(const View *view, Direction direction) {
    if (view->status != STATUS_PLAYING) {
        return (Interaction){0};
    }
    Point here = view->hero.at;
    Point ahead = point_step(here, direction);
    /* A monster guards whatever it stands on. */
    bool clear = view_monster_at(view, ahead) == NULL;
    InteractionKind kind = clear ? facing(view, ahead) : (InteractionKind)INTERACTION_NONE;
    if (kind != INTERACTION_NONE) {
        return (Interaction){kind, ahead};
    }
    kind = within_reach(view, here);
    if (kind != INTERACTION_NONE) {
        return (Interaction){kind, here};
    }
    if (clear && view_tile(view, ahead) == TILE_OPEN_DOOR) {
        return (Interaction){INTERACTION_CLOSE, ahead};
    }
    return (Interaction){0};
}
