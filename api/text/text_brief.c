#include "api/text/text_brief.h"

#include <twelvedeep/names.h>

#include "api/text/text_choices.h"
#include "api/text/text_commands.h"
#include "api/text/text_hero.h"
#include "api/text/text_news.h"
#include "api/text/text_page.h"
#include "api/text/text_remains.h"
#include "api/text/text_scene.h"
#include "api/text/text_view.h"
#include "api/text/text_words.h"

/* What is new is told only once, so the lists may be longer than the full view's. */
enum { LONGEST_LIST = 32, LIST_AFTER_ERROR = 4, FEW_TURNS = 500 };

static void write_status(Buffer *out, const Reply *reply) {
    const View *view = reply->view;
    const Hero *hero = &view->hero;
    buffer_format(out, "Turn %u", view->turn);
    if (view->max_turns - view->turn < FEW_TURNS) {
        buffer_format(out, " of %u", view->max_turns);
    }
    buffer_format(out, ", floor %d, HP %d/%d, at %d,%d facing %s.\n", view->floor, hero->hp,
                  hero->max_hp, hero->at.x, hero->at.y, name_of(NAMES_DIRECTION, hero->facing));
}

/* "You take a Key" stands for the loss of every free one, so any that is left is told anew. */
static void forget_loot(View *known, Item taken) {
    int kept = 0;
    for (int i = 0; i < known->item_count; i++) {
        if (known->items[i].price != 0 || !text_same_item(known->items[i].item, taken)) {
            known->items[kept++] = known->items[i];
        }
    }
    known->item_count = (uint8_t)kept;
}

/* The view before, with what a reader works out from the turn and from what happened. */
static View infer(const Reply *reply) {
    View known = *reply->before;
    uint32_t turns = reply->view->turn - known.turn;
    for (int i = 0; i < CONDITION_COUNT; i++) {
        uint16_t *left = &known.hero.conditions[i];
        if (*left > 0) { /* one that has run out matches nothing, so that its end is told */
            *left = (uint16_t)(*left > turns ? *left - turns : UINT16_MAX);
        }
    }
    for (size_t i = 0; i < reply->event_count; i++) {
        if (reply->events[i].type == EVENT_TAKE) {
            forget_loot(&known, reply->events[i].item);
        }
    }
    return known;
}

static void write_changes(Buffer *out, const Reply *reply, int limit) {
    View known = infer(reply);
    text_hero_write_changes(out, reply->view, &known, limit);
    text_scene_write_changes(out, reply->view, &known, limit);
    text_choices_write_talents(out, reply->view, &known);
    text_commands_write_likely(out, reply->view);
}

static void write_everything(Buffer *out, const Reply *reply, int limit) {
    text_view_write_situation(out, reply, limit, limit == LIST_EVERYTHING);
}

static const PageStyle CHANGES = {.write_heading = write_status,
                                  .write_news = text_news_write_folded,
                                  .write_situation = write_changes,
                                  .longest_list = LONGEST_LIST};

static const PageStyle EVERYTHING = {.write_heading = text_page_write_heading,
                                     .write_news = text_news_write_folded,
                                     .write_situation = write_everything,
                                     .longest_list = LONGEST_LIST};

void text_brief_write(Buffer *out, const Reply *reply, bool full_map) {
    text_page_write(out, reply->before != NULL && !full_map ? &CHANGES : &EVERYTHING, reply,
                    full_map, text_view_max_bytes(reply->view));
}

static void write_help(Buffer *out, const View *view, ErrorCode code) {
    switch (code) {
    case ERROR_NOTHING_TO_EXPLORE:
        text_remains_write(out, view, LIST_AFTER_ERROR);
        break;
    case ERROR_NO_ITEM:
    case ERROR_NOT_USABLE:
    case ERROR_NOT_EQUIPPABLE:
    case ERROR_BACKPACK_FULL:
        text_hero_write_backpack(out, view);
        break;
    case ERROR_BLOCKED:
    case ERROR_NOTHING_TO_INTERACT:
        text_scene_write_position(out, view);
        break;
    default:
        break;
    }
    text_scene_write_monsters(out, view, LIST_AFTER_ERROR);
    if (error_info(code)->status == 400 || code == ERROR_SPELL_NOT_KNOWN ||
        code == ERROR_FEATURE_NOT_KNOWN || code == ERROR_TALENT_NOT_OFFERED) {
        text_commands_write_all(out, view);
    } else {
        text_commands_write_likely(out, view);
    }
}

void text_brief_write_error(Buffer *out, const ApiError *error, const Reply *present,
                            bool full_map) {
    size_t start = out->length;
    error_write_text(out, error);
    if (present != NULL && error->code == ERROR_STALE_TURN) {
        text_page_write(out, &EVERYTHING, present, full_map,
                        text_view_max_bytes(present->view) - (out->length - start));
    } else if (present != NULL && error_info(error->code)->status < 500) {
        buffer_add_text(out, "Nothing changed. ");
        write_status(out, present);
        write_help(out, present->view, error->code);
    }
}
