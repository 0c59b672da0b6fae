/* Death, victory and the turn limit. It ignores the keys of play, which may still be held down. */
#include <inttypes.h>

#include "client/draw/frame.h"
#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/overlays/overlay.h"
#include "client/scene/props.h"

enum { TEXT_LINES = 13, LARGEST_EMBLEM = 18 };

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

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    (void)overlay;
    if (key == KEY_ENTER) {
        return wish_of(situation->mode == MODE_PLAY ? WISH_START_SCREEN : WISH_QUIT);
    }
    return wish_of(WISH_NONE);
}

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

static bool is_short(const View *view) {
    return view->first_floor > 1 || view->last_floor < FLOOR_COUNT;
}

/* All that it takes to play this dungeon again. */
static void draw_terms(Pen *pen, const View *view) {
    if (is_short(view)) {
        pen_center(pen, ink(COLOR_DIM), "Seed %" PRIu64 ", rules %d, floors %d to %d", view->seed,
                   view->rules, view->first_floor, view->last_floor);
    } else {
        pen_center(pen, ink(COLOR_DIM), "Seed %" PRIu64 ", rules %d", view->seed, view->rules);
    }
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    (void)overlay;
    const View *view = &situation->view;
    const Hero *hero = &view->hero;
    const Ending *ending =
        &ENDINGS[view->status != STATUS_PLAYING ? view->status : STATUS_TIMED_OUT];
    canvas_erase(screen, canvas_bounds(screen));
    frame_draw(screen, canvas_bounds(screen));
    int emblem = least(screen.height - TEXT_LINES - 5, LARGEST_EMBLEM);
    Canvas inside = canvas_part(
        screen, rect_centered(canvas_bounds(screen), screen.width - 2, emblem + TEXT_LINES));
    sprite_portray(canvas_part(inside, (Rect){0, 0, inside.width, emblem}), ending->emblem());

    Pen pen = pen_at(inside, 0, emblem + 1);
    pen_center(&pen, bold(ending->color), "%s", ending->headline);
    pen_center(&pen, ink(COLOR_LABEL), "%s",
               view->status == STATUS_VICTORY && is_short(view)
                   ? "Congratulations! You have come through every floor of this game."
                   : ending->message);
    pen_newline(&pen);
    pen_center(&pen, bold(COLOR_BRIGHT), "%s, level %d %s", view->name, hero->level,
               lore_class(ruleset_find(view->rules), hero->hero_class));
    pen_center(&pen, ink(COLOR_TEXT), "%s", situation->labels.cause);
    pen_newline(&pen);
    pen_center(&pen, ink(COLOR_TEXT), "Floor %d, %d monster%s slain, %u turn%s, %d gold",
               view->floor, hero->monsters_slain, plural(hero->monsters_slain), view->turn,
               plural(view->turn), hero->gold_found);
    pen_center(&pen, bold(COLOR_LOOT), "Score %d", view->score);
    draw_terms(&pen, view);
    pen.y += 2;
    pen_keys_centered(&pen, situation->mode == MODE_PLAY
                                ? "`Enter` play again   `Esc` see the last turn   `Ctrl-C` quit"
                                : "`Enter` quit   `Esc` see the last turn");
}

const OverlayKind ENDING_OVERLAY = {.press = press, .draw = draw};
