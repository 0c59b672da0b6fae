/* What a win costs a language model: the calls of the commander, and the bytes of their answers. */
#include <stdio.h>
#include <stdlib.h>

#include "agents/bot/commander.h"
#include "api/command/refusal.h"
#include "api/game/play.h"
#include "api/reply/reply.h"

enum { WINS = 10, FIRST_SEED = 1, MOST_CALLS = 800, MOST_BYTES = 600000 };

typedef enum Figure { CALLS, BRIEF_BYTES, FULL_BYTES, TURNS, FIGURE_COUNT } Figure;

typedef struct Bill {
    long figures[FIGURE_COUNT];
} Bill;

static long measure(const Reply *reply, const char *detail) {
    ReplyOptions form = {0};
    ApiError error;
    Buffer text = {0};
    if (!reply_options_read(&form, "format", "text", &error) ||
        !reply_options_read(&form, "detail", detail, &error)) {
        abort();
    }
    reply_write(&text, NULL, reply, &form);
    long length = (long)text.length;
    buffer_free(&text);
    return length;
}

static void charge(Bill *bill, const Reply *reply, const char *detail) {
    bill->figures[CALLS]++;
    bill->figures[BRIEF_BYTES] += measure(reply, detail);
    bill->figures[FULL_BYTES] += measure(reply, "full");
    bill->figures[TURNS] = reply->view->turn;
}

/* As the server answers one request. */
static Stop call(Play play, const Orders *orders, Bill *bill) {
    View before = *game_view(play.game);
    ApiError error;
    if (!history_reserve(play.history, PLAY_MAX_TURNS)) {
        abort();
    }
    Refusal refusal = orders->count > 1 ? play_list(&play, orders->commands, orders->count)
                                        : play_command(&play, orders->commands[0]);
    if (refusal != ACCEPTED && play.played == 0) {
        abort();
    }
    if (refusal != ACCEPTED) {
        command_explain_refusal(game_view(play.game), orders->commands[play.played], refusal,
                                &error);
    }
    Reply reply = {.id = "5b0c7f0e-3d52-4c1b-9a41-0e6f2d8c7b19",
                   .view = game_view(play.game),
                   .before = &before,
                   .events = play.events,
                   .event_count = play.event_count,
                   .stopped = play.stopped,
                   .listed = orders->count > 1 ? orders->count : 0,
                   .played = play.played,
                   .refusal = refusal != ACCEPTED ? &error : NULL};
    charge(bill, &reply, "brief");
    return play.stopped;
}

static bool wins(int rules, uint64_t seed, Bill *bill) {
    static Event events[MAX_TURN_EVENTS * PLAY_MAX_TURNS];
    GameOptions options = {.hero_class = (HeroClass)(CLASS_FIGHTER + seed % 4),
                           .has_seed = true,
                           .seed = seed,
                           .rules = (uint16_t)rules};
    Result opening;
    History history = {0};
    Play play = {.game = game_new(&options, &opening), .history = &history, .events = events};
    const View *view = opening.view;
    Commander commander = {0};
    *bill = (Bill){0};
    charge(bill,
           &(Reply){.id = "5b0c7f0e-3d52-4c1b-9a41-0e6f2d8c7b19",
                    .view = view,
                    .events = opening.events,
                    .event_count = (size_t)opening.event_count},
           "full");
    for (Stop stopped = STOP_NONE; view->status == STATUS_PLAYING;) {
        Orders orders = commander_choose(&commander, view, stopped);
        stopped = call(play, &orders, bill);
    }
    bool has_won = view->status == STATUS_VICTORY;
    game_free(play.game);
    history_free(&history);
    return has_won;
}

static int compare(const void *a, const void *b) {
    return (*(const long *)a > *(const long *)b) - (*(const long *)a < *(const long *)b);
}

/* The medians of the first wins, with the classes in turn. */
static Bill measure_wins(int rules, int *games) {
    long figures[FIGURE_COUNT][WINS];
    *games = 0;
    for (int won = 0; won < WINS; ++*games) {
        Bill bill;
        bool has_won = wins(rules, FIRST_SEED + (uint64_t)*games, &bill);
        for (int i = 0; i < FIGURE_COUNT; i++) {
            figures[i][won] = bill.figures[i];
        }
        won += has_won;
    }
    Bill median;
    for (int i = 0; i < FIGURE_COUNT; i++) {
        qsort(figures[i], WINS, sizeof(long), compare);
        median.figures[i] = (figures[i][WINS / 2 - 1] + figures[i][WINS / 2]) / 2;
    }
    return median;
}

int main(void) {
    bool is_met = true;
    puts("rules  games for 10 wins  calls  brief bytes  full bytes  turns");
    for (int rules = 1; rules <= RULES_NEWEST; rules++) {
        int games = 0;
        Bill bill = measure_wins(rules, &games);
        const long *median = bill.figures;
        printf("%5d  %17d  %5ld  %11ld  %10ld  %5ld\n", rules, games, median[CALLS],
               median[BRIEF_BYTES], median[FULL_BYTES], median[TURNS]);
        is_met &= rules == 1 || (median[CALLS] <= MOST_CALLS && median[BRIEF_BYTES] <= MOST_BYTES);
    }
    printf("From rules 2, at most %d calls and %d bytes: %s\n", MOST_CALLS, MOST_BYTES,
           is_met ? "met" : "MISSED");
    return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
