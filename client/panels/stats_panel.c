#include "client/panels/stats_panel.h"

#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/draw/pen.h"
#include "client/game/lore.h"

enum { ROOMY_HEIGHT = 25, FIGURES_WIDTH = 10 };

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

static void draw_title(Pen *pen, const View *view) {
    char rank[48];
    int length = snprintf(rank, sizeof rank, "Level %d %s", view->hero.level,
                          lore_class(ruleset_find(view->rules), view->hero.hero_class));
    pen_field(pen, bold(COLOR_BRIGHT), pen->canvas.width - length - 1, view->name);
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

static void draw_experience(Pen *pen, const Hero *hero) {
    pen_write(pen, ink(COLOR_LABEL), "XP ");
    int width = pen->canvas.width - pen->x - FIGURES_WIDTH;
    int done = filled_cells((int64_t)hero->xp - hero->xp_level,
                            (int64_t)hero->xp_next - hero->xp_level, width);
    done = hero->xp_next == 0 ? width : done;
    pen_repeat(pen, U'█', ink(COLOR_KEY), done);
    pen_repeat(pen, U'░', ink(COLOR_DIM), width - done);
    if (hero->xp_next == 0) {
        pen_right(pen, ink(COLOR_TEXT), "%d", hero->xp);
    } else {
        pen_right(pen, ink(COLOR_TEXT), "%d/%d", hero->xp, hero->xp_next);
    }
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
    pen_write(pen, ink(COLOR_LABEL), "AC: ");
    pen_write(pen, bold(COLOR_BRIGHT), "%d", sheet->ac);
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

static void draw_gear(Pen *pen, const StatsPanel *panel, Slot slot) {
    Item item = panel->view.hero.equipment[slot];
    Color color = lore_item_color(ruleset_find(panel->view.rules), item);
    pen_write(pen, ink(COLOR_LABEL), "%-7s", lore_name(NAMES_SLOT, slot).text);
    if (item.kind == ITEM_NONE) {
        pen_write(pen, ink(COLOR_DIM), "none");
    } else {
        pen_write(pen, ink(color), "%s", panel->equipment[slot]);
        pen_write(pen, ink(COLOR_DANGER), "%s", item.corrosion > 0 ? " (corroded)" : "");
    }
    pen_newline(pen);
}

static void draw_count(Pen *pen, int column, const char *label, int count, Color color) {
    pen->x = (pen->canvas.width + 1) / 3 * column;
    pen_write(pen, ink(COLOR_LABEL), "%s ", label);
    pen_write(pen, ink(count > 0 ? color : COLOR_DIM), "%d", count);
}

static void draw_supplies(Pen *pen, const View *view) {
    draw_count(pen, 0, "Gold", view->hero.gold, COLOR_LOOT);
    draw_count(pen, 1, "Keys", view->hero.keys, COLOR_LOOT);
    draw_count(pen, 2, "Score", view->score, COLOR_TEXT);
    pen_newline(pen);
    draw_count(pen, 0, "Healing", powers_count_healing(view), COLOR_HEALTH);
    draw_count(pen, 1, "Rations", view->hero.rations, COLOR_TEXT);
    draw_count(pen, 2, "Hit dice", view->hero.hit_dice, COLOR_TEXT);
    pen_newline(pen);
}

static void draw_power(Pen *pen, const View *view, char key, Action power) {
    int half = (pen->canvas.width + 1) / 2;
    bool is_charged = power_is_charged(view, power);
    pen_write(pen, is_charged ? bold(COLOR_KEY) : ink(COLOR_DIM), "%c%c", key,
              is_charged ? ' ' : '-');
    pen_field(pen, ink(is_charged ? COLOR_MAGIC : COLOR_DIM), half - 3, power_title(view, power));
    if (++pen->x > half) {
        pen_newline(pen);
    }
}

/* The eighth place is for a feature that no slot holds. */
static void draw_quick_slots(Pen *pen, const StatsPanel *panel) {
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (action_is_power(panel->slots.powers[slot])) {
            draw_power(pen, &panel->view, (char)('1' + slot), panel->slots.powers[slot]);
        }
    }
    Action powers[MOST_POWERS];
    int last = powers_list(&panel->view, powers) - 1;
    if (last >= 0 && powers[last].type == ACTION_FEATURE &&
        quick_slots_find(&panel->slots, powers[last]) < 0) {
        draw_power(pen, &panel->view, 'F', powers[last]);
    }
    if (pen->x > 0) {
        pen_newline(pen);
    }
}

/* False if there is no room for it. Some is kept to say how many more there are. */
static bool draw_condition(Pen *pen, const View *view, Condition condition) {
    char text[2 * EVENT_TEXT_SIZE];
    int width = snprintf(text, sizeof text, "%s (%d)",
                         lore_capitals(lore_condition(ruleset_find(view->rules), condition)).text,
                         view->hero.conditions[condition]);
    Pen next = *pen;
    if (next.x + width > next.canvas.width) {
        pen_newline(&next);
    }
    int last_line = next.canvas.height - 1;
    if (next.y > last_line || (next.y == last_line && next.x + width + 3 > next.canvas.width)) {
        return false;
    }
    pen_write(&next, lore_is_harmful(condition) ? reversed(COLOR_WARNING) : ink(COLOR_WAY), "%s",
              text);
    *pen = pen_at(next.canvas, next.x + 1, next.y);
    return true;
}

static void draw_conditions(Pen *pen, const View *view) {
    int left_out = 0;
    for (int harmful = 1; harmful >= 0; harmful--) {
        for (Condition condition = 1; condition != CONDITION_COUNT; condition++) {
            if (hero_is(&view->hero, condition) && lore_is_harmful(condition) == harmful) {
                left_out += !draw_condition(pen, view, condition);
            }
        }
    }
    if (left_out > 0) {
        pen->y = pen->canvas.height - 1;
        pen_right(pen, ink(COLOR_WAY), "+%d", left_out);
    }
}

void stats_panel_draw(const StatsPanel *panel, Canvas canvas) {
    const View *view = &panel->view;
    int gap = canvas.height >= ROOMY_HEIGHT;
    Pen pen = pen_at(canvas, 0, 0);
    draw_title(&pen, view);
    draw_health(&pen, panel);
    draw_spell_slots(&pen, &view->hero);
    draw_experience(&pen, &view->hero);
    pen.y += gap;
    draw_combat(&pen, &view->hero.sheet);
    draw_abilities(&pen, &view->hero);
    pen.y += gap;
    for (Slot slot = 0; slot != (gap ? SLOT_COUNT : SLOT_RING); slot++) {
        draw_gear(&pen, panel, slot);
    }
    pen.y += gap;
    draw_supplies(&pen, view);
    pen.y += gap;
    draw_quick_slots(&pen, panel);
    draw_conditions(&pen, view);
}
