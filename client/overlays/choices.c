/* Short questions: which potion, which feature, which rest, and whether to quit. */
#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/game/lore.h"
#include "client/overlays/overlay.h"

enum { CHOICE_WIDTH = 56, NUMBERED_CHOICES = 9, EXPLANATION_LINES = 4 };

typedef struct Choice {
    Action action;
    const char *title, *description;
    const Effect *effect; /* may be NULL */
    int count;            /* how many times it could be chosen */
} Choice;

typedef struct Choices {
    Choice all[BACKPACK_SLOTS];
    int count;
} Choices;

_Static_assert((int)FEATURE_COUNT <= BACKPACK_SLOTS, "there is room for every feature");

static void add_potion(Choices *choices, const ItemInfo *info, int slot) {
    for (int i = 0; i < choices->count; i++) {
        if (choices->all[i].effect == &info->effect) {
            choices->all[i].count++;
            return;
        }
    }
    choices->all[choices->count++] = (Choice){{.type = ACTION_USE, .argument = (uint8_t)slot},
                                              info->title,
                                              info->description,
                                              &info->effect,
                                              1};
}

/* One of each kind that is drunk, not thrown. Those that heal come first. */
static Choices potions(const View *view) {
    Choices choices = {.count = 0};
    for (int heals = 1; heals >= 0; heals--) {
        for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
            const ItemInfo *info =
                ruleset_item(ruleset_find(view->rules), view->hero.backpack[slot].kind);
            if (info != NULL && info->category == CATEGORY_POTION &&
                info->effect.shape == SHAPE_SELF && (info->effect.kind == EFFECT_HEAL) == heals) {
                add_potion(&choices, info, slot);
            }
        }
    }
    return choices;
}

static Choices features(const View *view) {
    Choices choices = {.count = 0};
    Action powers[MOST_POWERS];
    int count = powers_list(view, powers);
    for (int i = 0; i < count; i++) {
        if (powers[i].type == ACTION_FEATURE) {
            choices.all[choices.count++] = (Choice){
                powers[i], power_title(view, powers[i]), power_description(view, powers[i]), NULL,
                view->hero.feature_uses[powers[i].argument].left};
        }
    }
    return choices;
}

static Choices rests(const View *view) {
    return (Choices){
        .all = {{{.type = ACTION_REST, .argument = REST_SHORT},
                 "Short rest",
                 "Spends a hit die to heal, and restores your features.",
                 NULL,
                 view->hero.hit_dice},
                {{.type = ACTION_REST, .argument = REST_LONG},
                 "Long rest",
                 "Eats a ration, and restores everything: HP, spell slots, features and hit dice.",
                 NULL,
                 view->hero.rations}},
        .count = 2,
    };
}

static Wish wish_for(const Choice *choice) {
    return wish_closing(wish_to_act(choice->action.type, choice->action.argument));
}

Wish overlay_obvious_potion(const View *view) {
    Choices choices = potions(view);
    bool is_obvious = choices.count == 1 && choices.all[0].effect->kind == EFFECT_HEAL;
    return is_obvious ? wish_for(&choices.all[0]) : wish_of(WISH_NONE);
}

Wish overlay_obvious_feature(const View *view) {
    Choices choices = features(view);
    return choices.count == 1 ? wish_for(&choices.all[0]) : wish_of(WISH_NONE);
}

static Choices choices_of(const Overlay *overlay, const View *view) {
    return overlay->kind == &POTION_OVERLAY    ? potions(view)
           : overlay->kind == &FEATURE_OVERLAY ? features(view)
                                               : rests(view);
}

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Choices choices = choices_of(overlay, &situation->view);
    key = key_follow_click(key, &overlay->cursor);
    overlay->cursor = cycle(overlay->cursor, key_down(key), choices.count);
    if (key >= '1' && key < '1' + (Key)least(choices.count, NUMBERED_CHOICES)) {
        return wish_for(&choices.all[key - '1']);
    }
    if (choices.count == 0) {
        return wish_closing(wish_of(WISH_NONE));
    }
    return key == KEY_ENTER ? wish_for(&choices.all[overlay->cursor]) : wish_of(WISH_NONE);
}

