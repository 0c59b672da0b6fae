#include "client/panels/prompt.h"

#include <twelvedeep/journey.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"
#include "client/game/aim.h"
#include "client/game/lore.h"

enum { MOST_WARNINGS = 2 };

static void draw_hint(Canvas canvas, const char *key, const char *text, Color color) {
    int width = text_width(canvas, key) + text_width(canvas, text) + 4;
    int left = greatest((canvas.width - width) / 2, 0);
    Pen pen = pen_at(canvas, left, canvas.height - 1);
    pen_write(&pen, reversed(COLOR_KEY), " %s ", key);
    canvas_link(canvas, (Rect){left, pen.y, pen.x - left, 1}, (uint32_t)key[0]);
    pen_write(&pen, ink(color), " %s ", text);
}

/* What a find would do for the hero, so that it can be judged before it is taken or bought. */
static Words appraise(const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    const ItemInfo *info = ruleset_item(rules, item.kind);
    Words words = lore_comparison(view, item);
    words = words.text[0] != '\0' ? words : lore_item(rules, item);
    if (words.text[0] == '\0' && info != NULL) {
        words = words_of("%s", info->description);
    }
    return words;
}

static void draw_appraisal(Canvas canvas, const char *text) {
    int width = least(text_width(canvas, text), canvas.width - 4);
    Pen measure = pen_at(canvas_part(canvas, (Rect){0, 0, width, 0}), 0, 0);
    pen_paragraph(&measure, ink(COLOR_TEXT), "%s", text);
    Rect box = {(canvas.width - width) / 2, 2, width, measure.y};
    canvas_erase(canvas, rect_inset(box, -1, 0));
    Pen pen = pen_at(canvas_part(canvas, box), 0, 0);
    pen_paragraph(&pen, ink(COLOR_TEXT), "%s", text);
}

static void write_terms(Pen *pen, const Prompt *prompt, const SetPiece *piece) {
    const View *view = prompt->view;
    const SetPieceLabel *label = &prompt->labels->set_pieces[piece - view->set_pieces];
    pen_write(pen, bold(COLOR_WARNING), "Risk: ");
    pen_paragraph(pen, ink(COLOR_TEXT), "%s", label->risk);
    pen_write(pen, bold(COLOR_LOOT), "Prize: ");
    pen_paragraph(pen, ink(COLOR_TEXT), "%s %s", label->prize, appraise(view, piece->item).text);
}

/* The set piece whose terms one key would accept, or NULL. */
static const SetPiece *piece_on_offer(const View *view) {
    return view->status == STATUS_PLAYING && view->interaction.kind == INTERACTION_ACCEPT
               ? view_set_piece_at(view, view->interaction.at)
               : NULL;
}

static int terms_height(const Prompt *prompt, Canvas canvas) {
    const SetPiece *piece = piece_on_offer(prompt->view);
    Pen measure = pen_at(canvas_part(canvas, (Rect){0, 0, canvas.width - 4, 0}), 0, 0);
    if (piece != NULL) {
        write_terms(&measure, prompt, piece);
    }
    return measure.y;
}

/* They show even in a fight, but then at the foot, which monsters keep clear of. */
static void draw_terms(const Prompt *prompt, Canvas canvas, const SetPiece *piece) {
    int top = prompt->view->monster_count > 0 ? canvas.height - prompt_height(prompt, canvas) : 1;
    Rect box = {2, top, canvas.width - 4, terms_height(prompt, canvas)};
    canvas_erase(canvas, rect_inset(box, -1, 0));
    Pen pen = pen_at(canvas_part(canvas, box), 0, 0);
    write_terms(&pen, prompt, piece);
}

static Words interaction_note(const View *view, const FloorItem *item) {
    Refusal refusal = view_check(view, (Action){.type = ACTION_INTERACT});
    if (item != NULL && item->price > 0) {
        return words_of(" for %d gold", item->price);
    }
    if (refusal == REFUSED_NO_KEY || refusal == REFUSED_CANNOT_PAY) {
        return words_of(" (%s)", refusal == REFUSED_NO_KEY ? "needs a key" : "you cannot now");
    }
    return words_of("%s", point_equals(view->interaction.at, view->hero.at) ? " (underfoot)" : "");
}

static void draw_interaction(const Prompt *prompt, Canvas canvas) {
    const View *view = prompt->view;
    InteractionKind kind = view->interaction.kind;
    const FloorItem *item = kind == INTERACTION_TAKE || kind == INTERACTION_BUY
                                ? view_item_at(view, view->interaction.at)
                                : NULL;
    Words hint = words_of("%s%s %s%s", lore_name(NAMES_INTERACTION, kind).text,
                          kind == INTERACTION_DRINK ? " from" : "", prompt->labels->interaction,
                          interaction_note(view, item).text);
    draw_hint(canvas, "E", hint.text, item != NULL ? COLOR_LOOT : COLOR_BRIGHT);
    if (item != NULL && item->item.kind != ITEM_GOLD && view->monster_count == 0) {
        draw_appraisal(canvas, appraise(view, item->item).text);
    }
}

static int count_threats(const View *view) {
    int count = 0;
    for (int i = 0; i < view->monster_count && view->status == STATUS_PLAYING; i++) {
        count += intent_covers(&view->monsters[i].intent, view->hero.at);
    }
    return count;
}

static int count_warnings(const View *view) {
    return least(count_threats(view), MOST_WARNINGS);
}

