#include "client/model.h"

#include <stdio.h>

#include "client/controls.h"
#include "client/draw/layout.h"
#include "client/game/aim.h"
#include "client/game/finds.h"

void model_open_game(Model *model, Mode mode, const ReceivedReply *reply, const QuickSlots *slots) {
    model->screen = SCREEN_GAME;
    model->situation = (Situation){.mode = mode, .slots = *slots};
    model->overlay = (Overlay){0};
    model->log.count = 0;
    model_update(model, reply);
    if (mode == MODE_PLAY && reply->view.turn == 0) {
        model_notify(model, "W A S D move and turn, O explores, and ? lists every key.");
    }
}

static bool has_unslotted_spell(const Model *model, const ReceivedReply *reply) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        Action spell = {.type = ACTION_CAST, .argument = event->spell};
        if (event->type == EVENT_LEARN && event->turn == reply->view.turn &&
            event->spell != SPELL_NONE && quick_slots_find(&model->situation.slots, spell) < 0) {
            return true;
        }
    }
    return false;
}

static bool has_event(const ReceivedReply *reply, EventType type) {
    for (size_t i = 0; i < reply->event_count; i++) {
        if (reply->events[i].event.type == type &&
            reply->events[i].event.turn == reply->view.turn) {
            return true;
        }
    }
    return false;
}

/* Says what the log does not: why a journey ended, and which key would help. */
static void advise(Model *model, const ReceivedReply *reply, const char *finds) {
    char news[sizeof model->log.notice];
    Point loot;
    snprintf(news, sizeof news, "Spotted: %s.%s", finds,
             finds_nearest(&reply->view, &loot) ? " V walks to the nearest loot." : "");
    if (model->stats.fresh_damage > 0 && hero_is_in_peril(&reply->view.hero) &&
        powers_count_healing(&reply->view) > 0 && !hero_is(&reply->view.hero, CONDITION_SATED)) {
        model_notify(model, "You are near death. Q drinks a healing potion.");
    } else if (has_event(reply, EVENT_TALENT_OFFER)) {
        model_notify(model, "L shows the talents on offer. They wait until you take one.");
    } else if (has_event(reply, EVENT_FIND_SET_PIECE)) {
        model_notify(model, "Face a set piece for its terms. M, Tab and Enter take you there.");
    } else if (has_unslotted_spell(model, reply)) {
        model_notify(model, "Your quick slots are full. B casts a new spell, or puts it on a key.");
    } else if (reply->stopped == STOP_EXPLORED) {
        model_notify(model, "All within reach is explored. G goes to the stairs.");
    } else if (reply->stopped == STOP_LIMIT) {
        model_notify(model, "You pause after a long walk.");
    } else if (reply->stopped != STOP_NONE && finds[0] != '\0') {
        model_notify(model, news);
    }
}

void model_update(Model *model, const ReceivedReply *reply) {
    Situation *situation = &model->situation;
    Words finds = finds_news(&situation->view, &reply->view, &reply->labels);
    snprintf(situation->id, sizeof situation->id, "%s", reply->id);
    situation->view = reply->view;
    situation->labels = reply->labels;
    situation->target =
        view_monster(&reply->view, situation->target) != NULL ? situation->target : 0;
    last_blows_update(&situation->last_blows, reply);
    quick_slots_refresh(&situation->slots, &reply->view);

    model->viewport.target = situation->target;
    viewport_panel_update(&model->viewport, reply);
    stats_panel_update(&model->stats, reply, &situation->slots);
    map_panel_update(&model->map, reply);
    log_panel_update(&model->log, reply);

    if (situation_allows_moves(situation)) {
        advise(model, reply, finds.text);
    }
    if (reply->view.status != STATUS_PLAYING) {
        model->overlay = overlay_open(&ENDING_OVERLAY, situation);
    }
}

void model_notify(Model *model, const char *notice) {
    if (model->screen == SCREEN_START) {
        snprintf(model->start.notice, sizeof model->start.notice, "%s", notice);
    } else {
        log_panel_notify(&model->log, notice);
    }
}

static Wish press_in_overlay(Model *model, Key key) {
    Overlay *overlay = &model->overlay;
    Wish wish = overlay->kind->press != NULL ? overlay->kind->press(overlay, &model->situation, key)
                                             : wish_of(WISH_NONE);
    if (key == KEY_ESCAPE || wish.closes_overlay) {
        *overlay = (Overlay){0};
    }
    return wish;
}

static void scroll_log(Model *model, int pages) {
    Rect size = rect_inset(layout_for(model->width, model->height).log, 1, 1);
    log_panel_scroll(&model->log, pages * (size.height - 1), size);
}

static Wish press_in_game(Model *model, Key key) {
    Situation *situation = &model->situation;
    Wish wish = controls_wish(situation, key);
    const OverlayKind *kind = overlay_for_key(situation, key);
    if (wish.type != WISH_NONE) {
        return wish;
    }
    if (kind != NULL) {
        model->overlay = overlay_open(kind, situation);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN || key == 'k' || key == 'j') {
        scroll_log(model, key == KEY_PAGE_UP || key == 'k' ? 1 : -1);
    } else if (key == KEY_TAB || key == KEY_BACK_TAB) {
        situation->target = aim_next(&situation->view, situation->target, key == KEY_TAB ? 1 : -1);
        model->viewport.target = situation->target;
    } else if (key >= '1' && key < '1' + QUICK_SLOT_COUNT && situation_allows_moves(situation)) {
        model_notify(model, "That quick slot is empty. B shows what it can hold.");
    } else if (key == 'v' && situation_allows_moves(situation)) {
        model_notify(model, "You know of no more loot within reach.");
    }
    return wish;
}

/* Does the model's own part of a wish, and returns what is left for the caller. */
static Wish settle(Model *model, Wish wish) {
    Situation *situation = &model->situation;
    if (wish.type != WISH_COMMAND && wish.type != WISH_ASSIGN) {
        return wish;
    }
    if (!situation_allows_moves(situation)) {
        model_notify(model, situation->mode == MODE_PLAY ? "The game has ended. Enter goes on."
                                                         : "You are only watching this game.");
        return wish_of(WISH_NONE);
    }
    if (wish.type == WISH_ASSIGN) {
        quick_slots_assign(&situation->slots, wish.number, wish.command.action);
        model->stats.slots = situation->slots;
    } else if (!wish.command.is_journey) {
        wish.command.action = aim_action(&situation->view, situation->target, wish.command.action);
    }
    return wish;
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

Wish model_press(Model *model, Key key) {
    bool is_shown = model->screen != SCREEN_BLANK && layout_fits(model->width, model->height);
    if (key == KEY_INTERRUPT || !is_shown) {
        return wish_of(key == KEY_INTERRUPT ? WISH_QUIT : WISH_NONE);
    }
    int cell = key_clicked(key, CLICK_CELL);
    key = cell >= 0 ? follow_link(model, cell) : key;
    if (key == KEY_NONE) {
        return wish_of(WISH_NONE);
    }
    if (model->screen == SCREEN_START) {
        return start_screen_press(&model->start, key);
    }
    return settle(model, (model->overlay.kind != NULL ? press_in_overlay
                                                      : press_in_game)(model, key_fold(key)));
}
