#include "client/panels/stats_panel.h"

#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"
#include "client/game/lore.h"
#include "client/panels/slot_list.h"

enum { FIGURES_WIDTH = 10, ARMOR_WIDTH = 8, EXPERIENCE_WIDTH = 13 };

/* The ways to save rows, in the order in which they are taken. Each includes those before it. */
typedef enum Squeeze {
    SQUEEZE_NOTHING,
    SQUEEZE_GAPS,
    SQUEEZE_TALENTS,     /* the sheet has them */
    SQUEEZE_EMPTY_GEAR,  /* no row says "none" */
    SQUEEZE_GEAR_LABELS, /* the names run on */
    SQUEEZE_SUPPLIES,    /* one row */
    SQUEEZE_COMBAT,      /* only the AC, beside the XP */
    SQUEEZE_SLOTS,
    SQUEEZE_EXPERIENCE, /* its figures beside the HP, and the AC beside the name */
    SQUEEZE_GOLD,       /* the potions and keys run on after the gear */
    SQUEEZE_FEATURE,    /* the spellbook has the one that no slot holds */
    SQUEEZE_SLOT_NUMBERS,
} Squeeze;

void stats_panel_update(StatsPanel *panel, const ReceivedReply *reply, const QuickSlots *slots) {
    panel->view = reply->view;
    memcpy(panel->equipment, reply->labels.equipment, sizeof panel->equipment);
    panel->slots = *slots;
    panel->fresh_damage = 0;
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->target.role == ROLE_HERO && event->turn == reply->view.turn) {
            panel->fresh_damage += event->damage;
        }
    }
}

static void draw_armor_class(Pen *pen, const Sheet *sheet) {
    pen_write(pen, ink(COLOR_LABEL), "AC: ");
    pen_write(pen, bold(COLOR_BRIGHT), "%d", sheet->ac);
}

/* A long name has a row to itself. */
static void draw_title(Pen *pen, const View *view, bool with_armor) {
    char rank[48];
    int length = snprintf(rank, sizeof rank, "Level %d %s", view->hero.level,
                          lore_class(ruleset_find(view->rules), view->hero.hero_class));
    length += with_armor ? ARMOR_WIDTH : 0;
    if (text_width(pen->canvas, view->name) + length < pen->canvas.width) {
        pen_write(pen, bold(COLOR_BRIGHT), "%s", view->name);
    } else {
        pen_field(pen, bold(COLOR_BRIGHT), pen->canvas.width, view->name);
        pen_newline(pen);
    }
    if (with_armor) {
        pen->x = pen->canvas.width - length;
        draw_armor_class(pen, &view->hero.sheet);
    }
    pen_right(pen, ink(COLOR_TEXT), "%s", rank);
    pen_newline(pen);
}

/* To the nearest cell, but neither empty nor full unless it is. */
static int filled_cells(int64_t part, int64_t whole, int width) {
    if (part <= 0 || part >= whole) {
        return part <= 0 ? 0 : width;
    }
    return clamp((int)((2 * part * width + whole) / (2 * whole)), 1, width - 1);
}

static void draw_health(Pen *pen, const StatsPanel *panel) {
    const Hero *hero = &panel->view.hero;
    pen_write(pen, ink(COLOR_LABEL), "HP ");
    int width = pen->canvas.width - pen->x - FIGURES_WIDTH;
    int left = filled_cells(hero->hp, hero->max_hp, width);
    int before = filled_cells(hero->hp + greatest(panel->fresh_damage, 0), hero->max_hp, width);
    bool is_low = hero_is_in_peril(hero);
    pen_repeat(pen, U'█', ink(is_low ? COLOR_WARNING : COLOR_HEALTH), left);
    pen_repeat(pen, U'▒', ink(COLOR_DAMAGE), before - left);
    pen_repeat(pen, U'░', ink(COLOR_LOST), width - before);
    pen_right(pen, bold(is_low ? COLOR_DAMAGE : COLOR_HEALTH), "%d/%d", hero->hp, hero->max_hp);
    pen_newline(pen);
}

