/* The talents on offer, and those that are learned. */
#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/game/lore.h"
#include "client/overlays/overlay.h"

enum { WIDTH = 90, TITLE_WIDTH = 19 };

static int count_offer(const Hero *hero) {
    int count = 0;
    while (count < TALENT_OFFER_SIZE && hero->talent_offer[count] != TALENT_NONE) {
        count++;
    }
    return count;
}

/* A number only chooses, since it is also a quick slot's key, and a talent is for good. */
static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    const Hero *hero = &situation->view.hero;
    int count = count_offer(hero);
    if (count == 0) {
        return key == KEY_ENTER ? wish_closing(wish_of(WISH_NONE)) : wish_of(WISH_NONE);
    }
    key = key_follow_click(key, &overlay->cursor);
    bool is_number = key >= '1' && key < '1' + (Key)count;
    overlay->cursor = is_number ? (int)key - '1' : cycle(overlay->cursor, key_down(key), count);
    return key == KEY_ENTER
               ? wish_closing(wish_to_act(ACTION_LEARN, hero->talent_offer[overlay->cursor]))
               : wish_of(WISH_NONE);
}

static void write_talent(Pen *pen, const Ruleset *rules, Talent talent, Style style) {
    const TalentInfo *info = ruleset_talent(rules, talent);
    Canvas canvas = pen->canvas;
    pen_field(pen, style, TITLE_WIDTH - pen->x - 1, info != NULL ? info->title : "Unknown");
    Pen text =
        pen_at(canvas_part(canvas, (Rect){TITLE_WIDTH, 0, canvas.width, canvas.height}), 0, pen->y);
    pen_paragraph(&text, ink(COLOR_TEXT), "%s", info != NULL ? info->description : "");
    *pen = pen_at(canvas, 0, text.y);
}

static void write_offer(Pen *pen, const View *view, int cursor) {
    const Ruleset *rules = ruleset_find(view->rules);
    int count = count_offer(&view->hero);
    pen_paragraph(pen, ink(COLOR_LABEL), "%s",
                  count > 0 ? "Learn one of these. It takes a turn, and the others are lost."
                  : ruleset_name_count(rules, NAMES_TALENT) > 0
                      ? "None is on offer. Each even level brings a choice of three."
                      : "The rules of this game have no talents.");
    pen_newline(pen);
    for (int i = 0; i < count; i++) {
        int top = pen->y;
        pen_write(pen, bold(COLOR_KEY), "%s%d ", i == cursor ? "►" : " ", i + 1);
        write_talent(pen, rules, view->hero.talent_offer[i],
                     i == cursor ? reversed(COLOR_CHOICE) : bold(COLOR_CHOICE));
        canvas_link(pen->canvas, (Rect){0, top, pen->canvas.width, pen->y - top},
                    key_of_click(CLICK_ROW, i));
        pen_newline(pen);
    }
}

static void write_all(Pen *pen, const View *view, int cursor) {
    write_offer(pen, view, cursor);
    if (view->hero.talents != 0) {
        pen_paragraph(pen, ink(COLOR_LABEL), "Learned");
    }
    for (Talent talent = 1; talent != TALENT_COUNT; talent++) {
        if (hero_has_talent(&view->hero, talent)) {
            pen->x = 3;
            write_talent(pen, ruleset_find(view->rules), talent, ink(COLOR_CHOICE));
        }
    }
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    const View *view = &situation->view;
    Pen measure = pen_at((Canvas){.width = WIDTH - 4, .look = screen.look}, 0, 0);
    write_all(&measure, view, overlay->cursor);
    Rect area = rect_centered(canvas_bounds(screen), WIDTH, least(measure.y + 4, screen.height));
    const char *keys = count_offer(&view->hero) > 0 && situation_allows_moves(situation)
                           ? "`↑↓` or `1-3` choose   `Enter` learn   `Esc` later"
                           : "`Esc` close";
    Pen pen = pen_at(frame_window(screen, area, "Talents", keys), 0, 1);
    write_all(&pen, view, overlay->cursor);
}

const OverlayKind TALENT_OVERLAY = {.press = press, .draw = draw};
