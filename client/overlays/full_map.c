/* The whole floor, with a cursor that names things and chooses where to travel. */
#include "client/controls.h"
#include "client/draw/frame.h"
#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/game/tile_index.h"
#include "client/overlays/overlay.h"
#include "client/panels/chart.h"

static bool is_of_interest(const View *view, Point at) {
    Tile tile = view_tile(view, at);
    return view_item_at(view, at) != NULL || view_monster_at(view, at) != NULL ||
           tile == TILE_STAIRS || tile == TILE_CLOSED_CHEST || tile == TILE_LOCKED_CHEST ||
           tile == TILE_LOCKED_DOOR || tile == TILE_FOUNTAIN || tile == TILE_SET_PIECE;
}

static Point next_of_interest(const View *view, Point from, int step) {
    for (int i = 1; i < TILE_INDEX_COUNT; i++) {
        int index = cycle(tile_index_of(from), i * step, TILE_INDEX_COUNT);
        Point at = tile_index_point(index);
        if (is_of_interest(view, at)) {
            return at;
        }
    }
    return from;
}

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    Box box = situation->view.map.explored_box;
    if (key == KEY_TAB || key == KEY_BACK_TAB) {
        overlay->at = next_of_interest(&situation->view, overlay->at, key == KEY_TAB ? 1 : -1);
    }
    Point clicked = overlay->at;
    const SeenMonster *monster = view_monster(&situation->view, key_clicked(key, CLICK_MONSTER));
    if (monster != NULL) {
        overlay->at = monster->at;
    } else if (chart_clicked(key, &clicked)) {
        key = point_equals(clicked, overlay->at) ? KEY_ENTER : KEY_NONE;
        overlay->at = clicked;
    }
    overlay->at = point_at(clamp(overlay->at.x + key_right(key), box.left, box.right),
                           clamp(overlay->at.y + key_down(key), box.top, box.bottom));
    return key == KEY_ENTER ? wish_closing(controls_travel(situation, overlay->at))
                            : wish_of(WISH_NONE);
}

static void describe_monster(Pen *pen, const Situation *situation, const SeenMonster *monster) {
    const View *view = &situation->view;
    const Ruleset *rules = ruleset_find(view->rules);
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    pen_write(pen, bold(COLOR_DANGER), "%s. ",
              situation->labels.monsters[monster - view->monsters]);
    pen_write(pen, ink(COLOR_TEXT), "%s. ", lore_name(NAMES_HEALTH, monster->health).text);
    if (monster->champion != TAG_NONE) {
        pen_write(pen, bold(COLOR_LOOT), "Champion. ");
    }
    for (Tag tag = 1; tag != TAG_COUNT; tag++) {
        const Term *term = ruleset_tag(rules, tag);
        if (term != NULL && (monster_tags(rules, monster) >> tag & 1U)) {
            pen_write(pen, ink(COLOR_WARNING), "%s. ", term->title);
        }
    }
    if (monster->intent.kind != INTENT_NONE) {
        const IntentInfo *intent = ruleset_intent(rules, monster->intent.kind);
        pen_paragraph(pen, ink(COLOR_WARNING), "Next: %s. %s", lore_intent(rules, monster).text,
                      intent != NULL ? intent->description : "");
    } else {
        pen_paragraph(pen, ink(COLOR_LABEL), "%s", info != NULL ? info->description : "");
    }
}

static void describe_set_piece(Pen *pen, const Situation *situation, const SetPiece *piece) {
    const SetPieceLabel *label = &situation->labels.set_pieces[piece - situation->view.set_pieces];
    pen_write(pen, bold(COLOR_CHOICE), "%s. ", label->name);
    pen_paragraph(pen, ink(COLOR_TEXT), "%s %s %s", label->risk, label->prize,
                  lore_comparison(&situation->view, piece->item).text);
}

