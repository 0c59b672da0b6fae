#include "client/overlays/legend.h"

#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/panels/marks.h"

enum { COLUMN_WIDTH = 32, COLUMN_LINES = 21 };

static void write_heading(Pen *pen, const char *text) {
    pen_paragraph(pen, bold(COLOR_BRIGHT), "%s", text);
}

static void write_entry(Pen *pen, Mark mark, const char *meaning) {
    mark_put(pen, mark);
    pen_write(pen, ink(COLOR_LABEL), "  %s", meaning);
    pen_newline(pen);
}

static void write_tiles(Pen *pen, const Ruleset *rules) {
    (void)rules;
    Look look = pen->canvas.look;
    write_heading(pen, "The floor");
    for (int i = 1; tile_info(i) != NULL; i++) {
        Tile tile = tile_info(i)->symbol;
        const char *meaning = tile == TILE_ENTRANCE    ? "Where you came in"
                              : tile == TILE_STAIRS    ? "Stairs down"
                              : tile == TILE_FOUNTAIN  ? "Fountain: heals once"
                              : tile == TILE_SET_PIECE ? "Set piece: a risk, a prize"
                                                       : NULL;
        write_entry(pen, mark_of_tile(look, tile, true),
                    meaning != NULL ? meaning : lore_sentence(tile_info(i)->name).text);
    }
    write_entry(pen, mark_of_tile(look, TILE_WALL, false), "Wall, out of sight");
    write_entry(pen, mark_of_tile(look, TILE_FLOOR, false), "Floor, out of sight");
}

static void write_items(Pen *pen, const Ruleset *rules) {
    (void)rules;
    Mark chest = mark_of_tile(pen->canvas.look, TILE_CLOSED_CHEST, true);
    write_heading(pen, "Things");
    for (Category category = 1; category != CATEGORY_COUNT; category++) {
        write_entry(pen, mark_of_item(category, false), lore_name(NAMES_CATEGORY, category).text);
    }
    write_entry(pen, mark_of_item(CATEGORY_NONE, false), "Something unknown");
    write_entry(pen, mark_of_item(CATEGORY_POTION, true), "For sale");
    write_entry(pen, mark_with(chest, OMEN_TRAP), "Trapped");
    write_entry(pen, mark_with(chest, OMEN_SENSED), "Magic, sensed");
}

static void write_fighting(Pen *pen, const Ruleset *rules) {
    Mark floor = mark_of_tile(pen->canvas.look, TILE_FLOOR, true);
    SeenMonster goblin = {.kind = MONSTER_GOBLIN};
    write_heading(pen, "A fight");
    write_entry(pen, mark_of_hero(NORTH, false), "You, facing north");
    write_entry(pen, mark_of_hero(WEST, true), "You, about to be struck");
    write_entry(pen, mark_of_monster(rules, &goblin), "A Goblin, unaware of you");
    goblin.aware = true;
    Mark hunter = mark_of_monster(rules, &goblin);
    write_entry(pen, hunter, "One that hunts you");
    write_entry(pen, mark_as_target(hunter), "Your target, among several");
    write_entry(pen, mark_pointing(hunter, SOUTH), "One past the map's edge");
    goblin.champion = TAG_POISONER;
    write_entry(pen, mark_of_monster(rules, &goblin), "A champion");
    write_entry(pen, mark_with(floor, OMEN_THREAT), "About to be struck");
    write_entry(pen, mark_with(floor, OMEN_RANGE), "In range of your spell, shot");
    write_entry(pen, mark_with(floor, OMEN_BLAST), "In its blast");
}

static void write_panels(Pen *pen) {
    static const char *const lines[] = {
        "`●●○○`  On a monster, its health: unhurt, wounded, badly wounded, near death. For you, "
        "uses left.",
        "`-9`    The damage that a monster has just taken.   `Smash!`  What it will do next turn.",
        "`◄ ►`   A monster that is in sight, but to that side of the picture, or `▼` behind you.",
        "`█▒░`   Your HP: left, just lost, and lost before.   `▌`  In the log, what your last key "
        "did.",
    };
    write_heading(pen, "In the other panels");
    for (int i = 0; i < LENGTH(lines); i++) {
        pen_keys(pen, lines[i]);
        pen_newline(pen);
    }
}

void legend_draw(Canvas canvas, const Ruleset *rules) {
    static void (*const columns[])(Pen *, const Ruleset *) = {write_tiles, write_items,
                                                              write_fighting};
    for (int i = 0; i < LENGTH(columns); i++) {
        Pen pen = pen_at(
            canvas_part(canvas, (Rect){i * COLUMN_WIDTH, 0, COLUMN_WIDTH, COLUMN_LINES}), 0, 1);
        columns[i](&pen, rules);
    }
    Pen pen = pen_at(canvas, 0, COLUMN_LINES - 1);
    write_panels(&pen);
}
