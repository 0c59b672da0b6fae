#include "client/screens/past_runs.h"

#include <inttypes.h>
#include <time.h>

#include <twelvedeep/game.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"
#include "client/game/lore.h"

enum { NAME_WIDTH = 18, CAUSE_WIDTH = 20, ROWS_TOP = 3 };

static Words date_of(const GameListing *game, bool has_time) {
    Words words = {""};
    time_t time = (time_t)game->created_at;
    struct tm local;
    if (time > 0 && localtime_r(&time, &local) != NULL) {
        strftime(words.text, sizeof words.text, has_time ? "%Y-%m-%d at %H:%M" : "%Y-%m-%d",
                 &local);
    }
    return words;
}

/* A kind that this program does not know is spelled out from its name. */
static Words cause_of(const GameListing *game) {
    if (game->status != STATUS_GAME_OVER) {
        return lore_sentence(game->status == STATUS_VICTORY ? "victory" : "out_of_turns");
    }
    const Ruleset *rules = ruleset_find(RULES_NEWEST);
    const MonsterInfo *monster =
        ruleset_monster(rules, (MonsterKind)greatest(name_find(NAMES_MONSTER, game->cause), 0));
    const Term *trap =
        ruleset_trap(rules, (TrapKind)greatest(name_find(NAMES_TRAP, game->cause), 0));
    if (monster != NULL || trap != NULL) {
        return lore_sentence(monster != NULL ? monster->title : trap->title);
    }
    if (name_find(NAMES_CONDITION, game->cause) == CONDITION_POISONED) {
        return lore_sentence("poison");
    }
    return lore_sentence(game->cause[0] != '\0' ? game->cause : "died");
}

static void draw_heading(Pen *pen, const PastRuns *past) {
    pen_write(pen, bold(COLOR_BRIGHT), "Past runs");
    pen_write(pen, ink(COLOR_LABEL), ", %s first", past->is_by_score ? "best" : "newest");
    pen_right(pen, ink(COLOR_LABEL), "%d of %s%d", past->cursor + 1,
              past->has_more ? "the newest " : "", past->count);
    *pen = pen_at(pen->canvas, 0, ROWS_TOP - 1);
    pen_write(pen, ink(COLOR_LABEL), "  %-*s %-7s %5s %5s %7s %4s  %-*s %5s  %s", NAME_WIDTH,
              "Name", "Class", "Level", "Floor", "Score", "", CAUSE_WIDTH, "Cause", "Rules",
              "Begun");
    pen_newline(pen);
}

static void draw_row(Pen *pen, const PastRun *run, bool is_chosen) {
    const GameListing *game = &run->game;
    Style plain = is_chosen ? reversed(COLOR_BRIGHT) : ink(COLOR_TEXT);
    Style golden = is_chosen ? plain : bold(COLOR_LOOT);
    pen_write(pen, plain, "%s ", is_chosen ? "►" : " ");
    pen_field(pen, plain, NAME_WIDTH, game->name);
    pen_write(pen, plain, " %-7s %5d %5d", lore_class(ruleset_find(RULES_NEWEST), game->hero_class),
              game->level, game->floor);
    pen_write(pen, run->is_best ? golden : plain, " %7d %4s  ", game->score,
              run->is_best ? "best" : "");
    pen_field(pen, game->status == STATUS_VICTORY ? golden : plain, CAUSE_WIDTH,
              cause_of(game).text);
    pen_write(pen, plain, " %5d  %-11s", game->rules, date_of(game, false).text);
}

static void draw_terms(Pen *pen, const PastRun *run) {
    const RunDetails *details = &run->details;
    Style style = ink(COLOR_LABEL);
    pen_write(pen, style, "Seed %" PRIu64 ", rules %d", details->seed, run->game.rules);
    if (details->first_floor > 1 || details->last_floor < FLOOR_COUNT) {
        pen_write(pen, style, ", floors %d to %d", details->first_floor, details->last_floor);
    }
    if (details->max_turns < MAX_TURNS) {
        pen_write(pen, style, ", at most %u turn%s", details->max_turns,
                  details->max_turns == 1 ? "" : "s");
    }
    if (details->dice_seed != details->seed) {
        pen_write(pen, style, ", its own dice");
    }
}

static void draw_details(Pen *pen, const PastRun *run) {
    const GameListing *game = &run->game;
    pen_repeat(pen, U'─', ink(COLOR_DIM), pen->canvas.width);
    pen_newline(pen);
    pen_write(pen, bold(COLOR_BRIGHT), "%s", game->name);
    if (run->is_best) {
        pen_write(pen, ink(COLOR_LOOT), "  Best score under rules %d", game->rules);
    }
    pen_newline(pen);
    pen_paragraph(pen, ink(COLOR_LABEL), "%u turn%s, begun on %s", game->turn,
                  game->turn == 1 ? "" : "s", date_of(game, true).text);
    pen_paragraph(pen, ink(run->details.is_known ? COLOR_TEXT : COLOR_WARNING), "%s",
                  run->details.story);
    if (run->details.is_known) {
        draw_terms(pen, run);
    }
}

void past_runs_draw(const PastRuns *past, Canvas page) {
    Pen pen = pen_at(page, 0, 0);
    draw_heading(&pen, past);
    for (int i = past->top; i < least(past->top + PAST_RUNS_SHOWN, past->count); i++) {
        draw_row(&pen, &past->runs[i], i == past->cursor);
        canvas_link(page, (Rect){0, pen.y, page.width, 1}, key_of_click(CLICK_ROW, i));
        pen_newline(&pen);
    }
    pen.y = ROWS_TOP + PAST_RUNS_SHOWN;
    draw_details(&pen, &past->runs[past->cursor]);
    Words keys = words_of("`↑↓` `PgUp` `PgDn` choose   `Enter` replay   `T` try again   "
                          "`Tab` %s first   `Esc` back",
                          past->is_by_score ? "newest" : "best");
    pen_keys_centered(&(Pen){page, 0, page.height - 1}, keys.text);
}
