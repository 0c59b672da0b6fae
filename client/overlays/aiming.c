#include "client/controls.h"
#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/game/aim.h"
#include "client/game/words.h"
#include "client/overlays/questions.h"
#include "client/panels/chart.h"

enum { CAPTION_LINES = 2 };

static bool would_hit(const Overlay *overlay, const Situation *situation) {
    const View *view = &situation->view;
    return view_check(view, aim_action(view, situation->target, overlay->command.action)) ==
           ACCEPTED;
}

/* What would fall short is not sent. A step forward or a turn closes the overlay, and plays. */
static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    int slot = quick_slots_find(&situation->slots, overlay->command.action);
    bool is_own_key =
        overlay->command.action.type == ACTION_CAST && slot >= 0 && key == '1' + (Key)slot;
    if (key == KEY_ENTER || is_own_key) {
        return would_hit(overlay, situation) ? question_answered(overlay)
                                             : wish_closing(wish_of(WISH_NONE));
    }
    return key == 'w' || key_right(key) != 0 || key == KEY_UP
               ? wish_closing(controls_wish(situation, key))
               : wish_of(WISH_NONE);
}

static const char *title_of(const Situation *situation, Action action) {
    return action.type == ACTION_CAST  ? power_title(&situation->view, action)
           : action.type == ACTION_USE ? situation->labels.backpack[action.argument]
                                       : situation->labels.equipment[SLOT_WEAPON];
}

static bool is_immune(const View *view, const SeenMonster *monster, const Effect *effect) {
    const MonsterInfo *info = ruleset_monster(ruleset_find(view->rules), monster->kind);
    return info != NULL && effect_spares(effect, info);
}

static void write_victims(Pen *pen, const Situation *situation, const Reach *reach, Action action) {
    const View *view = &situation->view;
    Effect effect = power_effect(view, action);
    Words names = {""};
    Words spared = {""};
    int count = 0;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (monster->id != reach->target && !tileset_has(&reach->blast, monster->at)) {
            continue;
        }
        if (is_immune(view, monster, &effect)) {
            words_add(&spared, "%s%s",
                      spared.text[0] != '\0' ? ", " : " Immune: ", situation->labels.monsters[i]);
        } else {
            words_add(&names, "%s%s", count++ > 0 ? ", " : "", situation->labels.monsters[i]);
        }
    }
    pen_paragraph(pen, bold(COLOR_MAGIC), "Strikes %d%s%s.%s%s", count, count > 0 ? ": " : "",
                  names.text, spared.text, spared.text[0] != '\0' ? "." : "");
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    Action action = overlay->command.action;
    bool hits = would_hit(overlay, situation);
    Reach reach = reach_of(situation, action);
    Canvas inside = frame_window(screen, layout_for(screen.width, screen.height).viewport,
                                 title_of(situation, action),
                                 hits ? "`Enter` do it   `Tab` next target   `Esc` not now"
                                      : "`Tab` next target   `W A D` move   `Esc` close");
    int height = inside.height - CAPTION_LINES;
    chart_draw_sight(canvas_part(inside, (Rect){0, 0, inside.width, height}), &situation->view,
                     &situation->glimpses, &reach);
    Pen pen = pen_at(inside, 0, height);
    if (hits) {
        write_victims(&pen, situation, &reach, action);
    } else {
        pen_paragraph(&pen, bold(COLOR_WARNING), "%s. Get closer, or turn to face it.",
                      situation->target != 0 ? "Your target is out of reach"
                                             : "No monster is within reach");
    }
}

static Action aim(const Overlay *overlay, const Situation *situation) {
    (void)situation;
    return overlay->command.action;
}

const OverlayKind AIM_OVERLAY = {.press = press, .draw = draw, .aim = aim};