static void draw_experience_figures(Pen *pen, const Hero *hero, const char *label) {
    if (hero->xp_next == 0) {
        pen_right(pen, ink(COLOR_TEXT), "%s%d", label, hero->xp);
    } else {
        pen_right(pen, ink(COLOR_TEXT), "%s%d/%d", label, hero->xp, hero->xp_next);
    }
}

static void draw_experience(Pen *pen, const Hero *hero) {
    pen_write(pen, ink(COLOR_LABEL), "XP ");
    int width = pen->canvas.width - pen->x - FIGURES_WIDTH;
    int done = filled_cells((int64_t)hero->xp - hero->xp_level,
                            (int64_t)hero->xp_next - hero->xp_level, width);
    done = hero->xp_next == 0 ? width : done;
    pen_repeat(pen, U'█', ink(COLOR_KEY), done);
    pen_repeat(pen, U'░', ink(COLOR_DIM), width - done);
    draw_experience_figures(pen, hero, "");
    pen_newline(pen);
}

static void draw_spell_slots(Pen *pen, const Hero *hero) {
    pen_write(pen, ink(COLOR_LABEL), "MP");
    if (hero->spell_slots[0].max == 0) {
        pen_write(pen, ink(COLOR_DIM), " no spell slots");
    }
    for (int i = 0; i < SPELL_LEVELS && hero->spell_slots[i].max > 0; i++) {
        pen_write(pen, ink(COLOR_MAGIC), " L%d", i + 1);
        pen_repeat(pen, ' ', ink(COLOR_MAGIC), hero->spell_slots[SPELL_LEVELS - 2].max == 0);
        pen_pips(pen, COLOR_MAGIC, hero->spell_slots[i].left, hero->spell_slots[i].max);
    }
    pen_newline(pen);
}

static void draw_combat(Pen *pen, const Sheet *sheet) {
    draw_armor_class(pen, sheet);
    pen->x = (pen->canvas.width + 1) / 3;
    pen_write(pen, ink(COLOR_LABEL), "Hit ");
    pen_write(pen, ink(COLOR_TEXT), "%+d", sheet->attack_bonus);
    pen->x = (pen->canvas.width + 1) / 3 * 2;
    pen_write(pen, ink(COLOR_LABEL), "Dmg ");
    pen_write(pen, ink(COLOR_TEXT), "%s", lore_dice(sheet->damage).text);
    pen_newline(pen);
}

static void draw_abilities(Pen *pen, const Hero *hero) {
    for (Ability ability = 0; ability != ABILITY_COUNT; ability++) {
        pen->x = (pen->canvas.width + 1) / 3 * (ability % 3);
        pen_write(pen, ink(COLOR_LABEL), "%s ",
                  lore_capitals(name_of(NAMES_ABILITY, ability)).text);
        pen_write(pen, ink(COLOR_TEXT), "%2d (%+d)", hero->abilities[ability],
                  hero_modifier(hero, ability));
        if (ability % 3 == 2) {
            pen_newline(pen);
        }
    }
}

/* Moves to where a thing of this width goes in a list that runs on. */
static void make_way(Pen *pen, int width, const char *separator) {
    if (pen->x > 0 && pen->x + (int)strlen(separator) + width > pen->canvas.width) {
        pen_newline(pen);
    } else if (pen->x > 0) {
        pen_write(pen, ink(COLOR_LABEL), "%s", separator);
    }
}

static void end_row(Pen *pen) {
    if (pen->x > 0) {
        pen_newline(pen);
    }
}

static void draw_item(Pen *pen, const StatsPanel *panel, Slot slot, const char *separator) {
    Item item = panel->view.hero.equipment[slot];
    const char *flaw = item.corrosion > 0 ? " (corroded)" : "";
    make_way(pen, text_width(pen->canvas, panel->equipment[slot]) + (int)strlen(flaw), separator);
    pen_write(pen, ink(lore_item_color(ruleset_find(panel->view.rules), item)), "%s",
              panel->equipment[slot]);
    pen_write(pen, ink(COLOR_DANGER), "%s", flaw);
}

