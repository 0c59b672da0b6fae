#include "client/panels/plate.h"

#include <string.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"
#include "client/game/lore.h"

/* A folded line takes another word up to this width. */
enum { NARROW_WIDTH = 14 };

/* Of the lines after the first, which sets stacked plates apart. */
enum { INDENT = 1 };

/* From here on, a monster's size no longer tells how far away it is. */
enum { FAR_DISTANCE = 3 };

static const char *const ARROWS[SIDE_COUNT] = {" ▲ Ahead: ", " ► ", " ▼ Behind: ", " ◄ "};

/* The one thing most worth knowing of its state, or NULL. */
static const char *state_of(const View *view, const SeenMonster *monster) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (monster_is(monster, CONDITION_OFF_BALANCE)) {
        return lore_condition(rules, CONDITION_OFF_BALANCE);
    }
    for (Condition condition = 1; condition != CONDITION_COUNT; condition++) {
        if (monster_is(monster, condition)) {
            return lore_condition(rules, condition);
        }
    }
    return monster->aware ? NULL : "Unaware";
}

typedef struct Writer {
    Pen pen;
    int limit; /* the width at which it folds */
    int width; /* of the longest line so far */
} Writer;

/* Starts a new line unless a piece this wide still fits on the present one. */
static void make_room(Writer *writer, int width) {
    if (writer->pen.x > 0 && writer->pen.x + width > writer->limit) {
        pen_newline(&writer->pen);
        writer->pen.x = INDENT;
    }
    writer->width = greatest(writer->width, writer->pen.x + width);
}

static void write_piece(Writer *writer, Style style, const char *text) {
    make_room(writer, text_width(writer->pen.canvas, text));
    pen_write(&writer->pen, style, "%s", text);
}

/* A space, and then the text. */
static void write_word(Writer *writer, Style style, const char *text) {
    make_room(writer, 1 + text_width(writer->pen.canvas, text));
    pen_put(&writer->pen, ' ', ink(COLOR_TEXT));
    pen_write(&writer->pen, style, "%s", text);
}

static void write_name(Writer *writer, Fold fold, Style style, const char *name) {
    while (*name != '\0') {
        int length = (int)(fold == FOLD_NARROW ? strcspn(name, " ") : strlen(name));
        bool is_last = name[length] == '\0';
        Words part = words_of(" %.*s%s", length, name, is_last && style.reverse ? " " : "");
        write_piece(writer, style, part.text);
        name += length + !is_last;
    }
}

static void write_facts(Writer *writer, const Plate *plate) {
    const SeenMonster *monster = plate->monster;
    static const Color colors[HEALTH_COUNT] = {COLOR_HEALTH, COLOR_LOOT, COLOR_WARNING,
                                               COLOR_DAMAGE};
    const View *view = plate->view;
    make_room(writer, 1 + HEALTH_COUNT);
    pen_put(&writer->pen, ' ', ink(COLOR_TEXT));
    pen_pips(&writer->pen, colors[monster->health], HEALTH_COUNT - monster->health, HEALTH_COUNT);
    if (plate->wound > 0) {
        Words fact = words_of("-%d", plate->wound);
        write_word(writer, bold(COLOR_DAMAGE), fact.text);
    }
    if (monster->intent.kind != INTENT_NONE) {
        Words fact =
            words_of("%s!", lore_intent_title(ruleset_find(view->rules), monster->intent.kind));
        write_word(writer, reversed(COLOR_WARNING), fact.text);
    } else if (state_of(view, monster) != NULL) {
        write_word(writer, ink(COLOR_MAGIC), state_of(view, monster));
    }
    if (point_distance(view->hero.at, monster->at) >= FAR_DISTANCE) {
        Words fact = words_of("%d away", point_distance(view->hero.at, monster->at));
        write_word(writer, ink(COLOR_LABEL), fact.text);
    }
}

static Rect write_plate(const Plate *plate, Canvas canvas) {
    const View *view = plate->view;
    const SeenMonster *monster = plate->monster;
    bool is_close = monster != NULL && point_distance(view->hero.at, monster->at) == 1;
    Style arrow = is_close ? reversed(COLOR_DANGER) : bold(COLOR_DANGER);
    Writer writer = {pen_at(canvas, 0, 0), plate->fold == FOLD_NARROW ? NARROW_WIDTH : INT16_MAX,
                     0};
    if (plate->is_sign && plate->side != SIDE_RIGHT) {
        write_piece(&writer, arrow, ARROWS[plate->side]);
    }
    if (monster == NULL) {
        write_name(&writer, plate->fold, arrow, "Unseen attacker");
    } else {
        write_name(&writer, plate->fold,
                   plate->is_target ? reversed(COLOR_BRIGHT) : ink(COLOR_BRIGHT), plate->name);
        if (plate->fold == FOLD_AFTER_NAME) {
            writer.limit = greatest(writer.width, NARROW_WIDTH);
        }
        write_facts(&writer, plate);
    }
    bool ends_in_arrow = plate->is_sign && plate->side == SIDE_RIGHT;
    if (ends_in_arrow) {
        write_word(&writer, arrow, ARROWS[SIDE_RIGHT]);
    }
    return (Rect){0, 0, writer.width + !ends_in_arrow, writer.pen.y + 1};
}

Rect plate_measure(const Plate *plate, Look look) {
    return write_plate(plate, (Canvas){.look = look});
}

void plate_draw(const Plate *plate, Canvas canvas) {
    canvas_erase(canvas, canvas_bounds(canvas));
    write_plate(plate, canvas);
}
