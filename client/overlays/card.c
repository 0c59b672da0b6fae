/* All that the hero can know of the chosen monster. */
#include <stdio.h>

#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/game/aim.h"
#include "client/game/lore.h"
#include "client/overlays/browser.h"
#include "client/overlays/card_odds.h"
#include "client/overlays/overlay.h"

enum {
    WIDEST_NOTES = 72,
    MOST_NOTES = 2 + MAX_PHASES + CONDITION_COUNT + TAG_COUNT,
    NOTE_SIZE = 2 * EVENT_TEXT_SIZE,
};

/* A paragraph, with its first words picked out. */
typedef struct Note {
    Color color;
    char title[ITEM_NAME_SIZE], text[NOTE_SIZE];
} Note;

typedef struct Notes {
    Note all[MOST_NOTES];
    int count;
} Notes;

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    (void)overlay;
    (void)situation;
    return key == 'u' || key == KEY_ENTER ? wish_closing(wish_of(WISH_NONE)) : wish_of(WISH_NONE);
}

/* The weapon, at the monster that is shown. */
static Action aim(const Overlay *overlay, const Situation *situation) {
    (void)overlay;
    const SeenMonster *monster = aim_current(&situation->view, situation->target);
    return monster != NULL ? (Action){.type = ACTION_ATTACK, .target = monster->id} : (Action){0};
}

static Note *add_note(Notes *notes, Color color, const char *prefix, const char *title,
                      const char *text) {
    Note *note = &notes->all[notes->count++];
    note->color = color;
    snprintf(note->title, sizeof note->title, "%s%s: ", prefix, title);
    snprintf(note->text, sizeof note->text, "%s", text);
    return note;
}

static void note_intent(Notes *notes, const Ruleset *rules, SeenMonster monster, IntentKind kind,
                        bool is_announced) {
    const IntentInfo *info = ruleset_intent(rules, kind);
    if (info == NULL) {
        return;
    }
    monster.intent.kind = kind;
    bool afflicts = info->condition != CONDITION_NONE;
    Note *note = add_note(notes, is_announced ? COLOR_DANGER : COLOR_WARNING,
                          is_announced ? "NEXT TURN, " : "May announce ", info->title, "");
    snprintf(note->text, sizeof note->text, "%.16s %s%s%s, with no roll. %s",
             lore_dice(monster_intent_damage(rules, &monster)).text,
             name_of(NAMES_DAMAGE_TYPE, info->damage_type), afflicts ? " and " : "",
             afflicts ? lore_condition(rules, info->condition) : "", info->description);
}

/* The most pressing come first. */
static void gather_notes(Notes *notes, const View *view, const SeenMonster *monster) {
    const Ruleset *rules = ruleset_find(view->rules);
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    note_intent(notes, rules, *monster, monster->intent.kind, true);
    for (Tag tag = 0; tag != TAG_COUNT; tag++) {
        const Term *term = ruleset_tag(rules, tag);
        if (term != NULL && (monster_tags(rules, monster) >> tag & 1U) != 0) {
            add_note(notes, tag == monster->champion ? COLOR_CHOICE : COLOR_BRIGHT,
                     tag == monster->champion ? "As a champion, " : "", term->title,
                     term->description);
        }
    }
    for (int i = 0; info != NULL && i < MAX_PHASES; i++) {
        if (info->intents[i] != monster->intent.kind) {
            note_intent(notes, rules, *monster, info->intents[i], false);
        }
    }
    for (Condition condition = 0; condition != CONDITION_COUNT; condition++) {
        const Term *term = ruleset_condition(rules, condition);
        if (term != NULL && monster_is(monster, condition)) {
            add_note(notes, COLOR_MAGIC, "", term->title, term->description);
        }
    }
}

static void write_note(Pen *pen, const Note *note) {
    pen_write(pen, bold(note->color), "%s", note->title);
    pen_paragraph(pen, ink(COLOR_TEXT), "%s", note->text);
}

