#include "api/text/text_news.h"

#include <twelvedeep/ruleset.h>

#include "api/text/text_fold.h"

typedef void Teller(Buffer *out, const View *view, const Event *events, size_t count, size_t room);

/* As many of the newest entries as fit in `room`. */
static void write_entries(Buffer *out, const View *view, const Event *events, size_t count,
                          size_t room) {
    const Ruleset *rules = ruleset_find(view->rules);
    char text[EVENT_TEXT_SIZE];
    size_t first = count;
    for (size_t used = 0; first > 0; first--) {
        used += event_describe(rules, &events[first - 1], text) + strlen("- \n");
        if (used > room) {
            break;
        }
    }
    buffer_add_text(out, count > 0 ? "What happened:\n" : "");
    if (first > 0) {
        buffer_format(out, "- (%zu earlier %s in the log.)\n", first,
                      first == 1 ? "entry is" : "entries are");
    }
    for (size_t i = first; i < count; i++) {
        event_describe(rules, &events[i], text);
        buffer_format(out, "- %s\n", text);
    }
}

static void write_news(Buffer *out, Teller *tell, const Reply *reply, size_t room) {
    if (reply->event_count > 0) {
        tell(out, reply->view, reply->events, reply->event_count, room);
        return;
    }
    Event latest[VIEW_LOG_LENGTH];
    size_t count = 0;
    const Event *event = NULL;
    for (int i = 0; (event = view_log(reply->view, i)) != NULL; i++) {
        if (event->turn == reply->view->turn) {
            latest[count++] = *event;
        }
    }
    tell(out, reply->view, latest, count, room);
}

void text_news_write(Buffer *out, const Reply *reply, size_t room) {
    write_news(out, write_entries, reply, room);
}

void text_news_write_folded(Buffer *out, const Reply *reply, size_t room) {
    write_news(out, text_fold_write, reply, room);
}
