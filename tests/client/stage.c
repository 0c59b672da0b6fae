#include "tests/client/stage.h"

#include <locale.h>
#include <stdio.h>
#include <wchar.h>

#include "client/draw/layout.h"
#include "client/draw/pen.h"

enum { MARGIN = 8, MOST_ENTRIES = 64 };

static void place_monster(ReceivedReply *reply, Point at, MonsterKind kind, const char *name) {
    int index = reply->view.monster_count++;
    reply->view.monsters[index] =
        (SeenMonster){.id = (uint16_t)(index + 1), .kind = kind, .at = at, .aware = true};
    snprintf(reply->labels.monsters[index], ITEM_NAME_SIZE, "%s", name);
}

static void place_item(ReceivedReply *reply, Point at, Item item) {
    int index = reply->view.item_count++;
    reply->view.items[index] = (FloorItem){.item = item, .at = at};
    item_name(ruleset_find(1), item, reply->labels.items[index]);
}

/* Returns the tile under the symbol. */
static Tile place(ReceivedReply *reply, Point at, char symbol) {
    switch (symbol) {
    case '@':
        reply->view.hero.at = at;
        break;
    case 'g':
        place_monster(reply, at, MONSTER_GOBLIN, "Goblin");
        break;
    case 's':
        place_monster(reply, at, MONSTER_SKELETON, "Skeleton");
        break;
    case 't':
        place_monster(reply, at, MONSTER_TROLL, "Troll");
        break;
    case '$':
        place_item(reply, at, (Item){.kind = ITEM_GOLD});
        break;
    case '!':
        place_item(reply, at, (Item){.kind = ITEM_POTION_OF_HEALING});
        break;
    case '/':
        place_item(reply, at, (Item){.kind = ITEM_MACE, .bonus = 1});
        break;
    default:
        return symbol;
    }
    return TILE_FLOOR;
}

static void equip(ReceivedReply *reply, Slot slot, ItemKind kind) {
    reply->view.hero.equipment[slot] = (Item){.kind = kind};
    item_name(ruleset_find(1), (Item){.kind = kind}, reply->labels.equipment[slot]);
}

void stage_pack(ReceivedReply *reply, int slot, Item item) {
    reply->view.hero.backpack[slot] = item;
    item_name(ruleset_find(1), item, reply->labels.backpack[slot]);
}

static void make_fighter(ReceivedReply *reply) {
    reply->view.hero = (Hero){
        .hero_class = CLASS_FIGHTER,
        .level = 3,
        .hp = 28,
        .max_hp = 35,
        .xp = 400,
        .xp_level = 250,
        .xp_next = 550,
        .gold = 15,
        .rations = 2,
        .hit_dice = 3,
        .abilities = {16, 12, 14, 8, 11, 9},
        .sheet = {.ac = 17,
                  .proficiency = 2,
                  .attack_bonus = 5,
                  .damage = {1, 8, 3},
                  .attacks = 1,
                  .range = 1,
                  .saves = {5, 1, 4, -1, 0, -1}},
        .features = 1U << FEATURE_SECOND_WIND | 1U << FEATURE_ACTION_SURGE,
        .feature_uses = {[FEATURE_SECOND_WIND] = {1, 1}, [FEATURE_ACTION_SURGE] = {0, 1}},
    };
    equip(reply, SLOT_WEAPON, ITEM_LONGSWORD);
    equip(reply, SLOT_ARMOR, ITEM_SCALE_MAIL);
    equip(reply, SLOT_SHIELD, ITEM_SHIELD);
}

void stage_wizard(ReceivedReply *reply) {
    Hero *hero = &reply->view.hero;
    hero->hero_class = CLASS_WIZARD;
    hero->features = 1U << FEATURE_DETECT_MAGIC;
    hero->feature_uses[FEATURE_DETECT_MAGIC] = (Uses){1, 1};
    hero->spells = 1U << SPELL_FIRE_BOLT | 1U << SPELL_MAGE_ARMOR;
    hero->spell_slots[0] = (Uses){3, 4};
    hero->spell_slots[1] = (Uses){0, 2};
}