/* What a dodge would cost, or "". */
static Words tell_parting_blows(const Prompt *prompt) {
    const View *view = prompt->view;
    const char *name = NULL;
    int count = 0;
    for (int i = 0; i < view->monster_count; i++) {
        if (view_step_provokes(view, &view->monsters[i])) {
            name = prompt->labels->monsters[i];
            count++;
        }
    }
    if (count == 0 || count_threats(view) == 0 || view_dodges(view) == 0) {
        return (Words){""};
    }
    return count == 1 ? words_of("A step gives the %s a free attack.", name)
                      : words_of("A step gives %d monsters a free attack.", count);
}

static int count_danger_lines(const Prompt *prompt) {
    return count_warnings(prompt->view) + (tell_parting_blows(prompt).text[0] != '\0');
}

int prompt_height(const Prompt *prompt, Canvas canvas) {
    return 1 + count_danger_lines(prompt) +
           (prompt->view->monster_count > 0 ? terms_height(prompt, canvas) : 0);
}

/* The hero's own tile is below the picture, so a threat to it must be told in words. */
static void draw_warnings(const Prompt *prompt, Canvas canvas) {
    const View *view = prompt->view;
    int unnamed = count_threats(view) - MOST_WARNINGS;
    Pen pen = pen_at(canvas, 0, canvas.height - 1 - count_danger_lines(prompt));
    int end = pen.y + count_warnings(view);
    for (int i = 0; i < view->monster_count && pen.y < end; i++) {
        if (intent_covers(&view->monsters[i].intent, view->hero.at)) {
            canvas_fill(canvas, (Rect){0, pen.y, canvas.width, 1}, ' ', reversed(COLOR_WARNING));
            if (unnamed > 0 && pen.y == end - 1) {
                pen_center(&pen, reversed(COLOR_WARNING), "On your tile: %d more", unnamed + 1);
            } else {
                pen_center(&pen, reversed(COLOR_WARNING), "On your tile: %s",
                           lore_intent(ruleset_find(view->rules), &view->monsters[i]).text);
            }
        }
    }
    if (pen.y < canvas.height - 1) {
        canvas_erase(canvas, (Rect){0, pen.y, canvas.width, 1});
        pen_center(&pen, bold(COLOR_WARNING), "%s", tell_parting_blows(prompt).text);
    }
}

/* Enter is named only if it would strike at once, and not turn or close in. */
static void draw_ways_out(const Prompt *prompt, Canvas canvas) {
    const View *view = prompt->view;
    static const char *const keys[SIDE_COUNT] = {"`W` forward  ", "`.` right  ", "`S` back  ",
                                                 "`,` left  "};
    unsigned safe = view_dodges(view);
    const char *steps[SIDE_COUNT];
    for (Side side = 0; side != SIDE_COUNT; side++) {
        steps[side] = (safe >> side & 1U) != 0 ? keys[side] : "";
    }
    Words hint =
        words_of("%s%s%s%s%s`Z` brace", safe != 0 ? "Dodge: " : "No step is safe.  ",
                 steps[SIDE_LEFT], steps[SIDE_RIGHT], steps[SIDE_BEHIND], steps[SIDE_AHEAD]);
    Action blow;
    Words whole = words_of("%s  `Enter` trade blows", hint.text);
    if (journey_blow(view, aim_current(view, prompt->target), &blow) &&
        keys_width(canvas, whole.text) <= canvas.width) {
        hint = whole;
    }
    canvas_erase(canvas, (Rect){0, canvas.height - 1, canvas.width, 1});
    Pen pen = pen_at(canvas, 0, canvas.height - 1);
    pen_keys_centered(&pen, hint.text);
}

/* What Space would do, and as many of the other keys of a fight as fit. */
static void draw_fighting(const Prompt *prompt, Canvas canvas, const SeenMonster *foe) {
    const View *view = prompt->view;
    Words keys = words_of(" `Enter` fight   `H` hold   `U` size up%s ",
                          view->monster_count > 1 ? "   `Tab` target" : "");
    if (foe != NULL) {
        Words blow = words_of(" `Space`  %s %s ", view->hero.sheet.range > 1 ? "Shoot" : "Attack",
                              prompt->labels->monsters[foe - view->monsters]);
        keys = words_of("%s  `Enter` fight   `U` size up ", blow.text);
        keys = keys_width(canvas, keys.text) <= canvas.width ? keys : blow;
    }
    Pen pen = pen_at(canvas, 0, canvas.height - 1);
    pen_keys_centered(&pen, keys.text);
}

static void draw_keys(const Prompt *prompt, Canvas canvas) {
    const View *view = prompt->view;
    Action attack = aim_action(view, prompt->target, (Action){.type = ACTION_ATTACK});
    const SeenMonster *foe = view_target(view, attack);
    bool is_foe_close = foe != NULL && point_distance(view->hero.at, foe->at) == 1;
    bool is_idle_door = view->interaction.kind == INTERACTION_CLOSE && view->monster_count > 0;
    if (hero_is(&view->hero, CONDITION_STUNNED)) {
        draw_hint(canvas, "Z", "Stunned: you can only wait", COLOR_WARNING);
    } else if (count_threats(view) > 0) {
        draw_ways_out(prompt, canvas);
    } else if (view->interaction.kind != INTERACTION_NONE && !is_foe_close && !is_idle_door) {
        draw_interaction(prompt, canvas);
    } else if (view->monster_count > 0) {
        draw_fighting(prompt, canvas, foe);
    }
}

void prompt_draw(const Prompt *prompt, Canvas canvas) {
    const View *view = prompt->view;
    const SetPiece *piece = piece_on_offer(view);
    if (view->status != STATUS_PLAYING) {
        return;
    }
    if (piece != NULL) {
        draw_terms(prompt, canvas, piece);
    }
    draw_warnings(prompt, canvas);
    if (!prompt->is_watched) {
        draw_keys(prompt, canvas);
    }
}
