#include "client/screens/start_screen.h"

#include "client/draw/frame.h"
#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/scene/bestiary.h"
#include "client/scene/props.h"
#include "client/screens/logo.h"

enum {
    PAGE_WIDTH = 94,
    PAGE_HEIGHT = 27,
    PORTRAIT_WIDTH = 30,
    LABEL_WIDTH = 9,
    BODY_TOP = LOGO_HEIGHT + 2,
    BODY_HEIGHT = PAGE_HEIGHT - BODY_TOP - 2,
};

/* Writes a row's marker, and returns the style for the rest of it. */
static Style begin_row(Pen *pen, bool is_chosen) {
    Style style = is_chosen ? reversed(COLOR_BRIGHT) : ink(COLOR_TEXT);
    pen_write(pen, style, "%s ", is_chosen ? "►" : " ");
    return style;
}

static void end_row(Pen *pen, int row) {
    canvas_link(pen->canvas, (Rect){0, pen->y, pen->x, 1}, key_of_click(CLICK_ROW, row));
    pen->y += 2;
    pen->x = 0;
}

static void draw_saved_game(Pen *pen, Style style, const GameListing *game) {
    pen_write(pen, style, "Continue  ");
    pen_field(pen, style, 11, game->name);
    pen_write(pen, style, " %-7s %2d floor %-2d turn %-5u rules %d",
              lore_class(ruleset_find(RULES_NEWEST), game->hero_class), game->level, game->floor,
              game->turn, game->rules);
}

static void draw_menu(const StartScreen *screen, Canvas canvas) {
    int new_game = screen->saved_count;
    int end = least(screen->top + SAVED_GAMES_SHOWN, new_game);
    Pen pen = pen_at(canvas, 0, (canvas.height - 2 * (end - screen->top)) / 2 - 1);
    if (screen->top > 0) {
        pen_write(&(Pen){canvas, 2, pen.y - 1}, ink(COLOR_DIM), "%d newer", screen->top);
    }
    for (int i = screen->top; i < end; i++) {
        draw_saved_game(&pen, begin_row(&pen, i == screen->cursor), &screen->saved[i]);
        end_row(&pen, i);
    }
    if (end < new_game) {
        pen_write(&(Pen){canvas, 2, pen.y - 1}, ink(COLOR_DIM), "and %d more", new_game - end);
    }
    pen_write(&pen, begin_row(&pen, screen->cursor == new_game), "New game ");
    end_row(&pen, new_game);
    if (screen->past.count > 0) {
        pen_write(&pen, begin_row(&pen, screen->cursor > new_game), "Past runs (%d%s) ",
                  screen->past.count, screen->past.has_more ? "+" : "");
        end_row(&pen, new_game + 1);
    }
}

static const int FIELD_LINES[START_FIELD_COUNT] = {1, 3, 8, 15};

/* Writes a field's label, and returns a pen on the space for its value. */
static Pen begin_field(const StartScreen *screen, Canvas canvas, StartField field) {
    int y = FIELD_LINES[field];
    static const char *const labels[START_FIELD_COUNT] = {"Name", "Class", "Dice", "Seed"};
    bool is_chosen = screen->field == field;
    Pen pen = pen_at(canvas, 0, y);
    pen_write(&pen, is_chosen ? bold(COLOR_KEY) : ink(COLOR_LABEL), "%s %s", is_chosen ? "►" : " ",
              labels[field]);
    return pen_at(canvas_part(canvas, (Rect){LABEL_WIDTH, y, canvas.width, canvas.height}), 0, 0);
}

static void draw_entry(Pen pen, const char *text, const char *otherwise, bool is_chosen) {
    pen_write(&pen, bold(COLOR_BRIGHT), "%s", text);
    pen_repeat(&pen, ' ', reversed(COLOR_KEY), is_chosen);
    pen_write(&pen, ink(COLOR_DIM), "%s", text[0] == '\0' ? otherwise : "");
}

static void draw_class(Pen pen, HeroClass chosen) {
    const Ruleset *rules = ruleset_find(RULES_NEWEST);
    for (HeroClass each = CLASS_FIGHTER; each != CLASS_COUNT; each++) {
        int left = pen.x;
        pen_write(&pen, each == chosen ? reversed(COLOR_BRIGHT) : ink(COLOR_LABEL), " %s ",
                  lore_class(rules, each));
        canvas_link(pen.canvas, (Rect){left, 0, pen.x - left, 1},
                    key_of_click(CLICK_ROW, START_CLASS_ROWS + each));
        pen.x++;
    }
    pen_newline(&pen);
    pen_paragraph(&pen, ink(COLOR_TEXT), "%s", ruleset_class(rules, chosen)->description);
    pen.y = 3;
    const char *separator = "";
    for (Feature feature = 1; feature != FEATURE_COUNT; feature++) {
        const FeatureInfo *info = ruleset_feature(rules, feature);
        if (info != NULL && info->hero_class == chosen && info->level == 1) {
            pen_write(&pen, ink(COLOR_MAGIC), "%s%s", separator, info->title);
            separator = ", ";
        }
    }
}

