#include "client/screens/past_runs.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/draw/numbers.h"

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int newest_first(const void *a, const void *b) {
    const PastRun *first = a;
    const PastRun *second = b;
    int order = compare(second->game.created_at, first->game.created_at);
    return order != 0 ? order : compare(first->arrival, second->arrival);
}

static int best_first(const void *a, const void *b) {
    int order = compare(((const PastRun *)b)->game.score, ((const PastRun *)a)->game.score);
    return order != 0 ? order : -newest_first(a, b);
}

static void sort(PastRuns *past) {
    qsort(past->runs, (size_t)past->count, sizeof past->runs[0],
          past->is_by_score ? best_first : newest_first);
}

/* Each version of the rules has its own scale of scores. All that are newer than this program
 * share one mark. */
static void mark_best(PastRuns *past) {
    PastRun *best[RULES_NEWEST + 2] = {0};
    for (PastRun *run = past->runs; run < past->runs + past->count; run++) {
        PastRun **holder = &best[least(run->game.rules, RULES_NEWEST + 1)];
        run->is_best = false;
        if (*holder == NULL || best_first(run, *holder) < 0) {
            *holder = run;
        }
    }
    for (int i = 0; i < LENGTH(best); i++) {
        if (best[i] != NULL) {
            best[i]->is_best = true;
        }
    }
}

void past_runs_clear(PastRuns *past) {
    memset(past, 0, offsetof(PastRuns, runs));
}

/* The page is newest first too, so the two are merged from their old ends, in place. */
void past_runs_add(PastRuns *past, const GameList *list) {
    int kept = past->count;
    int added = list->count < MOST_PAST_RUNS ? (int)list->count : MOST_PAST_RUNS;
    past->count = least(kept + added, MOST_PAST_RUNS);
    past->has_more |= list->next[0] != '\0' || (size_t)kept + list->count > MOST_PAST_RUNS;
    for (int place = kept + added - 1; place >= 0; place--) {
        bool is_kept = added == 0 || (kept > 0 && past->runs[kept - 1].game.created_at <
                                                      list->games[added - 1].created_at);
        PastRun run = is_kept ? past->runs[--kept] : (PastRun){.game = list->games[--added]};
        run.arrival = place;
        if (place < MOST_PAST_RUNS) {
            past->runs[place] = run;
        }
    }
    mark_best(past);
}

PastRun *past_runs_next_to_inspect(PastRuns *past) {
    for (int i = past->top; i < least(past->top + PAST_RUNS_SHOWN, past->count); i++) {
        PastRun *run = &past->runs[i];
        bool lacks_cause = run->game.status == STATUS_GAME_OVER && run->game.cause[0] == '\0';
        if (!run->details.is_asked && (i == past->cursor || lacks_cause)) {
            return run;
        }
    }
    return NULL;
}

void past_run_inspect(PastRun *run, const ReceivedReply *reply) {
    const View *view = &reply->view;
    bool is_known = reply->error.code == ERROR_NONE;
    run->details = (RunDetails){.is_asked = true,
                                .is_known = is_known,
                                .first_floor = view->first_floor,
                                .last_floor = view->last_floor,
                                .max_turns = view->max_turns,
                                .seed = view->seed,
                                .dice_seed = view->dice_seed};
    snprintf(run->details.story, sizeof run->details.story, "%.*s", EVENT_TEXT_SIZE - 1,
             is_known ? reply->labels.cause : reply->error.message);
    if (is_known && run->game.status == STATUS_GAME_OVER) {
        memcpy(run->game.cause, reply->labels.cause_kind, sizeof run->game.cause);
    }
}

static int rows_to_move(Key key) {
    return key_down(key) + PAST_RUNS_SHOWN * ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP)) +
           MOST_PAST_RUNS * ((key == KEY_END) - (key == KEY_HOME));
}

Wish past_runs_press(PastRuns *past, Key key) {
    key = key_follow_click(key, &past->cursor);
    if (key == KEY_ENTER || key == 't') {
        return (Wish){.type = key == 't' ? WISH_RETRY : WISH_REVIEW, .number = past->cursor};
    }
    if (key == KEY_TAB) {
        past->is_by_score = !past->is_by_score;
        past->cursor = 0;
        sort(past);
    }
    past->cursor = clamp(past->cursor + rows_to_move(key), 0, past->count - 1);
    past->top = clamp(past->top, past->cursor - PAST_RUNS_SHOWN + 1, past->cursor);
    return wish_of(past_runs_next_to_inspect(past) != NULL ? WISH_INSPECT : WISH_NONE);
}