static void draw_gear(Pen *pen, const StatsPanel *panel, Squeeze squeeze) {
    for (Slot slot = 0; slot != SLOT_COUNT; slot++) {
        bool is_worn = panel->view.hero.equipment[slot].kind != ITEM_NONE;
        if (is_worn && squeeze >= SQUEEZE_GEAR_LABELS) {
            draw_item(pen, panel, slot, ", ");
        } else if (is_worn || squeeze < SQUEEZE_EMPTY_GEAR) {
            pen_write(pen, ink(COLOR_LABEL), "%-6s", lore_name(NAMES_SLOT, slot).text);
            if (is_worn) {
                draw_item(pen, panel, slot, " ");
            } else {
                pen_write(pen, ink(COLOR_DIM), " none");
            }
            pen_newline(pen);
        }
    }
}

static void draw_count(Pen *pen, const char *label, int count, Color color) {
    pen_write(pen, ink(COLOR_LABEL), "%s ", label);
    pen_write(pen, ink(count > 0 ? color : COLOR_DIM), "%d", count);
}

static void draw_supplies(Pen *pen, const View *view, Squeeze squeeze) {
    const struct {
        const char *label;
        int count;
        Color color;
        bool is_vital;
    } supplies[] = {
        {"Gold", view->hero.gold, COLOR_LOOT, true},
        {"Keys", view->hero.keys, COLOR_LOOT, true},
        {"Score", view->score, COLOR_TEXT, false},
        {"Healing", powers_count_healing(view), COLOR_HEALTH, true},
        {"Rations", view->hero.rations, COLOR_TEXT, false},
        {"Hit dice", view->hero.hit_dice, COLOR_TEXT, false},
    };
    int place = 0;
    for (int i = 0; i < LENGTH(supplies); i++) {
        if (supplies[i].is_vital || squeeze < SQUEEZE_SUPPLIES) {
            pen->x = (pen->canvas.width + 1) / 3 * (place % 3);
            draw_count(pen, supplies[i].label, supplies[i].count, supplies[i].color);
            if (++place % 3 == 0) {
                pen_newline(pen);
            }
        }
    }
}

static void draw_bare_supplies(Pen *pen, const View *view) {
    int healing = powers_count_healing(view);
    int width = (int)strlen(words_of("Keys %d Healing %d", view->hero.keys, healing).text);
    make_way(pen, width, " ");
    pen->x = pen->canvas.width - width;
    draw_count(pen, "Keys", view->hero.keys, COLOR_LOOT);
    pen->x++;
    draw_count(pen, "Healing", healing, COLOR_HEALTH);
}

static void draw_talents(Pen *pen, const View *view) {
    for (Talent talent = 0; talent != TALENT_COUNT; talent++) {
        const TalentInfo *info = ruleset_talent(ruleset_find(view->rules), talent);
        if (info != NULL && hero_has_talent(&view->hero, talent)) {
            make_way(pen, (int)strlen(info->title), ", ");
            pen_write(pen, ink(COLOR_CHOICE), "%s", info->title);
        }
    }
    end_row(pen);
}

/* "EXPOSED" beside "HIDDEN" would read as its opposite. */
static Words name_condition(const View *view, Condition condition) {
    return lore_capitals(condition == CONDITION_EXPOSED
                             ? "Hide cooldown"
                             : lore_condition(ruleset_find(view->rules), condition));
}

/* False if there is no room for it. With `keeps_room`, some is kept to say how many more there are.
 */
static bool draw_condition(Pen *pen, const View *view, Condition condition, bool keeps_room) {
    char text[2 * EVENT_TEXT_SIZE];
    int width = snprintf(text, sizeof text, "%s (%d)", name_condition(view, condition).text,
                         view->hero.conditions[condition]);
    Pen next = *pen;
    make_way(&next, width, " ");
    int last_line = next.canvas.height - 1;
    if (keeps_room &&
        (next.y > last_line || (next.y == last_line && next.x + width + 4 > next.canvas.width))) {
        return false;
    }
    pen_write(&next, lore_is_harmful(condition) ? reversed(COLOR_WARNING) : ink(COLOR_WAY), "%s",
              text);
    *pen = next;
    return true;
}