static Pen open_box(Canvas screen, int lines, const char *title, const char *keys) {
    Rect viewport = layout_for(screen.width, screen.height).viewport;
    return pen_at(
        frame_window(screen, rect_centered(viewport, CHOICE_WIDTH, lines + 3), title, keys), 0, 1);
}

static void draw_choice(Pen *pen, const View *view, const Choice *choice, int index,
                        bool is_chosen) {
    Color color = choice->count > 0 ? COLOR_TEXT : COLOR_DIM;
    Style style = is_chosen ? reversed(color) : ink(color);
    pen_write(pen, bold(COLOR_KEY), "%c ", index < NUMBERED_CHOICES ? '1' + index : ' ');
    pen_field(pen, style, pen->canvas.width - pen->x, choice->title);
    Words cost = choice->action.type == ACTION_FEATURE ? power_cost(view, choice->action)
                                                       : words_of("%d left", choice->count);
    pen_right(pen, style, "%s", cost.text);
    canvas_link(pen->canvas, (Rect){0, pen->y, pen->canvas.width, 1},
                key_of_click(CLICK_ROW, index));
    pen_newline(pen);
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    Choices choices = choices_of(overlay, &situation->view);
    const char *title = overlay->kind == &POTION_OVERLAY    ? "Drink which potion?"
                        : overlay->kind == &FEATURE_OVERLAY ? "Use which feature?"
                                                            : "Rest for how long?";
    if (choices.count == 0) {
        Pen pen = open_box(screen, 2, title, "`Esc` close");
        pen_center(&pen, ink(COLOR_TEXT), "You have none.");
        return;
    }
    Pen pen = open_box(screen, choices.count + EXPLANATION_LINES, title,
                       "`↑↓` and `Enter`, or its number   `Esc` close");
    for (int i = 0; i < choices.count; i++) {
        draw_choice(&pen, &situation->view, &choices.all[i], i, i == overlay->cursor);
    }
    const Choice *chosen = &choices.all[least(overlay->cursor, choices.count - 1)];
    const Ruleset *rules = ruleset_find(situation->view.rules);
    pen_newline(&pen);
    pen_paragraph(&pen, ink(COLOR_LABEL), "%s %s", chosen->description,
                  (chosen->effect != NULL ? lore_effect(rules, chosen->effect) : (Words){""}).text);
}

const OverlayKind POTION_OVERLAY = {.press = press, .draw = draw};
const OverlayKind FEATURE_OVERLAY = {.press = press, .draw = draw};
const OverlayKind REST_OVERLAY = {.press = press, .draw = draw};

static Wish press_quit(Overlay *overlay, const Situation *situation, Key key) {
    (void)overlay;
    if (key == 'y' || key == KEY_ENTER) {
        return wish_of(WISH_QUIT);
    }
    if (key == 'o' && situation_allows_moves(situation)) {
        return wish_closing(wish_of(WISH_EXPLORE)); /* Escape was pressed once too often */
    }
    /* An arrow here is one that came in two halves, of which the first opened this. */
    bool declines = key == 'n' || (key >= KEY_UP && key <= KEY_END);
    return declines ? wish_closing(wish_of(WISH_NONE)) : wish_of(WISH_NONE);
}

static void draw_quit(const Overlay *overlay, const Situation *situation, Canvas screen) {
    (void)overlay;
    Pen pen = open_box(screen, 4, "Quit?", "`Y` quit   `N` or `Esc` stay");
    pen_newline(&pen);
    pen_center(&pen, ink(COLOR_TEXT), "%s",
               situation_allows_moves(situation) ? "Your game is saved. You can continue it later."
                                                 : "Leave Twelvedeep?");
}

const OverlayKind QUIT_OVERLAY = {.press = press_quit, .draw = draw_quit};
