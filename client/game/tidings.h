/* What the replies to one key press have brought. A zeroed Tidings is nothing. */
#pragma once

#include "client/game/situation.h"

typedef struct Tidings {
    uint32_t turn;     /* before them; older events do not count */
    TileSet known;     /* likewise */
    Stop stopped;      /* the last */
    bool is_exploring; /* the key was O */
    bool is_hurt;
    bool is_alarming; /* damage but poison's, a trap, a new foe, intent or ailment, or the end */
    bool has_offer;   /* of talents */
    bool has_unslotted_spell;
    Item upgrade; /* gear that was taken and would be a gain, or ITEM_NONE */
} Tidings;

void tidings_begin(Tidings *tidings, const View *view);

/* `before` is the view that the reply replaces. `slots` are already those of the reply. */
void tidings_add(Tidings *tidings, const View *before, const ReceivedReply *reply,
                 const QuickSlots *slots);
