#include "api/text/text_view.h"

#include <twelvedeep/ruleset.h>

#include "api/text/text_choices.h"
#include "api/text/text_commands.h"
#include "api/text/text_hero.h"
#include "api/text/text_map.h"
#include "api/text/text_news.h"
#include "api/text/text_page.h"
#include "api/text/text_reach.h"
#include "api/text/text_remains.h"
#include "api/text/text_scene.h"

enum { LONGEST_LIST = 8, LIST_AFTER_ERROR = 3 };

/* A read, or a request that has changed what the hero carries or wears. */
static bool calls_for_comparisons(const Reply *reply) {
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i];
        if (event->type == EVENT_EQUIP || event->type == EVENT_UNEQUIP ||
            ((event->type == EVENT_TAKE || event->type == EVENT_BUY) &&
             !item_is_counted(event->item.kind))) {
            return true;
        }
    }
    return reply->events == NULL;
}

void text_view_write_situation(Buffer *out, const Reply *reply, int limit, bool with_map) {
    const View *view = reply->view;
    bool tells_all = !with_map || limit == LIST_EVERYTHING;
    text_hero_write_sheet(out, view);
    if (view->monster_count > 0 || tells_all) {
        text_reach_write_spells(out, view);
    }
    text_scene_write_position(out, view);
    if (with_map) {
        text_map_write(out, view, limit == LIST_EVERYTHING);
    }
    text_scene_write_things(out, view, limit);
    text_hero_write_belongings(out, view, tells_all || calls_for_comparisons(reply) ? limit : 0);
    text_choices_write_talents(out, view, NULL);
    text_commands_write_all(out, view);
}

static void write_situation(Buffer *out, const Reply *reply, int limit) {
    text_view_write_situation(out, reply, limit, true);
}

static const PageStyle FULL = {.write_heading = text_page_write_heading,
                               .write_news = text_news_write,
                               .write_situation = write_situation,
                               .longest_list = LONGEST_LIST};

size_t text_view_max_bytes(const View *view) {
    bool has_choices = ruleset_name_count(ruleset_find(view->rules), NAMES_TALENT) > 0;
    return TEXT_VIEW_MAX_BYTES + (has_choices ? TEXT_VIEW_BYTES_FOR_CHOICES : 0);
}

void text_view_write(Buffer *out, const Reply *reply, bool full_map) {
    text_page_write(out, &FULL, reply, full_map, text_view_max_bytes(reply->view));
}

static void write_help(Buffer *out, const View *view, ErrorCode code, int limit) {
    buffer_format(out, "Nothing changed: it is still turn %u.\n", view->turn);
    text_scene_write_position(out, view);
    if (code == ERROR_NOTHING_TO_EXPLORE) {
        text_scene_write_monsters(out, view, limit);
        text_remains_write(out, view, limit);
    } else {
        text_scene_write_things(out, view, limit);
    }
    text_commands_write_all(out, view);
}

void text_view_write_error(Buffer *out, const ApiError *error, const Reply *present,
                           bool full_map) {
    size_t start = out->length;
    error_write_text(out, error);
    if (present != NULL && error->code == ERROR_STALE_TURN) {
        text_page_write(out, &FULL, present, full_map,
                        text_view_max_bytes(present->view) - (out->length - start));
    } else if (present != NULL && error_info(error->code)->status < 500) {
        size_t end_of_error = out->length;
        int limit = LIST_AFTER_ERROR;
        do {
            out->length = end_of_error;
            write_help(out, present->view, error->code, limit--);
        } while (limit > 0 && out->length - start > text_view_max_bytes(present->view));
    }
}
