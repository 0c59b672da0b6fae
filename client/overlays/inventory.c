/* The cursor counts the rows of belongings_of(). */
#include <stdio.h>
#include <string.h>

#include "client/draw/numbers.h"
#include "client/game/belongings.h"
#include "client/game/lore.h"
#include "client/overlays/browser.h"
#include "client/overlays/overlay.h"

/* Where each row goes in the list. A group's title is on the line before its first. */
typedef struct Lines {
    int of[BACKPACK_SLOTS + SLOT_COUNT];
    int count;
} Lines;

static bool begins_group(const Belongings *own, int row) {
    return row == 0 || strcmp(own->all[row].group, own->all[row - 1].group) != 0;
}

static Lines lines_with_gap(const Belongings *own, int gap) {
    Lines lines = {.count = 0};
    for (int row = 0; row < own->count; row++) {
        if (begins_group(own, row)) {
            lines.count += lines.count % BROWSER_ROWS > 0 ? gap : 0;
            lines.count += lines.count == BROWSER_ROWS - 1 ? 2 : 1; /* no title ends a column */
        }
        lines.of[row] = lines.count++;
    }
    return lines;
}

static Lines lines_of(const Belongings *own) {
    Lines spaced = lines_with_gap(own, 1);
    Lines close = lines_with_gap(own, 0);
    return (spaced.count - 1) / BROWSER_ROWS == (close.count - 1) / BROWSER_ROWS ? spaced : close;
}

/* There are too few letters for everything, so what is equipped has its slot's number. */
static char key_of_row(const Belongings *own, int row) {
    return (char)(own->all[row].is_equipped ? '1' + own->all[row].slot
                                            : browser_letter(own->all[row].letter));
}

/* The row that `followed` has gone to, or else the cursor's. -1 if there are none, or if it has
 * been used up: one Enter too many must not fall on its neighbour. */
static int chosen_row(const Overlay *overlay, const Belongings *own) {
    bool went_on = overlay->command.action.type == ACTION_EQUIP;
    int found =
        overlay->command.action.type == ACTION_USE ? -1 : least(overlay->cursor, own->count - 1);
    for (int row = 0; row < own->count; row++) {
        if (item_is_like(own->all[row].item, overlay->followed) &&
            own->all[row].is_equipped == went_on) {
            found = row;
        }
    }
    return found;
}

static int row_across(const Belongings *own, int row, int columns) {
    Lines lines = lines_of(own);
    int line = lines.of[row] + columns * BROWSER_ROWS;
    if (line < 0 || line / BROWSER_ROWS > (lines.count - 1) / BROWSER_ROWS) {
        return row;
    }
    int found = 0;
    while (found < own->count - 1 && lines.of[found] < line) {
        found++;
    }
    return found;
}

/* The row that a letter or an arrow chooses, or -1 for any other key. */
static int row_after(const Belongings *own, int row, Key key) {
    for (int other = 0; other < own->count; other++) {
        if (key == (Key)key_of_row(own, other)) {
            return other;
        }
    }
    int columns = (key == KEY_RIGHT) - (key == KEY_LEFT);
    return columns != 0 || key_down(key) != 0
               ? cycle(row_across(own, row, columns), key_down(key), own->count)
               : -1;
}

/* What Enter does. */
static Action usual_action(const View *view, const Belonging *chosen) {
    bool is_wearable = ruleset_item_slot(ruleset_find(view->rules), chosen->item.kind) >= 0;
    return (Action){.type = chosen->is_equipped ? ACTION_UNEQUIP
                            : is_wearable       ? ACTION_EQUIP
                                                : ACTION_USE,
                    .argument = (uint8_t)chosen->slot};
}

static Wish wish_for(const View *view, const Belonging *chosen, Key key) {
    if (key == KEY_ENTER || (key == 'e' && chosen->is_equipped)) {
        return wish_to_act(usual_action(view, chosen).type, chosen->slot);
    }
    if (chosen->is_equipped || (key != 'e' && key != 'u' && key != 'd')) {
        return wish_of(WISH_NONE);
    }
    return wish_to_act(key == 'e'   ? ACTION_EQUIP
                       : key == 'u' ? ACTION_USE
                                    : ACTION_DROP,
                       chosen->slot);
}

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Belongings own = belongings_of(situation);
    if (own.count == 0) {
        return wish_of(WISH_NONE);
    }
    int row = chosen_row(overlay, &own);
    key = key_follow_click(key, &row);
    int next = row_after(&own, least(row >= 0 ? row : overlay->cursor, own.count - 1), key);
    if (row < 0 && next < 0) {
        return wish_of(WISH_NONE);
    }
    overlay->cursor = next >= 0 ? next : least(row, own.count - 1);
    const Belonging *chosen = &own.all[overlay->cursor];
    Wish wish = wish_for(&situation->view, chosen, key);
    ActionType type = wish.command.action.type;
    overlay->command = wish.command;
    overlay->followed = wish.type == WISH_COMMAND && type != ACTION_DROP ? chosen->item : (Item){0};
    return wish;
}

