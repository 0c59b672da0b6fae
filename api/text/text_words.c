#include "api/text/text_words.h"

#include <stdlib.h>

#include <twelvedeep/ruleset.h>

void text_begin_element(Buffer *out, int *count, const char *heading) {
    buffer_add_text(out, (*count)++ == 0 ? heading : ", ");
}

void text_end_list(Buffer *out, int count, const char *ending) {
    buffer_add_text(out, count > 0 ? ending : "");
}

void text_write_dice(Buffer *out, Dice dice) {
    if (dice.count == 0) {
        buffer_add_integer(out, dice.bonus);
        return;
    }
    buffer_format(out, "%dd%d", dice.count, dice.sides);
    if (dice.bonus != 0) {
        buffer_format(out, "%+d", dice.bonus);
    }
}

void text_write_slots(Buffer *out, uint32_t slots) {
    for (const char *separator = ""; slots != 0; separator = "|") {
        int first = __builtin_ctz(slots);
        int run = __builtin_ctz(~(slots >> first));
        int last = run > 2 ? first + run - 1 : first;
        buffer_format(out, "%s%d", separator, first);
        if (last > first) {
            buffer_format(out, "-%d", last);
        }
        slots &= UINT32_MAX << (last + 1);
    }
}

void text_write_command(Buffer *out, Command command) {
    char line[COMMAND_LINE_SIZE];
    buffer_add(out, line, command_write_line(command, line));
}

void text_write_item(Buffer *out, const View *view, Item item) {
    char name[ITEM_NAME_SIZE];
    buffer_add(out, name, item_name(ruleset_find(view->rules), item, name));
}

void text_write_monster(Buffer *out, const View *view, const SeenMonster *monster) {
    char name[EVENT_TEXT_SIZE];
    buffer_add(out, name, monster_name(ruleset_find(view->rules), monster, name));
}

void text_append(Buffer *out, Buffer *part) {
    buffer_add_text(out, buffer_text(part));
    out->failed |= part->failed;
    buffer_free(part);
}

void text_write_place(Buffer *out, const View *view, Point at) {
    Offset offset = view_offset(view, at);
    if (offset.ahead != 0) {
        buffer_format(out, "%d %s, ", abs(offset.ahead), offset.ahead > 0 ? "ahead" : "behind");
    }
    if (offset.right != 0) {
        buffer_format(out, "%d %s, ", abs(offset.right), offset.right > 0 ? "right" : "left");
    }
    buffer_format(out, "%sat %d,%d", point_equals(at, view->hero.at) ? "underfoot, " : "", at.x,
                  at.y);
}
