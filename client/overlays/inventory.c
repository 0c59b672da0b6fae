/* The cursor counts what the backpack holds, and then what is equipped. */
#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/overlays/browser.h"
#include "client/overlays/overlay.h"

typedef struct Belonging {
    bool is_equipped;
    int slot; /* of the backpack or of the equipment */
    Item item;
    const char *name;
} Belonging;

typedef struct Belongings {
    Belonging all[BACKPACK_SLOTS + SLOT_COUNT];
    int count, packed;
} Belongings;

static Belongings belongings_of(const Situation *situation) {
    const Hero *hero = &situation->view.hero;
    Belongings own = {.count = 0};
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        if (hero->backpack[slot].kind != ITEM_NONE) {
            own.all[own.count++] =
                (Belonging){false, slot, hero->backpack[slot], situation->labels.backpack[slot]};
        }
    }
    own.packed = own.count;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (hero->equipment[slot].kind != ITEM_NONE) {
            own.all[own.count++] =
                (Belonging){true, slot, hero->equipment[slot], situation->labels.equipment[slot]};
        }
    }
    return own;
}

static bool is_wearable(const Situation *situation, Item item) {
    return ruleset_item_slot(ruleset_find(situation->view.rules), item.kind) >= 0;
}

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Belongings own = belongings_of(situation);
    overlay->cursor = browser_move(overlay->cursor, own.count, key);
    if (own.count == 0) {
        return wish_of(WISH_NONE);
    }
    const Belonging *chosen = &own.all[overlay->cursor];
    if (chosen->is_equipped) {
        return key == 'e' || key == KEY_ENTER ? wish_to_act(ACTION_UNEQUIP, chosen->slot)
                                              : wish_of(WISH_NONE);
    }
    if (key == KEY_ENTER) {
        key = is_wearable(situation, chosen->item) ? 'e' : 'u';
    }
    switch (key) {
    case 'e':
        return wish_to_act(ACTION_EQUIP, chosen->slot);
    case 'u':
        return wish_to_act(ACTION_USE, chosen->slot);
    case 'd':
        return wish_to_act(ACTION_DROP, chosen->slot);
    default:
        return wish_of(WISH_NONE);
    }
}

static void draw_details(Browser *browser, const Situation *situation, const Belonging *chosen) {
    const Ruleset *rules = ruleset_find(situation->view.rules);
    const ItemInfo *info = ruleset_item(rules, chosen->item.kind);
    browser_tell(browser, bold(lore_item_color(rules, chosen->item)), chosen->name);
    if (info != NULL) {
        const SpellInfo *spell = ruleset_spell(rules, info->spell);
        browser_tell(browser, ink(COLOR_LABEL),
                     spell != NULL ? spell->description : info->description);
    }
    browser_tell(browser, ink(COLOR_TEXT), lore_item(rules, chosen->item).text);
    if (!chosen->is_equipped) {
        browser_tell(browser, ink(COLOR_WAY), lore_comparison(&situation->view, chosen->item).text);
    }
    pen_keys(&browser->details, chosen->is_equipped                    ? "`Enter` takes it off."
                                : is_wearable(situation, chosen->item) ? "`Enter` equips it."
                                                                       : "`Enter` uses it.");
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    Browser browser = browser_draw(screen, &situation->view, "Inventory",
                                   "`↑↓` choose   `E` equip or take off   `U` use   `D` drop   "
                                   "`Esc` close   Each takes a turn.");
    Belongings own = belongings_of(situation);
    int cursor = least(overlay->cursor, own.count - 1);
    Pen pen = browser_line(&browser, 0);
    pen_write(&pen, ink(COLOR_LABEL), "Backpack %d/%d", own.packed, BACKPACK_SLOTS);
    pen = browser_line(&browser, own.packed + 2);
    pen_write(&pen, ink(COLOR_LABEL), "Equipped");
    for (int i = 0; i < own.count; i++) {
        Color color = lore_item_color(ruleset_find(situation->view.rules), own.all[i].item);
        Style style = i == cursor ? reversed(color) : ink(color);
        pen = browser_line(&browser, i + (own.all[i].is_equipped ? 3 : 1));
        pen_write(&pen, style, "%s", i == cursor ? "► " : "  ");
        pen_field(&pen, style, pen.canvas.width - pen.x, own.all[i].name);
    }
    if (cursor >= 0) {
        draw_details(&browser, situation, &own.all[cursor]);
    }
}

const OverlayKind INVENTORY_OVERLAY = {.press = press, .draw = draw};