ReceivedReply *stage_reply(const char *const *rows) {
    static ReceivedReply reply;
    static LogEntry entries[MOST_ENTRIES];
    reply = (ReceivedReply){
        .id = "00000000-0000-4000-8000-000000000000",
        .view = {.name = "Kael",
                 .rules = 1,
                 .floor = 2,
                 .first_floor = 1,
                 .last_floor = FLOOR_COUNT,
                 .theme = THEME_CELLARS,
                 .turn = 17,
                 .seed = 42,
                 .score = 640},
        .events = entries,
    };
    KnownMap *map = &reply.view.map;
    make_fighter(&reply);
    memset(map->tiles, TILE_UNKNOWN, sizeof map->tiles);
    map->explored_box = (Box){MARGIN, MARGIN, MARGIN, MARGIN};
    for (int y = 0; rows[y] != NULL; y++) {
        for (int x = 0; rows[y][x] != '\0'; x++) {
            Point at = point_at(MARGIN + x, MARGIN + y);
            map->tiles[at.y][at.x] = place(&reply, at, rows[y][x]);
            tileset_add(&map->visible, at);
            map->explored_box.right = (int8_t)greatest(map->explored_box.right, at.x);
            map->explored_box.bottom = at.y;
        }
    }
    return &reply;
}

ReceivedReply *stage_hall(void) {
    /* clang-format off */
    ReceivedReply *reply = REPLY("####+####",
                                 "#.......#",
                                 "#..>....#",
                                 "#.C..s#.#",
                                 "#...g$..#",
                                 "#...@...#",
                                 "#.......#",
                                 "###'#####");
    /* clang-format on */
    reply->view.map.visible.rows[MARGIN + 7] = 0;
    reply->view.monsters[1].health = HEALTH_BADLY_WOUNDED;
    reply->view.hero.conditions[CONDITION_POISONED] = 2;
    stage_pack(reply, 0, (Item){.kind = ITEM_MACE, .bonus = 1});
    stage_pack(reply, 3, (Item){.kind = ITEM_POTION_OF_HEALING});
    stage_entry(reply, TONE_NORMAL,
                "You enter a damp chamber. Moss clings to the crumbling walls. A chest sits in the "
                "far corner.")
        ->turn--;
    stage_entry(reply, TONE_LOOT, "You take 15 gold.")->turn--;
    Event *blow = stage_entry(
        reply, TONE_NORMAL,
        "You swing your longsword at the Goblin. Roll: 17 + 5 = 22 vs AC 13. Hit! 9 damage.");
    blow->target = (Party){ROLE_MONSTER, MONSTER_GOBLIN, 2};
    blow->type = EVENT_ATTACK;
    blow->actor.role = ROLE_HERO;
    blow->roll = (Roll){.die = 17, .bonus = 5, .against = 13, .outcome = OUTCOME_HIT};
    blow->damage_type = DAMAGE_PHYSICAL;
    blow->damage = 9;
    return reply;
}

void stage_set_piece(ReceivedReply *reply, SetPieceKind kind, int ahead, int right) {
    View *view = &reply->view;
    Point at = point_at(view->hero.at.x + right, view->hero.at.y - ahead);
    view->rules = 2;
    view->map.tiles[at.y][at.x] = TILE_SET_PIECE;
    reply->labels.set_pieces[view->set_piece_count] = (SetPieceLabel){
        .name = "Blood Altar", .risk = "You lose 12 HP.", .prize = "You get a Mace +1."};
    view->set_pieces[view->set_piece_count++] =
        (SetPiece){.kind = kind, .at = at, .item = {.kind = ITEM_MACE, .bonus = 1}, .cost = 12};
    if (ahead == 1 && right == 0) {
        view->interaction = (Interaction){INTERACTION_ACCEPT, at};
        snprintf(reply->labels.interaction, sizeof reply->labels.interaction, "Blood Altar");
    }
}

