/* Death, victory and the turn limit. It ignores the keys of play, which may still be held down. Its
 * own are the three digits that hold no quick slot, and Enter, which a strict KeyGuard holds back
 * until a player who died fighting has let it go. */
#include <inttypes.h>

#include "client/controls.h"
#include "client/draw/frame.h"
#include "client/draw/numbers.h"
#include "client/game/leftovers.h"
#include "client/game/lore.h"
#include "client/overlays/overlay.h"
#include "client/scene/props.h"

enum { KEY_RETRY = '8', KEY_REVIEW = '9', KEY_LEAVE = '0' };
enum { TEXT_WIDTH = 72, WIDEST_EMBLEM = 40, GAP = 3, TURNS_WIDTH = 12, BLOW_WIDTH = 37 };

typedef struct Ending {
    Sprite (*emblem)(void);
    Color color;
    const char *headline, *message;
} Ending;

static const Ending ENDINGS[STATUS_COUNT] = {
    [STATUS_GAME_OVER] = {props_tombstone, COLOR_DAMAGE, "YOU HAVE PERISHED",
                          "The deep keeps what it takes."},
    [STATUS_VICTORY] = {props_crown, COLOR_LOOT, "VICTORY",
                        "Congratulations! The Lich is dust, and all twelve floors are yours."},
    [STATUS_TIMED_OUT] = {props_hourglass, COLOR_WARNING, "TIME HAS RUN OUT",
                          "The game has reached its limit of turns."},
};

static bool offers_retry(const Situation *situation) {
    return situation->mode == MODE_PLAY || situation->is_review;
}

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    (void)overlay;
    if (key == KEY_LEAVE || key == KEY_ENTER) {
        return wish_of(offers_retry(situation) ? WISH_START_SCREEN : WISH_QUIT);
    }
    if (key == KEY_RETRY && offers_retry(situation)) {
        return (Wish){.type = WISH_RETRY, .number = -1};
    }
    if (key == KEY_REVIEW && situation->mode == MODE_PLAY) {
        return (Wish){.type = WISH_REVIEW, .number = -1};
    }
    Wish wish = situation->mode == MODE_REPLAY ? controls_wish(situation, key) : wish_of(WISH_NONE);
    return wish.type == WISH_SKIP ? wish : wish_of(WISH_NONE);
}

static const char *keys_of(const Situation *situation) {
    if (situation->mode == MODE_PLAY) {
        return "`8` try this dungeon again   `9` replay   `0` new game   "
               "`Esc` see the last turn   `Ctrl-C` quit";
    }
    if (situation->is_review) {
        return "`8` try this dungeon again   `↓` 100 turns back   `0` leave the replay   "
               "`Esc` see the last turn";
    }
    return situation->mode == MODE_REPLAY
               ? "`↓` 100 turns back   `0` quit   `Esc` see the last turn"
               : "`0` quit   `Esc` see the last turn";
}

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

static bool is_short(const View *view) {
    return view->first_floor > 1 || view->last_floor < FLOOR_COUNT;
}

/* All that it takes to play this dungeon again. */
static void draw_terms(Pen *pen, const View *view) {
    pen_write(pen, ink(COLOR_LABEL), "Seed %" PRIu64 ", rules %d", view->seed, view->rules);
    if (is_short(view)) {
        pen_write(pen, ink(COLOR_LABEL), ", floors %d to %d", view->first_floor, view->last_floor);
    }
    pen_newline(pen);
}

static void draw_summary(Pen *pen, const Situation *situation, const Ending *ending) {
    const View *view = &situation->view;
    const Hero *hero = &view->hero;
    pen_paragraph(pen, bold(ending->color), "%s", ending->headline);
    pen_paragraph(pen, ink(COLOR_LABEL), "%s",
                  view->status == STATUS_VICTORY && is_short(view)
                      ? "Congratulations! You have come through every floor of this game."
                      : ending->message);
    pen_newline(pen);
    pen_paragraph(pen, bold(COLOR_BRIGHT), "%s, level %d %s", view->name, hero->level,
                  lore_class(ruleset_find(view->rules), hero->hero_class));
    pen_paragraph(pen, ink(COLOR_TEXT), "%s", situation->labels.cause);
    pen_paragraph(pen, ink(COLOR_TEXT), "Floor %d, %d monster%s slain, %u turn%s, %d gold",
                  view->floor, hero->monsters_slain, plural(hero->monsters_slain), view->turn,
                  plural(view->turn), hero->gold_found);
    pen_write(pen, bold(COLOR_LOOT), "Score %d   ", view->score);
    draw_terms(pen, view);
}

