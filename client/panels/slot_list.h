/* The quick slots, each with its key, name, numbers and cost. A click on one presses its key. */
#pragma once

#include "client/draw/pen.h"
#include "client/game/quick_slots.h"

typedef enum SlotForm {
    SLOTS_IN_A_TABLE, /* one to a row */
    SLOTS_PACKED,     /* two to a row where they fit, with dice as their only numbers */
    SLOTS_BARE,       /* the same, with no numbers */
} SlotForm;

/* With `adds_feature`, it also lists under F a feature that no slot holds. A form that would save
 * no row gives way to the table. It ends at the start of a row. */
void slot_list_draw(Pen *pen, const View *view, const QuickSlots *slots, SlotForm form,
                    bool adds_feature);