/* They always take a row, so that the panel does not jump at the first. */
static void draw_conditions(Pen *pen, const View *view, bool overflows) {
    int left_out = 0;
    for (int harmful = 1; harmful >= 0; harmful--) {
        for (Condition condition = 1; condition != CONDITION_COUNT; condition++) {
            if (hero_is(&view->hero, condition) && lore_is_harmful(condition) == harmful) {
                left_out += !draw_condition(pen, view, condition, overflows);
            }
        }
    }
    if (left_out > 0) {
        pen->y = pen->canvas.height - 1;
        pen_right(pen, ink(COLOR_WAY), "+%d", left_out);
    }
    pen_newline(pen);
}

static void draw_numbers(Pen *pen, const StatsPanel *panel, Squeeze squeeze) {
    const Hero *hero = &panel->view.hero;
    draw_title(pen, &panel->view, squeeze >= SQUEEZE_EXPERIENCE);
    if (squeeze >= SQUEEZE_EXPERIENCE) {
        Pen left = *pen;
        left.canvas.width -= EXPERIENCE_WIDTH;
        draw_health(&left, panel);
        draw_experience_figures(pen, hero, "XP ");
        pen_newline(pen);
        draw_spell_slots(pen, hero);
    } else {
        draw_health(pen, panel);
        draw_spell_slots(pen, hero);
        if (squeeze >= SQUEEZE_COMBAT) {
            draw_armor_class(pen, &hero->sheet);
            pen->x = ARMOR_WIDTH;
        }
        draw_experience(pen, hero);
    }
    pen->y += squeeze < SQUEEZE_GAPS;
    if (squeeze < SQUEEZE_COMBAT) {
        draw_combat(pen, &hero->sheet);
    }
    draw_abilities(pen, hero);
}

/* Returns the rows that it takes. */
static int draw_squeezed(const StatsPanel *panel, Canvas canvas, Squeeze squeeze, bool overflows) {
    const View *view = &panel->view;
    int gap = squeeze < SQUEEZE_GAPS;
    SlotForm packed = squeeze < SQUEEZE_SLOT_NUMBERS ? SLOTS_PACKED : SLOTS_BARE;
    Pen pen = pen_at(canvas, 0, 0);
    draw_numbers(&pen, panel, squeeze);
    pen.y += gap;
    draw_gear(&pen, panel, squeeze);
    if (squeeze >= SQUEEZE_GOLD) {
        draw_bare_supplies(&pen, view);
    }
    end_row(&pen);
    if (squeeze < SQUEEZE_TALENTS) {
        draw_talents(&pen, view);
    }
    pen.y += gap;
    if (squeeze < SQUEEZE_GOLD) {
        draw_supplies(&pen, view, squeeze);
    }
    pen.y += gap;
    slot_list_draw(&pen, view, &panel->slots, squeeze < SQUEEZE_SLOTS ? SLOTS_IN_A_TABLE : packed,
                   squeeze < SQUEEZE_FEATURE);
    pen.y += gap;
    draw_conditions(&pen, view, overflows);
    return pen.y;
}

void stats_panel_draw(const StatsPanel *panel, Canvas canvas) {
    Canvas measure = {.width = canvas.width, .look = canvas.look};
    Squeeze squeeze = SQUEEZE_NOTHING;
    bool overflows = draw_squeezed(panel, measure, squeeze, false) > canvas.height;
    while (overflows && squeeze < SQUEEZE_SLOT_NUMBERS) {
        overflows = draw_squeezed(panel, measure, ++squeeze, false) > canvas.height;
    }
    draw_squeezed(panel, canvas, squeeze, overflows);
}
