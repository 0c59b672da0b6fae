#include "client/overlays/overlay.h"

#include "client/draw/numbers.h"

const OverlayKind *overlay_for_key(const Situation *situation, Key key) {
    static const struct {
        Key key;
        const OverlayKind *kind;
        bool is_a_move;
    } openers[] = {
        {'i', &INVENTORY_OVERLAY, false}, {'c', &SHEET_OVERLAY, false},
        {'b', &SPELLBOOK_OVERLAY, false}, {'m', &MAP_OVERLAY, false},
        {'?', &HELP_OVERLAY, false},      {KEY_ESCAPE, &QUIT_OVERLAY, false},
        {'q', &POTION_OVERLAY, true},     {'f', &FEATURE_OVERLAY, true},
        {'r', &REST_OVERLAY, true},       {'l', &TALENT_OVERLAY, false},
        {'u', &CARD_OVERLAY, false},      {'p', &SHOP_OVERLAY, false},
    };
    for (int i = 0; i < LENGTH(openers); i++) {
        if (openers[i].key == key && (!openers[i].is_a_move || situation_allows_moves(situation))) {
            return openers[i].kind;
        }
    }
    return key == KEY_ENTER && situation->view.status != STATUS_PLAYING ? &ENDING_OVERLAY : NULL;
}
