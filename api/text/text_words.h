/* The small pieces that lines of the text view are made of. */
#pragma once

#include <twelvedeep/view.h>

#include "api/base/buffer.h"
#include "api/command/command.h"

/* Writes `heading` before a list's first element, and a comma before the others. */
void text_begin_element(Buffer *out, int *count, const char *heading);

/* Writes `ending` unless the list was empty. */
void text_end_list(Buffer *out, int count, const char *ending);

/* "2d6+3" */
void text_write_dice(Buffer *out, Dice dice);

/* Backpack slots, given as bits: "0|3|5-9". */
void text_write_slots(Buffer *out, uint32_t slots);

/* "cast sleep 3" */
void text_write_command(Buffer *out, Command command);

/* "Mace +1" */
void text_write_item(Buffer *out, const View *view, Item item);

/* "Venomous Orc" */
void text_write_monster(Buffer *out, const View *view, const SeenMonster *monster);

/* "2 ahead, 1 left, at 14,4" */
void text_write_place(Buffer *out, const View *view, Point at);

/* Adds what `part` holds, or its failure, and frees it. */
void text_append(Buffer *out, Buffer *part);

static inline bool text_same_item(Item a, Item b) {
    return a.kind == b.kind && a.bonus == b.bonus && a.corrosion == b.corrosion;
}
