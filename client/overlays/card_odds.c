#include "client/overlays/card_odds.h"

#include <stdio.h>

#include <twelvedeep/odds.h>

#include "client/game/lore.h"
#include "client/game/powers.h"

enum { TITLE_WIDTH = 16, CHANCE_WIDTH = 9, DAMAGE_WIDTH = 7, TURNS_WIDTH = 7, PERIL_TURNS = 2 };

/* "55-70%", or "65%" if that is all it can be. */
static Words span(int low, int high, const char *unit) {
    return low == high ? words_of("%d%s", low, unit) : words_of("%d-%d%s", low, high, unit);
}

static Words span_of_turns(Estimate turns) {
    if (turns.least >= ODDS_NEVER) {
        return words_of("never");
    }
    return turns.most >= ODDS_NEVER ? words_of("%d+", turns.least)
                                    : span(turns.least, turns.most, "");
}

static void write_odds(Pen *pen, Style style, const char *title, Odds odds, const char *note) {
    char damage[32];
    snprintf(damage, sizeof damage, odds.rolls > 1 ? "%d ×%d" : "%d", odds.damage, odds.rolls);
    pen_field(pen, style, TITLE_WIDTH, title);
    pen_field(pen, style, CHANCE_WIDTH, span(odds.chance.least, odds.chance.most, "%").text);
    pen_field(pen, style, DAMAGE_WIDTH, damage);
    pen_field(pen, style, TURNS_WIDTH, span_of_turns(odds.turns).text);
    pen_write(pen, ink(COLOR_LABEL), "%s", note);
    pen_newline(pen);
}

static void write_heading(Pen *pen, const char *title) {
    pen_paragraph(pen, bold(COLOR_LABEL), "%-*s%-*s%-*sTurns to kill", TITLE_WIDTH, title,
                  CHANCE_WIDTH, "Lands", DAMAGE_WIDTH, "Damage");
}

static void write_attack(Pen *pen, const View *view, const SeenMonster *monster, Action action,
                         const char *title) {
    Odds odds = odds_of_action(view, monster, action);
    if (odds.rolls == 0) {
        return;
    }
    action.target = monster->id;
    bool is_spell = action.type == ACTION_CAST;
    bool is_spent = is_spell && !power_is_charged(view, action);
    bool is_far = view_check(view, action) == REFUSED_OUT_OF_REACH;
    const char *note = is_spent ? "no slot" : is_far ? "no reach" : "";
    write_odds(pen,
               ink(is_spent || is_far ? COLOR_LABEL
                   : is_spell         ? COLOR_MAGIC
                                      : COLOR_TEXT),
               title, odds, note);
}

static void write_threat(Pen *pen, const View *view, const SeenMonster *monster) {
    Threat threat = odds_of_monster(view, monster);
    write_heading(pen, "Against you");
    write_odds(pen, ink(COLOR_TEXT), "Its plain blow", threat.melee, "");
    pen_paragraph(pen, threat.fewest_turns <= PERIL_TURNS ? bold(COLOR_DANGER) : ink(COLOR_TEXT),
                  "At worst %d a turn: you could die in %d turn%s.", threat.worst_turn,
                  threat.fewest_turns, threat.fewest_turns == 1 ? "" : "s");
}

void card_odds_draw(Canvas canvas, const View *view, const SeenMonster *monster) {
    const ItemInfo *weapon =
        ruleset_item(ruleset_find(view->rules), view->hero.equipment[SLOT_WEAPON].kind);
    Pen pen = pen_at(canvas, 0, 0);
    write_threat(&pen, view, monster);
    pen_newline(&pen);
    write_heading(&pen, "Against it");
    write_attack(&pen, view, monster, (Action){.type = ACTION_ATTACK},
                 weapon != NULL ? weapon->title : "Your fists");
    Action powers[MOST_POWERS];
    int count = powers_list(view, powers);
    for (int i = 0; i < count; i++) {
        write_attack(&pen, view, monster, powers[i], power_title(view, powers[i]));
    }
    if (pen.y + 3 < canvas.height) {
        pen_newline(&pen);
        pen_paragraph(
            &pen, ink(COLOR_DIM),
            "Judged by monsters like it, and by its wounds. Damage and turns are averages.");
    }
}
