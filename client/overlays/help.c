#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/overlays/legend.h"
#include "client/overlays/overlay.h"

enum { COLUMN_WIDTH = 32, COLUMN_LINES = 15 };
enum { HELP_KEYS, HELP_MAP_LEGEND, HELP_PANEL_LEGEND, HELP_PAGE_COUNT };

/* A line with no key is a heading. */
static const char *const COLUMNS[][COLUMN_LINES] = {
    {"Moving", "`W ↑`    forward", "`S ↓`    back", "`A ←`    turn left", "`D →`    turn right",
     "`, .`    sidestep left, right", "`T`      turn around", "", "Going far",
     "`O`      explore, and pick up", "`V`      fetch loot, open a chest",
     "`G >`    go to the stairs", "`N`      go there, and descend", "`M`      map, and travel"},
    {"Acting", "`Enter`  close in, and fight", "`Space`  attack once",
     "`H`      hold, and let it come", "`Tab`    choose a target", "`1-7`    cast a quick slot",
     "`F`      class feature", "`Q`      drink a potion", "`E`      open, take, buy, drink",
     "`X`      search for secrets", "`Z`      wait a turn", "`R`      rest", "`L`      talents"},
    {"Looking", "`U`      size up a monster", "`P`      a shop's prices", "`I`      inventory",
     "`B`      spellbook", "`C`      character sheet", "`K J`    scroll the log",
     "`?`      this help", "`Esc`    close a window, or quit", "", "The mouse",
     "`Click`  a monster, a row, or", "`     `  a tile on the map", "`Wheel`  scroll"},
};

static const char *const ADVICE[] = {
    "Go down twelve floors and destroy the Lich. Nothing moves until you do, so take your time.",
    "Turning takes a turn, and a blade reaches only the tile ahead: fight in doorways, where foes "
    "come one at a time. Wounds do not heal by themselves. Rest when no monster is near.",
};

static const char INTENT_ADVICE[] =
    "A heavy attack shows its tiles a turn ahead. Step off them, and the monster is off balance. "
    "Corridors leave little room for that, and then Z braces. A set piece shows its risk and its "
    "prize once you face it.";

static void draw_column(Canvas canvas, const char *const *lines) {
    for (int i = 0; i < COLUMN_LINES && lines[i] != NULL; i++) {
        Pen pen = pen_at(canvas, 0, i);
        if (strchr(lines[i], '`') != NULL) {
            pen_keys(&pen, lines[i]);
        } else {
            pen_write(&pen, bold(COLOR_BRIGHT), "%s", lines[i]);
        }
    }
}

static void draw_keys(const Situation *situation, Canvas screen, Rect area) {
    Canvas inside = frame_window(screen, area, "Help", "`Tab` the legend of symbols   `Esc` close");
    for (int i = 0; i < LENGTH(COLUMNS); i++) {
        draw_column(canvas_part(inside, (Rect){i * COLUMN_WIDTH, 1, COLUMN_WIDTH, COLUMN_LINES}),
                    COLUMNS[i]);
    }
    Pen pen = pen_at(inside, 0, COLUMN_LINES + 1);
    for (int i = 0; i < LENGTH(ADVICE); i++) {
        pen_paragraph(&pen, ink(COLOR_TEXT), "%s", ADVICE[i]);
        pen_newline(&pen);
    }
    if (ruleset_name_count(ruleset_find(situation->view.rules), NAMES_INTENT) > 0) {
        pen_paragraph(&pen, ink(COLOR_TEXT), "%s", INTENT_ADVICE);
        pen_newline(&pen);
    }
    if (situation->mode == MODE_REPLAY) {
        pen_keys(&pen, "In a replay: `Space` pause   `← →` step   `↑ ↓` 100 turns   `+ -` speed   "
                       "`Home` first   `End` last");
    } else {
        pen_write(&pen, ink(COLOR_LABEL), "Every turn is saved as it is played.");
    }
}

/* The cursor is the page. */
static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    (void)situation;
    int step = (key == KEY_TAB || key == '?') - (key == KEY_BACK_TAB) + key_right(key);
    overlay->cursor = cycle(overlay->cursor, step, HELP_PAGE_COUNT);
    return wish_of(WISH_NONE);
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    Rect area = rect_centered(canvas_bounds(screen), LEAST_WIDTH, LEAST_HEIGHT);
    if (overlay->cursor == HELP_KEYS) {
        draw_keys(situation, screen, area);
    } else if (overlay->cursor == HELP_MAP_LEGEND) {
        legend_draw_map(
            frame_window(screen, area, "Legend: the map", "`Tab` the other panels   `Esc` close"),
            ruleset_find(situation->view.rules));
    } else {
        legend_draw_panels(
            frame_window(screen, area, "Legend: the other panels", "`Tab` the keys   `Esc` close"));
    }
}

const OverlayKind HELP_OVERLAY = {.press = press, .draw = draw};
