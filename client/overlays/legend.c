#include "client/overlays/legend.h"

#include "client/draw/numbers.h"
#include "client/game/lore.h"
#include "client/panels/marks.h"

enum { COLUMN_WIDTH = 32, COLUMN_LINES = 20, WIDE_COLUMN_WIDTH = 48, SAMPLE_WIDTH = 12 };

static void write_heading(Pen *pen, const char *text) {
    pen_paragraph(pen, bold(COLOR_BRIGHT), "%s", text);
}

static void write_entry(Pen *pen, Mark mark, const char *meaning) {
    mark_put(pen, mark);
    pen_write(pen, ink(COLOR_LABEL), "  %s", meaning);
    pen_newline(pen);
}

static void write_tiles(Pen *pen) {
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

static void write_items(Pen *pen) {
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
    write_entry(pen, mark_as_glimpse(hunter), "Where one was last seen");
    goblin.champion = TAG_POISONER;
    write_entry(pen, mark_of_monster(rules, &goblin), "A champion");
    write_entry(pen, mark_with(floor, OMEN_THREAT), "About to be struck");
    write_entry(pen, mark_with(floor, OMEN_RANGE), "In range of your spell, shot");
    write_entry(pen, mark_with(floor, OMEN_BLAST), "In its blast");
    write_entry(pen, mark_as_victim(hunter), "A Goblin in its blast");
}

static Pen open_column(Canvas canvas, int index, int width) {
    return pen_at(canvas_part(canvas, (Rect){index * width, 0, width, canvas.height}), 0, 1);
}

void legend_draw_map(Canvas canvas, const Ruleset *rules) {
    Pen pen = open_column(canvas, 0, COLUMN_WIDTH);
    write_tiles(&pen);
    pen = open_column(canvas, 1, COLUMN_WIDTH);
    write_items(&pen);
    pen = open_column(canvas, 2, COLUMN_WIDTH);
    write_fighting(&pen, rules);
    pen = pen_at(canvas, 0, COLUMN_LINES);
    pen_paragraph(&pen, ink(COLOR_TEXT),
                  "A monster is the first two letters of the last word of its name. North is up. "
                  "On the whole map, the cursor is the tile between [ and ], and what is there is "
                  "named below.");
}

/* One with no meaning is a heading, and a zeroed one ends a column. */
typedef struct Entry {
    const char *sample, *meaning;
    Color color;
    bool is_reversed;
} Entry;

static const Entry VIEW_AND_LOG[] = {
    {.sample = "The view"},
    {"●●●● ●●●○", "A monster: unhurt, wounded", .color = COLOR_HEALTH},
    {"●●○○ ●○○○", "Badly wounded, near death", .color = COLOR_WARNING},
    {"-9", "The damage that it has just taken", .color = COLOR_DAMAGE},
    {"Smash!", "What it will do next turn", .color = COLOR_WARNING, .is_reversed = true},
    {"3 away", "Its distance in steps", .color = COLOR_LABEL},
    {"──►", "From a label to its monster", .color = COLOR_BRIGHT},
    {"▲ Ahead", "In sight, but not in the picture", .color = COLOR_DANGER},
    {"◄ ►", "To your left, to your right", .color = COLOR_DANGER},
    {"▼ Behind", "Behind you", .color = COLOR_DANGER},
    {" ► ", "One that is next to you", .color = COLOR_DANGER, .is_reversed = true},
    {"+2 more", "Monsters with no room for a label", .color = COLOR_DANGER},
    {"xxxx", "Or red stripes: about to be struck", .color = COLOR_DAMAGE},
    {"◄ NORTH ►", "The way that you face", .color = COLOR_BRIGHT},
    {"Goblin", "Your target, among several", .color = COLOR_BRIGHT, .is_reversed = true},
    {.sample = ""},
    {.sample = "The log"},
    {"▌", "What your last key did", .color = COLOR_DIM},
    {"x5", "It happened five times running", .color = COLOR_BRIGHT},
    {"9 damage", "To you. With no colour, reversed", .color = COLOR_DAMAGE},
    {"9 damage", "To a monster", .color = COLOR_STRIKE},
    {"17+5 vs", "A d20 and its bonus, against:", .color = COLOR_LABEL},
    {"AC 13", "Armor class, for an attack", .color = COLOR_LABEL},
    {"DC 12", "Difficulty, for a save or a check", .color = COLOR_LABEL},
    {"adv.", "The better of two d20s", .color = COLOR_LABEL},
    {"disadv.", "The worse of two", .color = COLOR_LABEL},
    {0},
};

static const Entry HERO_AND_LISTS[] = {
    {.sample = "The hero"},
    {"██▒░░", "HP: left, just lost, lost before", .color = COLOR_HEALTH},
    {"██░░░", "XP, towards the next level", .color = COLOR_KEY},
    {"L1 ●●○", "Level 1 spell slots: 2 left of 3", .color = COLOR_MAGIC},
    {"L2", "A key that spends a level 2 slot", .color = COLOR_LABEL},
    {"free", "One that spends nothing", .color = COLOR_LABEL},
    {"1 use", "A feature's uses left", .color = COLOR_LABEL},
    {"spent", "No slot or use left: rest", .color = COLOR_DIM},
    {"wait 3", "Turns until you can hide again", .color = COLOR_DIM},
    {"1d8+3", "One 8-sided die, plus 3", .color = COLOR_TEXT},
    {"3×2d6", "Three rays of 2d6 each", .color = COLOR_TEXT},
    {"BLESSED (2)", "A condition, and its turns left", .color = COLOR_WAY},
    {"+2", "Conditions that do not fit", .color = COLOR_WAY},
    {.sample = ""},
    {.sample = "Lists, and a monster's card"},
    {"►", "The chosen row", .color = COLOR_KEY},
    {"▲", "An upgrade on what you wear", .color = COLOR_TEXT},
    {"×3", "Three alike, or three rolls", .color = COLOR_TEXT},
    {"Mace +1", "Magic, with its bonus", .color = COLOR_MAGIC},
    {"15 → 16", "Now, and once you wear it", .color = COLOR_TEXT},
    {"3/4", "Slots or uses: 3 left of 4", .color = COLOR_TEXT},
    {"55-70%", "The odds lie between these", .color = COLOR_TEXT},
    {"3+", "Three turns at the least", .color = COLOR_TEXT},
    {"…", "Cut short for room", .color = COLOR_TEXT},
    {0},
};

static void write_entries(Pen pen, const Entry *entries) {
    for (const Entry *entry = entries; entry->sample != NULL; entry++) {
        if (entry->meaning == NULL) {
            write_heading(&pen, entry->sample);
        } else {
            pen_write(&pen, (entry->is_reversed ? reversed : bold)(entry->color), "%s",
                      entry->sample);
            pen.x = SAMPLE_WIDTH;
            pen_paragraph(&pen, ink(COLOR_LABEL), "%s", entry->meaning);
        }
    }
}

void legend_draw_panels(Canvas canvas) {
    write_entries(open_column(canvas, 0, WIDE_COLUMN_WIDTH), VIEW_AND_LOG);
    write_entries(open_column(canvas, 1, WIDE_COLUMN_WIDTH), HERO_AND_LISTS);
}