static Action aim(const Overlay *overlay, const Situation *situation) {
    Belongings own = belongings_of(situation);
    int row = chosen_row(overlay, &own);
    if (row >= 0 && own.all[row].is_equipped && own.all[row].slot == SLOT_WEAPON) {
        return (Action){.type = ACTION_ATTACK};
    }
    Action action = row >= 0 ? usual_action(&situation->view, &own.all[row]) : (Action){0};
    return action.type == ACTION_USE ? action : (Action){0};
}

static void draw_details(Canvas canvas, const View *view, const Belonging *chosen) {
    const Ruleset *rules = ruleset_find(view->rules);
    ActionType type = usual_action(view, chosen).type;
    Words numbers = lore_own_item(view, chosen->item);
    Words change = type == ACTION_EQUIP ? lore_comparison(view, chosen->item) : (Words){""};
    bool is_upgrade = type == ACTION_EQUIP && lore_is_upgrade(view, chosen->item);
    browser_tell(canvas, (Detail[BROWSER_MOST_DETAILS]){
                             {bold(lore_item_color(rules, chosen->item)), chosen->name},
                             {ink(COLOR_LABEL), lore_item_description(rules, chosen->item)},
                             {ink(COLOR_TEXT), numbers.text},
                             {ink(COLOR_WAY), change.text},
                             {bold(COLOR_HEALTH), is_upgrade ? "▲ An upgrade." : ""},
                             {ink(COLOR_KEY), type == ACTION_UNEQUIP ? "Enter takes it off."
                                              : type == ACTION_EQUIP ? "Enter equips it."
                                                                     : "Enter uses it."},
                         });
}

static void draw_row(Pen pen, const View *view, const Belongings *own, int row, bool is_chosen) {
    const Belonging *one = &own->all[row];
    Style style =
        browser_begin_row(&pen, key_of_row(own, row),
                          lore_item_color(ruleset_find(view->rules), one->item), is_chosen);
    char count[16] = "";
    char text[ITEM_NAME_SIZE + 2 * sizeof count];
    if (one->count > 1) {
        snprintf(count, sizeof count, " ×%d", one->count);
    }
    snprintf(text, sizeof text, "%s%s%s", one->name, count,
             !one->is_equipped && lore_is_upgrade(view, one->item) ? " ▲" : "");
    pen_field(&pen, style, pen.canvas.width - pen.x, text);
    browser_end_row(&pen, row);
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    const View *view = &situation->view;
    Belongings own = belongings_of(situation);
    Lines lines = lines_of(&own);
    char note[96];
    snprintf(note, sizeof note, "Backpack %d/%d · Gold %d · Rations %d · Keys %d", own.packed,
             BACKPACK_SLOTS, view->hero.gold, view->hero.rations, view->hero.keys);
    Browser browser =
        browser_divide(browser_window(screen, view, "Inventory", note,
                                      "`↑↓` or letter choose   `E` equip or take off   `U` use   "
                                      "`D` drop   `Esc` close   E U D take a turn."),
                       lines.count);
    int cursor = chosen_row(overlay, &own);
    for (int row = 0; row < own.count; row++) {
        if (begins_group(&own, row)) {
            Pen pen = browser_line(&browser, lines.of[row] - 1);
            pen_write(&pen, bold(COLOR_LABEL), "%s", own.all[row].group);
        }
        draw_row(browser_line(&browser, lines.of[row]), view, &own, row, row == cursor);
    }
    if (cursor >= 0) {
        draw_details(browser.details, view, &own.all[cursor]);
    } else {
        Pen pen = own.count > 0 ? pen_at(browser.details, 0, 0) : browser_line(&browser, 0);
        pen_paragraph(&pen, ink(COLOR_TEXT), "%s",
                      own.count > 0 ? "That was the last. Choose another, or Esc closes."
                                    : "You carry nothing.");
    }
}

const OverlayKind INVENTORY_OVERLAY = {.press = press, .draw = draw, .aim = aim};
