#include "client/model.h"

#include "client/controls.h"
#include "client/draw/layout.h"
#include "client/game/aim.h"
#include "client/game/doubts.h"
#include "client/overlays/questions.h"

enum { WHEEL_LINES = 3 };

/* Tab, or a click. A click on the chosen monster, or on the only one, opens its card. */
static bool choose_target(Model *model, Key key) {
    Situation *situation = &model->situation;
    int clicked = key_clicked(key, CLICK_MONSTER);
    if (key == KEY_TAB || key == KEY_BACK_TAB) {
        situation->target = aim_next(&situation->view, situation->target, key == KEY_TAB ? 1 : -1);
    } else if (clicked > 0 && model->overlay.kind == NULL &&
               (clicked == situation->target || situation->view.monster_count == 1)) {
        model->overlay = overlay_open(overlay_for_key(situation, 'u'), situation);
    } else if (clicked > 0) {
        situation->target = (uint16_t)clicked;
    }
    return key == KEY_TAB || key == KEY_BACK_TAB || clicked > 0;
}

static Wish press_in_overlay(Model *model, Key key) {
    Overlay *overlay = &model->overlay;
    if ((overlay->kind == &AIM_OVERLAY || overlay->kind == &CARD_OVERLAY) &&
        choose_target(model, key)) {
        return wish_of(WISH_NONE);
    }
    Wish wish = overlay->kind->press != NULL ? overlay->kind->press(overlay, &model->situation, key)
                                             : wish_of(WISH_NONE);
    if (key == KEY_ESCAPE || wish.closes_overlay) {
        *overlay = (Overlay){0};
    }
    return wish;
}

static bool scroll_log(Model *model, Key key) {
    Rect size = rect_inset(layout_for(model->width, model->height).log, 1, 1);
    int pages = (key == KEY_PAGE_UP || key == 'k') - (key == KEY_PAGE_DOWN || key == 'j');
    int notches = (key == KEY_WHEEL_UP) - (key == KEY_WHEEL_DOWN);
    if (pages != 0 || notches != 0) {
        log_panel_scroll(&model->log, pages * (size.height - 1) + notches * WHEEL_LINES, size);
    }
    return pages != 0 || notches != 0;
}

static Wish press_in_game(Model *model, Key key) {
    Situation *situation = &model->situation;
    Wish wish = controls_wish(situation, key);
    const OverlayKind *kind = overlay_for_key(situation, key);
    if (wish.type != WISH_NONE || scroll_log(model, key) || choose_target(model, key)) {
        return wish;
    }
    if (kind != NULL) {
        model->overlay = overlay_open(kind, situation);
    } else if (key >= '1' && key < '1' + QUICK_SLOT_COUNT && situation_allows_moves(situation)) {
        model_notify(model, "That quick slot is empty. B shows what it can hold.");
    }
    return wish;
}

/* Aims a command at the chosen monster, or holds it back behind a question. */
static Wish review(Model *model, Wish wish) {
    Situation *situation = &model->situation;
    Command asked = wish.command;
    if (!asked.is_journey) {
        wish.command.action = aim_action(&situation->view, situation->target, asked.action);
    } else if (asked.goal.type == GOAL_FIGHT) {
        wish.command.goal.target = situation->target;
        if (command_check(&situation->view, wish.command) == REFUSED_MONSTER_IN_WAY) {
            situation->target = 0; /* so that the next Enter takes on the nearest */
        }
    } else if (asked.goal.type == GOAL_DESCEND && wish.is_certain) {
        situation->floor_given_up = situation->view.floor;
    }
    bool needs_aiming =
        !wish.is_aimed && !asked.is_journey && reach_needs_aiming(situation, asked.action);
    if (wish.is_certain ||
        (!needs_aiming && doubt_about(situation, wish.command).text[0] == '\0')) {
        return wish;
    }
    model->overlay = overlay_open(needs_aiming ? &AIM_OVERLAY : &DOUBT_OVERLAY, situation);
    model->overlay.command = needs_aiming ? asked : wish.command;
    return wish_of(WISH_NONE);
}

static Wish begin_commands(Model *model, Wish wish) {
    log_panel_begin_press(&model->log);
    tidings_begin(&model->tidings, &model->situation.view);
    model->tidings.is_exploring = wish.type == WISH_EXPLORE;
    model->outing = (Outing){0};
    if (wish.type != WISH_COMMAND) {
        wish = outing_begin(&model->outing, wish.type, &model->situation);
    }
    if (wish.type == WISH_NONE) {
        model_notify(model, "You know of no more loot within reach.");
        return wish;
    }
    return review(model, wish);
}

/* Does the model's own part of a wish, and returns what is left for the caller. */
static Wish settle(Model *model, Wish wish) {
    Situation *situation = &model->situation;
    bool is_move =
        wish.type == WISH_COMMAND || wish.type == WISH_EXPLORE || wish.type == WISH_FETCH;
    if (!is_move && wish.type != WISH_ASSIGN) {
        return wish;
    }
    if (!situation_allows_moves(situation)) {
        model_notify(model, situation->mode == MODE_PLAY ? "The game has ended. Enter goes on."
                                                         : "You are only watching this game.");
        return wish_of(WISH_NONE);
    }
    if (is_move) {
        return begin_commands(model, wish);
    }
    quick_slots_assign(&situation->slots, wish.number, wish.command.action);
    model->stats.slots = situation->slots;
    return wish;
}

Wish model_go_on(Model *model) {
    Wish wish = outing_go_on(&model->outing, &model->situation, &model->tidings);
    return wish.type == WISH_COMMAND ? review(model, wish) : wish;
}

/* What is drawn in a cell says what a click on it means. */
static Key follow_link(const Model *model, int cell) {
    Canvas canvas = canvas_new(model->width, model->height, model->look);
    model_draw(model, canvas);
    Canvas clicked =
        canvas_part(canvas, (Rect){cell % CLICK_MOST_COLUMNS, cell / CLICK_MOST_COLUMNS, 1, 1});
    Key key = clicked.height > 0 ? canvas_cell(clicked, 0, 0).link : KEY_NONE;
    canvas_free(&canvas);
    return key;
}

/* Only a hero's name takes such letters. Anywhere else they come from keys that mean W or A. */
static bool is_foreign(const Model *model, Key key) {
    bool is_naming = model->screen == SCREEN_START && model->start.page == PAGE_NEW_HERO &&
                     model->start.field == START_NAME;
    return key > KEY_BACKSPACE && key < KEY_UP && !is_naming;
}

Wish model_press(Model *model, Key key) {
    bool is_shown = model->screen != SCREEN_BLANK && layout_fits(model->width, model->height);
    if (key == KEY_INTERRUPT || !is_shown) {
        return wish_of(key == KEY_INTERRUPT ? WISH_QUIT : WISH_NONE);
    }
    int cell = key_clicked(key, CLICK_CELL);
    key = cell >= 0 ? follow_link(model, cell) : key;
    if (is_foreign(model, key)) {
        model_notify(model, "The keys are Latin letters. Switch your keyboard layout to English.");
        return wish_of(WISH_NONE);
    }
    if (key == KEY_NONE) {
        return wish_of(WISH_NONE);
    }
    if (model->screen == SCREEN_START) {
        return start_screen_press(&model->start, key);
    }
    Wish wish = settle(model, (model->overlay.kind != NULL ? press_in_overlay
                                                           : press_in_game)(model, key_fold(key)));
    model_show_aim(model);
    return wish;
}
