#include "client/model.h"

#include <stdio.h>

#include "client/game/advice.h"
#include "client/game/belongings.h"
#include "client/game/unvisited.h"
#include "client/game/words.h"

void model_open_game(Model *model, Mode mode, const ReceivedReply *reply, const QuickSlots *slots) {
    model->screen = SCREEN_GAME;
    model->situation = (Situation){.mode = mode, .view = reply->view, .slots = *slots};
    model->overlay = (Overlay){0};
    model->outing = (Outing){0};
    model->log.count = 0;
    tidings_begin(&model->tidings, &reply->view);
    model_update(model, reply);
    model->is_startled = false;
    if (mode == MODE_PLAY && reply->view.turn == 0) {
        model_notify(model, "O explores, Enter fights, W A S D move, and ? lists every key.");
    }
}

void model_show_aim(Model *model) {
    const Situation *situation = &model->situation;
    const OverlayKind *kind = model->overlay.kind;
    model->viewport.target = situation->target;
    model->viewport.is_watched = situation->mode != MODE_PLAY;
    model->map.glimpses = situation->glimpses;
    model->map.reach = kind != NULL && kind->aim != NULL
                           ? reach_of(situation, kind->aim(&model->overlay, situation))
                           : reach_at_ready(situation);
}

static void tell_new_keys(Model *model, const QuickSlots *before) {
    const Situation *situation = &model->situation;
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (quick_slot_gave_way(before, &situation->slots, slot)) {
            log_panel_add(&model->log, TONE_MAGIC,
                          words_of("Key %d now casts %s, not %s.", slot + 1,
                                   power_title(&situation->view, situation->slots.powers[slot]),
                                   power_title(&situation->view, before->powers[slot])));
        }
    }
}

void model_update(Model *model, const ReceivedReply *reply) {
    Situation *situation = &model->situation;
    QuickSlots slots = situation->slots;
    quick_slots_refresh(&situation->slots, &reply->view);
    tidings_add(&model->tidings, &situation->view, reply, &situation->slots);
    model->is_startled = model->tidings.is_hurt || model->tidings.is_alarming;
    glimpses_update(&situation->glimpses, &situation->view, reply);
    unvisited_update(&situation->unvisited, &situation->view, reply);
    situation->upgrade =
        model->tidings.upgrade.kind != ITEM_NONE ? model->tidings.upgrade : situation->upgrade;
    snprintf(situation->id, sizeof situation->id, "%s", reply->id);
    situation->view = reply->view;
    situation->labels = reply->labels;
    situation->target =
        view_monster(&reply->view, situation->target) != NULL ? situation->target : 0;
    last_blows_update(&situation->last_blows, reply);
    situation->lettering = belongings_of(situation).lettering;
    castoffs_update(&situation->castoffs, reply);

    viewport_panel_update(&model->viewport, reply);
    stats_panel_update(&model->stats, reply, &situation->slots);
    map_panel_update(&model->map, reply);
    log_panel_update(&model->log, reply);

    if (situation_allows_moves(situation)) {
        tell_new_keys(model, &slots);
        model_notify(model, advice_after(situation, &model->tidings).text);
    }
    if (reply->view.status != STATUS_PLAYING) {
        model->overlay = overlay_open(&ENDING_OVERLAY, situation);
    }
    model_show_aim(model);
}

void model_notify(Model *model, const char *notice) {
    if (model->screen == SCREEN_START) {
        snprintf(model->start.notice, sizeof model->start.notice, "%s", notice);
    } else {
        log_panel_notify(&model->log, notice);
    }
}

void model_remark(Model *model, const char *notice) {
    if (model->screen == SCREEN_GAME && model->log.notice[0] == '\0') {
        model_notify(model, notice);
    }
}

void model_refuse(Model *model, Command command, const ApiError *error) {
    Words advice = advice_on_refusal(&model->situation, command);
    bool is_rephrased =
        advice.text[0] != '\0' &&
        error->code == error_find(refusal_code(command_check(&model->situation.view, command)));
    model_notify(model, is_rephrased ? advice.text : error->message);
}

bool model_take_alarm(Model *model) {
    bool is_startled = model->is_startled;
    model->is_startled = false;
    return is_startled;
}