static void draw_roll(Pen *pen, const StartScreen *screen, Ability ability) {
    const uint8_t *dice = screen->dice[ability];
    int lowest = 0;
    for (int i = 1; i < LENGTH(screen->dice[0]); i++) {
        lowest = dice[i] <= dice[lowest] ? i : lowest;
    }
    pen_write(pen, ink(COLOR_LABEL), "%s ", lore_capitals(name_of(NAMES_ABILITY, ability)).text);
    pen_write(pen, bold(COLOR_BRIGHT), "%2d ", screen->hero.abilities[ability]);
    pen_write(pen, ink(COLOR_TEXT), "(%+d)  ", hero_modifier(&screen->hero, ability));
    for (int i = 0; i < LENGTH(screen->dice[0]); i++) {
        pen_write(pen, ink(i == lowest ? COLOR_DIM : COLOR_KEY), i == lowest ? " %d " : "[%d]",
                  dice[i]);
    }
}

static void draw_dice(Pen pen, const StartScreen *screen) {
    enum { NOTES_COLUMN = 30 };
    if (!screen->has_dice) {
        pen_write(&pen, ink(COLOR_DIM), "They are rolled when you begin.");
        return;
    }
    for (Ability ability = 0; ability != ABILITY_COUNT; ability++) {
        draw_roll(&pen, screen, ability);
        pen_newline(&pen);
    }
    const Hero *hero = &screen->hero;
    pen_write(&(Pen){pen.canvas, NOTES_COLUMN, 0}, ink(COLOR_HEALTH), "HP %d", hero->max_hp);
    pen_write(&(Pen){pen.canvas, NOTES_COLUMN, 1}, ink(COLOR_TEXT), "AC %d", hero->sheet.ac);
    pen_write(&(Pen){pen.canvas, NOTES_COLUMN, 2}, ink(COLOR_TEXT), "Hit %+d for %s",
              hero->sheet.attack_bonus, lore_dice(hero->sheet.damage).text);
    pen_write(&(Pen){pen.canvas, NOTES_COLUMN, 5}, ink(COLOR_DIM), "Best three of four");
}

static void draw_form(const StartScreen *screen, Canvas canvas) {
    draw_entry(begin_field(screen, canvas, START_NAME), screen->name, "Adventurer",
               screen->field == START_NAME);
    draw_class(begin_field(screen, canvas, START_CLASS), screen->hero_class);
    draw_dice(begin_field(screen, canvas, START_DICE), screen);
    Pen pen = begin_field(screen, canvas, START_SEED);
    draw_entry(pen, screen->seed, "any", screen->field == START_SEED);
    pen_newline(&pen);
    pen_write(&pen, ink(COLOR_DIM), "With rules %d, it gives the same dice and dungeon.",
              screen->rules);
    for (int field = 0; field < START_FIELD_COUNT; field++) {
        int width = field == START_CLASS ? LABEL_WIDTH : canvas.width;
        canvas_link(canvas, (Rect){0, FIELD_LINES[field], width, 1},
                    key_of_click(CLICK_ROW, field));
    }
}

/* In the name, a letter is text, so R is no key there. */
static void draw_form_keys(Pen *pen, StartField field) {
    Words keys = field == START_NAME ? words_of("Type a name   `←→` class   `↓` to the dice")
                                     : words_of("%s`R` reroll   `←→` class   `↑↓` move",
                                                field == START_SEED ? "Type a seed   " : "");
    words_add(&keys, "   `Enter` begin   `Esc` back");
    pen_keys_centered(pen, keys.text);
}

static void draw_menu_keys(Pen *pen, const StartScreen *screen) {
    Words keys = words_of("`↑↓` choose   `Enter` %s   `N` new game   %s`Esc` quit",
                          screen->cursor > screen->saved_count ? "open" : "play",
                          screen->past.count > 0 ? "`P` past runs   " : "");
    pen_keys_centered(pen, keys.text);
}

static Sprite portrait_of(const StartScreen *screen) {
    if (screen->page == PAGE_NEW_HERO) {
        return bestiary_hero(screen->hero_class);
    }
    if (screen->cursor < screen->saved_count) {
        return bestiary_hero(screen->saved[screen->cursor].hero_class);
    }
    return screen->cursor == screen->saved_count ? bestiary_monster(MONSTER_LICH)
                                                 : props_tombstone();
}

static void draw_front(const StartScreen *screen, Canvas page) {
    logo_draw(canvas_part(page, (Rect){0, 1, PAGE_WIDTH, LOGO_HEIGHT}));
    Pen pen = pen_at(page, 0, LOGO_HEIGHT + 1);
    pen_center(&pen, ink(COLOR_LABEL), "Twelvedeep: twelve floors down, a Lich is waiting.");
    sprite_portray(canvas_part(page, (Rect){0, BODY_TOP + 1, PORTRAIT_WIDTH, BODY_HEIGHT - 4}),
                   portrait_of(screen));
    Canvas body = canvas_part(page, (Rect){PORTRAIT_WIDTH + 2, BODY_TOP, PAGE_WIDTH, BODY_HEIGHT});
    pen = pen_at(page, 0, PAGE_HEIGHT - 1);
    if (screen->page == PAGE_NEW_HERO) {
        draw_form(screen, body);
        draw_form_keys(&pen, screen->field);
    } else {
        draw_menu(screen, body);
        draw_menu_keys(&pen, screen);
    }
}

void start_screen_draw(const StartScreen *screen, Canvas canvas) {
    frame_draw(canvas, canvas_bounds(canvas));
    Canvas page =
        canvas_part(canvas, rect_centered(canvas_bounds(canvas), PAGE_WIDTH, PAGE_HEIGHT));
    if (screen->page == PAGE_PAST_RUNS) {
        past_runs_draw(&screen->past, page);
    } else {
        draw_front(screen, page);
    }
    Pen pen = pen_at(page, 0, PAGE_HEIGHT - 3);
    pen_paragraph(&pen, bold(COLOR_WARNING), "%s", screen->notice);
}
