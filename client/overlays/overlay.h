/* A window over the game. While one is open it gets every key but Escape, which closes it. */
#pragma once

#include "client/draw/canvas.h"
#include "client/game/situation.h"
#include "client/game/wish.h"
#include "client/terminal/key.h"

typedef struct Overlay Overlay;

typedef struct OverlayKind {
    /* May be NULL. Letters come in lower case. */
    Wish (*press)(Overlay *overlay, const Situation *situation, Key key);
    /* The canvas is the whole screen. */
    void (*draw)(const Overlay *overlay, const Situation *situation, Canvas screen);
    /* May be NULL. The spell, shot or item whose reach the map should show, or else a move. */
    Action (*aim)(const Overlay *overlay, const Situation *situation);
} OverlayKind;

struct Overlay {
    const OverlayKind *kind; /* NULL if none is open */
    int cursor;
    Point at;        /* the cursor of a map */
    Command command; /* that a question is about */
    Item followed;   /* by the inventory's cursor: a new find, or what is worn, doffed or used */
};

static inline Overlay overlay_open(const OverlayKind *kind, const Situation *situation) {
    return (Overlay){.kind = kind, .at = situation->view.hero.at, .followed = situation->upgrade};
}

extern const OverlayKind INVENTORY_OVERLAY, SPELLBOOK_OVERLAY, SHEET_OVERLAY, MAP_OVERLAY,
    HELP_OVERLAY, POTION_OVERLAY, FEATURE_OVERLAY, REST_OVERLAY, TALENT_OVERLAY, QUIT_OVERLAY,
    ENDING_OVERLAY;

/* The card is of aim_current(), and Tab goes on from there. */
extern const OverlayKind CARD_OVERLAY, SHOP_OVERLAY;

/* The overlay that a key opens from the main screen, or NULL. */
const OverlayKind *overlay_for_key(const Situation *situation, Key key);

/* What Q or F does with no question asked. WISH_NONE if there is a choice, or nothing to use. */
Wish overlay_obvious_potion(const View *view);
Wish overlay_obvious_feature(const View *view);
