/* The wares that are known on this floor. The cursor counts them. */
#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/game/belongings.h"
#include "client/game/lore.h"
#include "client/overlays/browser.h"
#include "client/overlays/overlay.h"

enum { PAGE = 10, NAME_WIDTH = 30, STANDING_WIDTH = 11 };

typedef struct Wares {
    const FloorItem *all[MAX_FLOOR_ITEMS];
    int count;
} Wares;

/* By kind, which keeps each category together. */
static Wares wares_of(const View *view) {
    Wares wares = {.count = 0};
    for (int kind = 0; kind <= UINT8_MAX; kind++) {
        for (int i = 0; i < view->item_count; i++) {
            if (view->items[i].price > 0 && view->items[i].item.kind == kind) {
                wares.all[wares.count++] = &view->items[i];
            }
        }
    }
    return wares;
}

static bool has_room(const Hero *hero, const FloorItem *ware) {
    return item_is_counted(ware->item.kind) || hero_free_slot(hero) >= 0;
}

/* The list stays open for a ware that is too dear, whose refusal shows in the log. */
static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Wares wares = wares_of(&situation->view);
    if (wares.count == 0) {
        return key == KEY_ENTER ? wish_closing(wish_of(WISH_NONE)) : wish_of(WISH_NONE);
    }
    overlay->cursor = least(overlay->cursor, wares.count - 1);
    key = key_follow_click(key, &overlay->cursor);
    overlay->cursor = cycle(overlay->cursor, key_down(key), wares.count);
    for (int row = 0; row < wares.count && key != ' '; row++) {
        overlay->cursor = key == (Key)browser_letter(row) ? row : overlay->cursor;
    }
    if (key != KEY_ENTER) {
        return wish_of(WISH_NONE);
    }
    const FloorItem *ware = wares.all[overlay->cursor];
    return (Wish){.type = WISH_COMMAND,
                  .command = command_of_goal((Goal){.type = GOAL_TAKE_TILE, .at = ware->at}),
                  .closes_overlay = ware->price <= situation->view.hero.gold};
}

/* What the row says of it: the change to the hero's numbers, or its own, or else what it is. */
static Words gist_of(const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    int slot = ruleset_item_slot(rules, item.kind);
    const Effect *effect = ruleset_item_effect(rules, item.kind);
    Words words = slot >= 0                                  ? lore_comparison(view, item)
                  : effect != NULL && effect->dice.count > 0 ? lore_own_item(view, item)
                                                             : (Words){""};
    bool is_empty = words.text[0] == '\0';
    bool is_same = slot >= 0 && item_is_like(view->hero.equipment[slot], item);
    bool has_perk = slot == SLOT_RING || slot == SLOT_AMULET; /* which no sheet shows */
    if (is_empty || has_perk) {
        words_add(&words, "%s%s", is_empty ? "" : " ",
                  is_same                  ? "You have the same equipped."
                  : slot >= 0 && !has_perk ? "No change to your numbers."
                                           : lore_item_description(rules, item));
    }
    return words;
}

static const char *name_of_ware(const Situation *situation, const FloorItem *ware) {
    return situation->labels.items[ware - situation->view.items];
}

static void draw_row(Pen *pen, const Situation *situation, const FloorItem *ware, int row,
                     bool is_chosen) {
    const View *view = &situation->view;
    bool is_affordable = ware->price <= view->hero.gold;
    Color color =
        is_affordable ? lore_item_color(ruleset_find(view->rules), ware->item) : COLOR_DIM;
    Style style = browser_begin_row(pen, browser_letter(row), color, is_chosen);
    char text[ITEM_NAME_SIZE + 8];
    snprintf(text, sizeof text, "%s%s", name_of_ware(situation, ware),
             lore_is_upgrade(view, ware->item) ? " ▲" : "");
    pen_field(pen, style, NAME_WIDTH - pen->x, text);
    pen_write(pen, is_chosen || !is_affordable ? style : ink(COLOR_LOOT), "%5d  ", ware->price);
    snprintf(text, sizeof text, "%d short", ware->price - view->hero.gold);
    pen_field(pen, style, STANDING_WIDTH,
              !is_affordable                ? text
              : has_room(&view->hero, ware) ? "can buy"
                                            : "no room");
    pen_field(pen, is_chosen ? style : ink(COLOR_LABEL), pen->canvas.width - pen->x,
              gist_of(view, ware->item).text);
    browser_end_row(pen, row);
    pen_newline(pen);
}

static int count_carried(const Hero *hero, Item item) {
    int count = item.kind == ITEM_RATION ? hero->rations : item.kind == ITEM_KEY ? hero->keys : 0;
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        count += item_is_like(hero->backpack[slot], item);
    }
    return count;
}

static void draw_details(Pen *pen, const Situation *situation, const FloorItem *ware) {
    const View *view = &situation->view;
    const Ruleset *rules = ruleset_find(view->rules);
    int carried = count_carried(&view->hero, ware->item);
    pen_write(pen, bold(lore_item_color(rules, ware->item)), "%s", name_of_ware(situation, ware));
    if (carried > 0) {
        pen_write(pen, ink(COLOR_LABEL), "  You carry %d.", carried);
    }
    pen_paragraph(pen, bold(COLOR_HEALTH), "%s",
                  lore_is_upgrade(view, ware->item) ? "  ▲ An upgrade." : "");
    pen_paragraph(pen, ink(COLOR_TEXT), "%s %s", lore_item_description(rules, ware->item),
                  lore_own_item(view, ware->item).text);
    pen_paragraph(pen, ink(COLOR_WAY), "%s", lore_comparison(view, ware->item).text);
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    const View *view = &situation->view;
    Wares wares = wares_of(view);
    char gold[32];
    snprintf(gold, sizeof gold, "You have %d gold", view->hero.gold);
    Canvas window = browser_window(
        screen, view, "Shop", gold,
        wares.count > 0 ? "`↑↓` or letter choose   `Enter` walk there and buy   `Esc` close   "
                          "Only wares that you have seen."
                        : "`Esc` close");
    Pen pen = pen_at(window, 0, 0);
    if (wares.count == 0) {
        pen = pen_at(window, 0, window.height / 2);
        pen_center(&pen, ink(COLOR_TEXT), "You know of no shop with wares on this floor.");
        return;
    }
    int cursor = least(overlay->cursor, wares.count - 1);
    int first = cursor / PAGE * PAGE;
    pen_write(&pen, bold(COLOR_LABEL), "%-*sPrice  %*sWhat it would change", NAME_WIDTH, "   Ware",
              STANDING_WIDTH, "");
    if (wares.count > PAGE) {
        pen_right(&pen, ink(COLOR_WARNING), "page %d of %d", cursor / PAGE + 1,
                  (wares.count - 1) / PAGE + 1);
    }
    pen_newline(&pen);
    for (int row = first; row < least(first + PAGE, wares.count); row++) {
        draw_row(&pen, situation, wares.all[row], row, row == cursor);
    }
    pen_newline(&pen);
    draw_details(&pen, situation, wares.all[cursor]);
}

const OverlayKind SHOP_OVERLAY = {.press = press, .draw = draw};