static void describe_threat(Pen *pen, const Situation *situation, const SeenMonster *monster) {
    const View *view = &situation->view;
    pen_write(pen, bold(COLOR_WARNING), "%s: %s. ",
              situation->labels.monsters[monster - view->monsters],
              lore_intent(ruleset_find(view->rules), monster).text);
}

static void describe_item(Pen *pen, const Situation *situation, const FloorItem *item) {
    const View *view = &situation->view;
    const Ruleset *rules = ruleset_find(view->rules);
    const ItemInfo *info = ruleset_item(rules, item->item.kind);
    pen_write(pen, bold(COLOR_LOOT), "%s", situation->labels.items[item - view->items]);
    if (item->price > 0) {
        pen_write(pen, ink(COLOR_LOOT), ", for %d gold", item->price);
    }
    pen_paragraph(pen, ink(COLOR_TEXT), ". %s %s %s", info != NULL ? info->description : "",
                  lore_item(rules, item->item).text, lore_comparison(view, item->item).text);
}

static void describe_tile(Pen *pen, const View *view, Point at) {
    const KnownTrap *trap = view_trap_at(view, at);
    const Term *term = trap != NULL ? ruleset_trap(ruleset_find(view->rules), trap->kind) : NULL;
    if (term != NULL) {
        pen_paragraph(pen, ink(COLOR_DANGER), "%s. %s", term->title, term->description);
        return;
    }
    for (int i = 0; tile_info(i) != NULL; i++) {
        if (tile_info(i)->symbol == view_tile(view, at)) {
            pen_paragraph(pen, ink(COLOR_TEXT), "%s.%s", lore_sentence(tile_info(i)->name).text,
                          view_tile(view, at) == TILE_FOUNTAIN
                              ? " One drink heals half of your maximum HP, and ends poison."
                              : "");
        }
    }
}

static void describe(Pen *pen, const Situation *situation, Point at) {
    const SeenMonster *monster = view_monster_at(&situation->view, at);
    const FloorItem *item = view_item_at(&situation->view, at);
    const SetPiece *piece = view_set_piece_at(&situation->view, at);
    const SeenMonster *threat = view_threat_at(&situation->view, at);
    const Glimpse *glimpse = glimpses_at(&situation->glimpses, at);
    if (point_equals(at, situation->view.hero.at)) {
        pen_write(pen, bold(COLOR_HEALTH), "You are here. ");
    }
    if (glimpse != NULL) {
        char name[EVENT_TEXT_SIZE];
        monster_name(ruleset_find(situation->view.rules), &glimpse->monster, name);
        pen_write(pen, ink(COLOR_DANGER), "%s, last seen here in turn %u. ", name,
                  (unsigned)glimpse->turn);
    }
    if (threat != NULL && monster == NULL) {
        describe_threat(pen, situation, threat);
    }
    if (monster != NULL) {
        describe_monster(pen, situation, monster);
    } else if (piece != NULL) {
        describe_set_piece(pen, situation, piece);
    } else if (item != NULL) {
        describe_item(pen, situation, item);
    } else {
        describe_tile(pen, &situation->view, at);
    }
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    enum { CAPTION_LINES = 2 };
    Canvas inside =
        frame_window(screen, canvas_bounds(screen), "Map",
                     "`↑↓←→` look   `Tab` next find   `Enter` travel there   `Esc` close");
    int height = inside.height - CAPTION_LINES;
    Canvas chart = canvas_part(inside, (Rect){0, 0, inside.width, height});
    Rect cursor = chart_draw(chart, &situation->view, &situation->glimpses, overlay->at);
    canvas_put(chart, cursor.x - 1, cursor.y, '[', reversed(COLOR_KEY));
    canvas_put(chart, cursor.x + cursor.width, cursor.y, ']', reversed(COLOR_KEY));
    Pen pen = pen_at(inside, 0, height);
    describe(&pen, situation, overlay->at);
}

const OverlayKind MAP_OVERLAY = {.press = press, .draw = draw};
