#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/overlays/browser.h"
#include "client/overlays/overlay.h"

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Action powers[MOST_POWERS];
    int count = powers_list(&situation->view, powers);
    overlay->cursor = browser_move(overlay->cursor, count, key);
    if (count == 0) {
        return wish_of(WISH_NONE);
    }
    Wish use = wish_to_act(powers[overlay->cursor].type, powers[overlay->cursor].argument);
    if (key >= '1' && key < '1' + QUICK_SLOT_COUNT) {
        return (Wish){.type = WISH_ASSIGN, .command = use.command, .number = (int)key - '1'};
    }
    return key == KEY_ENTER ? wish_closing(use) : wish_of(WISH_NONE);
}

static const SpellInfo *spell_of(const View *view, Action power) {
    return power.type == ACTION_CAST ? ruleset_spell(ruleset_find(view->rules), power.argument)
                                     : NULL;
}

static void draw_line(Pen pen, const Situation *situation, Action power, bool is_chosen) {
    const View *view = &situation->view;
    const SpellInfo *spell = spell_of(view, power);
    Color color = power_is_charged(view, power) ? COLOR_MAGIC : COLOR_DIM;
    Style style = is_chosen ? reversed(color) : ink(color);
    int slot = quick_slots_find(&situation->slots, power);
    pen_write(&pen, bold(COLOR_KEY), "%c ", slot >= 0 ? '1' + slot : ' ');
    pen_field(&pen, style, pen.canvas.width - pen.x, power_title(view, power));
    if (spell != NULL && spell->level > 0) {
        pen_right(&pen, style, "level %d", spell->level);
    } else {
        pen_right(&pen, style, "%s", spell != NULL ? "cantrip" : "feature");
    }
}

static void draw_cost(Pen *pen, const View *view, Action power) {
    const SpellInfo *spell = spell_of(view, power);
    if (!power_is_charged(view, power)) {
        pen_paragraph(pen, ink(COLOR_WARNING), "Spent for now.");
    } else if (spell != NULL && spell->level == 0) {
        pen_paragraph(pen, ink(COLOR_MAGIC), "Free to cast. Its dice grow with your level.");
    } else if (spell != NULL) {
        int level = hero_spell_slot(&view->hero, spell->level);
        pen_paragraph(pen, ink(COLOR_MAGIC), "Spends a level %d slot: you have %d.", level,
                      view->hero.spell_slots[level - 1].left);
    }
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    const View *view = &situation->view;
    Browser browser =
        browser_draw(screen, view, "Spellbook",
                     "`↑↓` choose   `Enter` cast or use   `1`-`7` put it on that key   "
                     "`Esc` close");
    Action powers[MOST_POWERS];
    int count = powers_list(view, powers);
    int cursor = least(overlay->cursor, count - 1);
    for (int i = 0; i < count; i++) {
        draw_line(browser_line(&browser, i), situation, powers[i], i == cursor);
    }
    if (cursor < 0) {
        return;
    }
    const SpellInfo *spell = spell_of(view, powers[cursor]);
    browser_tell(&browser, bold(COLOR_MAGIC), power_title(view, powers[cursor]));
    browser_tell(&browser, ink(COLOR_LABEL), power_description(view, powers[cursor]));
    if (spell != NULL) {
        browser_tell(&browser, ink(COLOR_TEXT),
                     lore_effect(ruleset_find(view->rules), &spell->effect).text);
    }
    draw_cost(&browser.details, view, powers[cursor]);
}

const OverlayKind SPELLBOOK_OVERLAY = {.press = press, .draw = draw};