static void draw_blows(Pen *pen, const Situation *situation) {
    Blow blows[MOST_LAST_BLOWS];
    int count = last_blows_list(&situation->last_blows, &situation->view, blows);
    if (count > 0) {
        pen_newline(pen);
        pen_paragraph(pen, bold(COLOR_KEY), "The last blows");
    }
    for (int i = 0; i < count; i++) {
        pen_write(pen, ink(COLOR_LABEL), "Turn %u", blows[i].turn);
        pen->x = TURNS_WIDTH;
        pen_field(pen, ink(COLOR_TEXT), BLOW_WIDTH, blows[i].text);
        pen_write(pen, ink(COLOR_DANGER), "%4d damage", blows[i].damage);
        pen_write(pen, ink(COLOR_LABEL), "%4d HP left", blows[i].hp_left);
        pen_newline(pen);
    }
}

/* Lists those of one kind, and breaks lines only between them. */
static void draw_leftovers_of(Pen *pen, const Leftovers *leftovers, LeftoverKind kind,
                              const char *label) {
    const Leftover *last = NULL;
    for (const Leftover *each = leftovers->all; each < leftovers->all + leftovers->count; each++) {
        if (each->kind != kind) {
            continue;
        }
        Style style = ink(kind == LEFTOVER_ITEM ? COLOR_LOOT : COLOR_MAGIC);
        pen_write(pen, style, "%s", last != NULL ? ", " : label);
        if (pen->x + text_width(pen->canvas, each->text) >= pen->canvas.width) {
            pen_newline(pen);
        }
        pen_write(pen, style, "%s", each->text);
        last = each;
    }
    if (last != NULL) {
        pen_newline(pen);
    }
}

static void draw_leftovers(Pen *pen, const Situation *situation) {
    Leftovers leftovers = leftovers_list(&situation->view, &situation->labels);
    pen_newline(pen);
    pen_paragraph(pen, bold(COLOR_KEY), "Left unused");
    draw_leftovers_of(pen, &leftovers, LEFTOVER_ITEM, "In the pack: ");
    draw_leftovers_of(pen, &leftovers, LEFTOVER_CHARGE, "Charged: ");
    if (leftovers.count == 0) {
        pen_paragraph(pen, ink(COLOR_TEXT), "Nothing: no potion, scroll, spell slot or feature.");
    }
}

/* Returns the lines that it takes. */
static int draw_text(Canvas canvas, const Situation *situation, const Ending *ending) {
    Pen pen = pen_at(canvas, 0, 0);
    draw_summary(&pen, situation, ending);
    draw_blows(&pen, situation);
    draw_leftovers(&pen, situation);
    return pen.y;
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    (void)overlay;
    Status status = situation->view.status;
    const Ending *ending = &ENDINGS[status != STATUS_PLAYING ? status : STATUS_TIMED_OUT];
    canvas_erase(screen, canvas_bounds(screen));
    frame_draw(screen, canvas_bounds(screen));
    /* The fullest pack pushes the keys onto the frame's bottom edge. */
    Canvas inside = canvas_part(screen, (Rect){1, 1, screen.width - 2, screen.height - 1});

    int lines = draw_text((Canvas){.width = TEXT_WIDTH, .look = screen.look}, situation, ending);
    int height = least(lines + GAP, inside.height);
    int emblem = least(inside.width - TEXT_WIDTH - GAP - 2, WIDEST_EMBLEM);
    Rect page = rect_centered(canvas_bounds(inside), emblem + GAP + TEXT_WIDTH, height);
    sprite_portray(canvas_part(inside, (Rect){page.x, page.y, emblem, least(emblem / 2, lines)}),
                   ending->emblem());
    draw_text(canvas_part(inside, (Rect){page.x + emblem + GAP, page.y, TEXT_WIDTH, height - 1}),
              situation, ending);
    pen_keys_centered(&(Pen){inside, 0, page.y + height - 1}, keys_of(situation));
}

const OverlayKind ENDING_OVERLAY = {.press = press, .draw = draw};