ReceivedReply *stage_danger(void) {
    static const Talent offer[TALENT_OFFER_SIZE] = {TALENT_SHOVE, TALENT_RIPOSTE, TALENT_CLEAVE};
    ReceivedReply *reply = stage_hall();
    Point hero = reply->view.hero.at;
    SeenMonster *goblin = &reply->view.monsters[1];
    stage_set_piece(reply, SET_PIECE_BLOOD_ALTAR, 3, 2);
    goblin->champion = TAG_POISONER;
    goblin->intent =
        (Intent){INTENT_SWEEP,
                 3,
                 {hero, point_at(hero.x - 1, hero.y - 1), point_at(hero.x + 1, hero.y - 1)}};
    snprintf(reply->labels.monsters[1], ITEM_NAME_SIZE, "Venomous Goblin");
    memcpy(reply->view.hero.talent_offer, offer, sizeof offer);
    reply->view.hero.talents = UINT64_C(1) << TALENT_TOUGHNESS;
    return reply;
}

Event *stage_entry(ReceivedReply *reply, Tone tone, const char *text) {
    ck_assert_uint_lt(reply->event_count, MOST_ENTRIES);
    LogEntry *entry = &reply->events[reply->event_count++];
    *entry = (LogEntry){.event = {.turn = reply->view.turn, .tone = tone}};
    snprintf(entry->text, sizeof entry->text, "%s", text);
    return &entry->event;
}

Model *stage_model(const ReceivedReply *reply) {
    static Model model;
    memset(&model, 0, sizeof model);
    model.width = LEAST_WIDTH;
    model.height = LEAST_HEIGHT;
    model_open_game(&model, MODE_PLAY, reply, &(QuickSlots){0});
    return &model;
}

Wish stage_type(Model *model, const char *keys) {
    Wish wish = wish_of(WISH_NONE);
    for (; *keys != '\0'; keys++) {
        wish = model_press(model, (Key)*keys);
    }
    return wish;
}

Wish stage_click(Model *model, const char *text) {
    Rect cell = stage_find(stage_draw(model), text);
    ck_assert_msg(cell.width > 0, "\"%s\" is not there to click", text);
    return model_press(model, key_of_click(CLICK_CELL, cell.y * CLICK_MOST_COLUMNS + cell.x));
}

const char *stage_command(Wish wish) {
    static char line[COMMAND_LINE_SIZE];
    line[wish.type == WISH_COMMAND ? command_write_line(wish.command, line) : 0] = '\0';
    return line;
}

Canvas stage_canvas(int width, int height, Look look) {
    static Canvas canvas;
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    canvas_free(&canvas);
    canvas = canvas_new(width, height, look);
    return canvas;
}

Canvas stage_draw(const Model *model) {
    Canvas canvas = stage_canvas(model->width, model->height, (Look){0});
    model_draw(model, canvas);
    return canvas;
}

const char *stage_text(Canvas canvas) {
    static Buffer text;
    buffer_clear(&text);
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            uint32_t glyph = canvas_cell(canvas, x, y).glyph;
            if (glyph != GLYPH_COVERED) {
                buffer_format(&text, "%lc", (wint_t)glyph);
            }
        }
        buffer_add_char(&text, '\n');
    }
    return buffer_text(&text);
}

Rect stage_find(Canvas canvas, const char *text) {
    for (int y = 0; y < canvas.height; y++) {
        const char *line = stage_text(canvas_part(canvas, (Rect){0, y, canvas.width, 1}));
        const char *found = strstr(line, text);
        if (found != NULL) {
            return (Rect){text_width(canvas, line) - text_width(canvas, found), y,
                          text_width(canvas, text), 1};
        }
    }
    return (Rect){0};
}

Style stage_style(Canvas canvas, const char *text) {
    assert_shows(canvas, text);
    Rect place = stage_find(canvas, text);
    return canvas_cell(canvas, place.x, place.y).style;
}

uint64_t stage_digest(Canvas canvas) {
    uint64_t digest = 0xCBF29CE484222325U;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_cell(canvas, x, y);
            const uint32_t parts[] = {cell.glyph, cell.style.ink, cell.style.paper, cell.style.bold,
                                      cell.style.reverse};
            for (int i = 0; i < LENGTH(parts); i++) {
                digest = (digest ^ parts[i]) * 0x100000001B3U;
            }
        }
    }
    return digest;
}
