#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/overlays/browser.h"
#include "client/overlays/overlay.h"

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Action powers[MOST_POWERS];
    int count = powers_list(&situation->view, powers);
    key = key_follow_click(key, &overlay->cursor);
    int across = count > BROWSER_ROWS ? (key == KEY_RIGHT) - (key == KEY_LEFT) : 0;
    overlay->cursor =
        cycle(clamp(overlay->cursor + across * BROWSER_ROWS, 0, count - 1), key_down(key), count);
    if (count == 0) {
        return wish_of(WISH_NONE);
    }
    Wish use = wish_to_act(powers[overlay->cursor].type, powers[overlay->cursor].argument);
    if (key >= '1' && key < '1' + QUICK_SLOT_COUNT) {
        return (Wish){.type = WISH_ASSIGN, .command = use.command, .number = (int)key - '1'};
    }
    return key == KEY_ENTER ? wish_closing(use) : wish_of(WISH_NONE);
}

static Action aim(const Overlay *overlay, const Situation *situation) {
    Action powers[MOST_POWERS];
    int count = powers_list(&situation->view, powers);
    return count > 0 ? powers[least(overlay->cursor, count - 1)] : (Action){0};
}

static Words feature_cost(const View *view, Action power) {
    if (power_is_hiding(power)) {
        int wait = view->hero.conditions[CONDITION_EXPOSED];
        return wait > 0 ? words_of("You can try again in %d turn%s.", wait, wait == 1 ? "" : "s")
                        : (Words){"Free, with a short wait after each try."};
    }
    Uses uses = view->hero.feature_uses[power.argument];
    return words_of("%sUses left: %d of %d.", uses.left > 0 ? "" : "Spent for now. ", uses.left,
                    uses.max);
}

static Words spell_cost(const View *view, Action power) {
    int level = power_slot_level(view, power);
    if (level == 0) {
        return (Words){"Free to cast. Its dice grow with your level."};
    }
    if (!power_is_charged(view, power)) {
        return words_of("Spent for now. It needs a slot of level %d or more.", level);
    }
    bool is_raised = level > ruleset_spell(ruleset_find(view->rules), power.argument)->level;
    return words_of("Spends a level %d slot%s: you have %d.", level,
                    is_raised ? ", as no lower one is left" : "",
                    view->hero.spell_slots[level - 1].left);
}

/* "Slots L1 3/4 · L2 0/2" */
static Words slots_of(const Hero *hero) {
    Words words = {""};
    for (int i = 0; i < SPELL_LEVELS && hero->spell_slots[i].max > 0; i++) {
        words_add(&words, "%s L%d %d/%d", i == 0 ? "Slots" : " ·", i + 1, hero->spell_slots[i].left,
                  hero->spell_slots[i].max);
    }
    return words;
}

/* The dice are left to the details if the name needs their room. */
static void draw_row(Pen pen, const Situation *situation, Action power, bool is_chosen) {
    const View *view = &situation->view;
    int slot = quick_slots_find(&situation->slots, power);
    Style style =
        browser_begin_row(&pen, (char)(slot >= 0 ? '1' + slot : ' '),
                          power_is_charged(view, power) ? COLOR_MAGIC : COLOR_DIM, is_chosen);
    const char *title = power_title(view, power);
    Words cost = power_cost(view, power);
    Words numbers = words_of("%s %4s", power_dice(view, power).text, cost.text);
    int room = pen.canvas.width - pen.x;
    bool fits = text_width(pen.canvas, title) + text_width(pen.canvas, numbers.text) < room;
    pen_field(&pen, style, room, title);
    pen_right(&pen, style, "%s", fits ? numbers.text : cost.text);
}

static void draw_details(Canvas canvas, const View *view, Action power) {
    Words numbers = lore_action(view, power);
    Words cost = power.type == ACTION_CAST ? spell_cost(view, power) : feature_cost(view, power);
    browser_tell(canvas,
                 (Detail[BROWSER_MOST_DETAILS]){
                     {bold(COLOR_MAGIC), power_title(view, power)},
                     {ink(COLOR_LABEL), power_description(view, power)},
                     {ink(COLOR_TEXT), numbers.text},
                     {ink(power_is_charged(view, power) ? COLOR_MAGIC : COLOR_WARNING), cost.text},
                 });
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    const View *view = &situation->view;
    Action powers[MOST_POWERS];
    int count = powers_list(view, powers);
    int cursor = least(overlay->cursor, count - 1);
    Browser browser =
        browser_divide(browser_window(screen, view, "Spellbook", slots_of(&view->hero).text,
                                      "`↑↓` choose   `Enter` cast or use   `1-7` put it on that "
                                      "key   `Esc` close"),
                       count);
    for (int i = 0; i < count; i++) {
        Pen pen = browser_line(&browser, i);
        draw_row(pen, situation, powers[i], i == cursor);
        browser_end_row(&pen, i);
    }
    if (cursor >= 0) {
        draw_details(browser.details, view, powers[cursor]);
    }
}

const OverlayKind SPELLBOOK_OVERLAY = {.press = press, .draw = draw, .aim = aim};
