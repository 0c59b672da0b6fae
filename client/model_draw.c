#include "client/model.h"

#include <stdio.h>

#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/overlays/questions.h"

static void draw_too_small(Canvas canvas) {
    char text[96];
    snprintf(text, sizeof text,
             "Terminal too small. Minimum: %d×%d. Current: %d×%d. Please resize.", LEAST_WIDTH,
             LEAST_HEIGHT, canvas.width, canvas.height);
    int width = least(text_width(canvas, text), canvas.width);
    Pen measure = pen_at((Canvas){.width = width, .look = canvas.look}, 0, 0);
    pen_paragraph(&measure, ink(COLOR_TEXT), "%s", text);
    Pen pen =
        pen_at(canvas_part(canvas, rect_centered(canvas_bounds(canvas), width, measure.y)), 0, 0);
    pen_paragraph(&pen, bold(COLOR_WARNING), "%s", text);
}

static const char *keys_of(const Situation *situation) {
    if (situation->is_review) {
        return "`Space` pause  `←→` step  `↑↓` 100 turns  `End` last  `+ -` speed  `M` map  "
               "`?` help  `Esc` back";
    }
    if (situation->mode == MODE_REPLAY) {
        return "`Space` pause  `←→` step  `↑↓` 100 turns  `+ -` speed  `M` map  `I` pack  `?` help "
               " `Esc` quit";
    }
    if (situation->view.status != STATUS_PLAYING) {
        return "`Enter` summary  `PgUp` earlier  `M` map  `I` pack  `C` sheet  `Esc` quit";
    }
    if (situation->mode == MODE_WATCH) {
        return "`M` map  `I` pack  `C` sheet  `B` spells  `?` help  `Esc` quit";
    }
    return "`WASD` move  `O` explore  `Enter` fight  `E` interact  `Q` potion  `R` rest  `I` pack  "
           "`M` map  `?` help";
}

static void draw_titles(const Model *model, Canvas canvas, const Layout *layout) {
    const View *view = &model->situation.view;
    const Term *theme = ruleset_theme(ruleset_find(view->rules), view->theme);
    Pen pen = frame_title(canvas, layout->viewport);
    pen_write(&pen, bold(COLOR_BRIGHT), " Floor %d ", view->floor);
    if (theme != NULL) {
        pen_write(&pen, ink(COLOR_LABEL), "· %s ", theme->title);
    }
    pen_right(&pen, ink(COLOR_LABEL), " Turn %u ", view->turn);

    pen = frame_title(canvas, layout->stats);
    if (model->situation.mode == MODE_PLAY) {
        pen_write(&pen, ink(COLOR_LABEL), " Hero ");
    } else {
        pen_write(&pen, reversed(COLOR_WAY), " %s ",
                  model->situation.mode == MODE_WATCH ? "Watching" : model->caption);
    }
    if (situation_allows_moves(&model->situation) && view->hero.talent_offer[0] != TALENT_NONE) {
        pen_right(&pen, reversed(COLOR_CHOICE), " L: learn a talent ");
    }
    pen = frame_title(canvas, layout->map);
    pen_write(&pen, ink(COLOR_LABEL), " Map ");
    pen = frame_title(canvas, layout->log);
    pen_write(&pen, ink(COLOR_LABEL), " Log ");
    if (model->log.scroll > 0) {
        pen_right(&pen, ink(COLOR_WARNING), " %d newer: PgDn ", model->log.scroll);
    }
    if (model->overlay.kind == NULL) {
        frame_keys(canvas, canvas_bounds(canvas), keys_of(&model->situation));
    }
}

static void draw_game(const Model *model, Canvas canvas) {
    Layout layout = layout_for(canvas.width, canvas.height);
    frame_draw(canvas, layout.viewport);
    frame_draw(canvas, layout.stats);
    frame_draw(canvas, layout.map);
    frame_draw(canvas, layout.log);
    draw_titles(model, canvas, &layout);
    viewport_panel_draw(&model->viewport, canvas_part(canvas, rect_inset(layout.viewport, 1, 1)));
    stats_panel_draw(&model->stats, canvas_part(canvas, rect_inset(layout.stats, 2, 1)));
    map_panel_draw(&model->map, canvas_part(canvas, rect_inset(layout.map, 1, 1)));
    log_panel_draw(&model->log, canvas_part(canvas, rect_inset(layout.log, 1, 1)));
    if (model->overlay.kind != NULL) {
        if (model->overlay.kind != &AIM_OVERLAY) { /* the panels' keys mean other things to it */
            canvas_link(canvas, layout.upper, KEY_NONE);
        }
        model->overlay.kind->draw(&model->overlay, &model->situation, canvas);
    }
}

static void draw_alarm(Canvas canvas, const char *alarm) {
    enum { ALARM_WIDTH = 72, ALARM_HEIGHT = 7 };
    Rect area = rect_centered(canvas_bounds(canvas), ALARM_WIDTH, ALARM_HEIGHT);
    Pen pen = pen_at(frame_window(canvas, area, "Connection lost", "`Ctrl-C` quit"), 0, 1);
    pen_paragraph(&pen, ink(COLOR_WARNING), "%s", alarm);
    pen_paragraph(&pen, ink(COLOR_TEXT), "Trying again. No turn will be lost, or played twice.");
}

void model_draw(const Model *model, Canvas canvas) {
    if (!layout_fits(canvas.width, canvas.height)) {
        draw_too_small(canvas);
        return;
    }
    if (model->screen == SCREEN_START) {
        start_screen_draw(&model->start, canvas);
    } else if (model->screen == SCREEN_GAME) {
        draw_game(model, canvas);
    }
    if (model->alarm[0] != '\0') {
        draw_alarm(canvas, model->alarm);
    }
}
