#include "api/text/text_page.h"

#include <twelvedeep/ruleset.h>

#include "api/text/text_lore.h"
#include "api/text/text_scene.h"
#include "api/text/text_stop.h"
#include "api/text/text_words.h"

enum {
    ROOM_FOR_NEWS = 600, /* the least that is kept for the heading and what happened */
    ROOM_FOR_NOTES = 80  /* the lines round the entries */
};

void text_page_write_heading(Buffer *out, const Reply *reply) {
    const View *view = reply->view;
    buffer_format(out, "Game %s, ", reply->id);
    if (view->rules != RULES_DEFAULT) {
        buffer_format(out, "rules %d, ", view->rules);
    }
    buffer_format(out, "turn %u", view->turn);
    if (view->max_turns - view->turn < 10000) {
        buffer_format(out, " of %u", view->max_turns);
    }
    buffer_format(out, ", floor %d of %d, score %d.\n", view->floor, view->last_floor, view->score);
}

static void write_ending(Buffer *out, const View *view) {
    char cause[EVENT_TEXT_SIZE];
    view_describe_cause(view, cause);
    buffer_format(out, "Ended (%s): %s Monsters slain %d, gold found %d.\n",
                  name_of(NAMES_STATUS, view->status), cause, view->hero.monsters_slain,
                  view->hero.gold_found);
}

static void write_outcome(Buffer *out, const PageStyle *style, const Reply *reply, int limit) {
    text_stop_write(out, reply, limit);
    if (reply->view->status != STATUS_PLAYING) {
        write_ending(out, reply->view);
    }
    text_lore_write(out, reply, limit);
    style->write_situation(out, reply, limit);
}

void text_page_write(Buffer *out, const PageStyle *style, const Reply *reply, bool full_map,
                     size_t room) {
    Buffer outcome = {0};
    int limit = full_map ? LIST_EVERYTHING : style->longest_list;
    do {
        buffer_clear(&outcome);
        write_outcome(&outcome, style, reply, limit--);
    } while (!full_map && limit >= 0 && outcome.length + ROOM_FOR_NEWS > room);
    size_t start = out->length;
    style->write_heading(out, reply);
    size_t used = (out->length - start) + ROOM_FOR_NOTES + (full_map ? 0 : outcome.length);
    style->write_news(out, reply, used < room ? room - used : 0);
    text_append(out, &outcome);
}