/* Writes the notes from `first` that fit whole, and returns the index of the next. */
static int write_notes(Canvas canvas, const Notes *notes, int first, int gap) {
    Pen pen = pen_at(canvas, 0, 0);
    for (; first < notes->count; first++) {
        Pen measure = pen_at((Canvas){.width = canvas.width, .look = canvas.look}, 0, pen.y);
        write_note(&measure, &notes->all[first]);
        if (measure.y > canvas.height) {
            break;
        }
        write_note(&pen, &notes->all[first]);
        pen.y += gap;
    }
    return first;
}

/* What has no room beside the odds goes over the log. */
static void draw_notes(Canvas screen, Canvas canvas, const View *view, const SeenMonster *monster) {
    Notes notes = {.count = 0};
    gather_notes(&notes, view, monster);
    if (write_notes(canvas, &notes, 0, 1) == notes.count) {
        return;
    }
    canvas_erase(canvas, canvas_bounds(canvas));
    int next = write_notes(canvas, &notes, 0, 0);
    if (next < notes.count) {
        Rect log = layout_for(screen.width, screen.height).log;
        canvas_erase(screen, rect_inset(log, 1, 1));
        write_notes(canvas_part(screen, rect_inset(log, 2, 1)), &notes, next, 0);
    }
}

static void write_state(Pen *pen, const View *view, const SeenMonster *monster) {
    const MonsterInfo *info = ruleset_monster(ruleset_find(view->rules), monster->kind);
    int steps = point_distance(view->hero.at, monster->at);
    pen_write(pen, bold(COLOR_TEXT), "%s · %s · %d step%s away",
              lore_name(NAMES_HEALTH, monster->health).text,
              monster_is(monster, CONDITION_ASLEEP) ? "asleep"
              : monster->aware                      ? "hunts you"
                                                    : "unaware of you",
              steps, steps == 1 ? "" : "s");
    if (info != NULL) {
        pen_write(pen, ink(COLOR_TEXT), " · tier %d%s%s", info->tier,
                  info->boss                      ? " boss"
                  : monster->champion != TAG_NONE ? " champion"
                                                  : "",
                  info->undead ? " · undead" : "");
    }
    if (info != NULL && info->resists != DAMAGE_NONE) {
        pen_write(pen, ink(COLOR_TEXT), " · resists %s", name_of(NAMES_DAMAGE_TYPE, info->resists));
    }
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    (void)overlay;
    const View *view = &situation->view;
    const SeenMonster *monster = aim_current(view, situation->target);
    if (monster == NULL) {
        Canvas window = browser_window(screen, view, "Size up", "", "`Esc` close");
        Pen pen = pen_at(window, 0, window.height / 2);
        pen_center(&pen, ink(COLOR_TEXT), "No monster is in sight.");
        return;
    }
    int index = (int)(monster - view->monsters);
    char place[48];
    snprintf(place, sizeof place, "%d of %d in sight", index + 1, view->monster_count);
    Words keys = words_of("%s`Esc` close   The odds leave out other monsters, summons and bracing.",
                          view->monster_count > 1 ? "`Tab` next monster   " : "");
    Canvas window =
        browser_window(screen, view, situation->labels.monsters[index], place, keys.text);
    Pen pen = pen_at(window, 0, 0);
    write_state(&pen, view, monster);
    int top = window.height > BROWSER_ROWS + 1 ? 2 : 1;
    if (ruleset_monster(ruleset_find(view->rules), monster->kind) != NULL) {
        card_odds_draw(canvas_part(window, (Rect){0, top, CARD_ODDS_WIDTH, window.height}), view,
                       monster);
    }
    draw_notes(screen,
               canvas_part(window, (Rect){CARD_ODDS_WIDTH + 2, top, WIDEST_NOTES, window.height}),
               view, monster);
}

const OverlayKind CARD_OVERLAY = {.press = press, .draw = draw, .aim = aim};
