#include "api/text/text_reach.h"

#include "api/command/command.h"
#include "api/text/text_words.h"

void text_reach_write_range(Buffer *out, const Effect *effect) {
    static const char *const shapes[SHAPE_COUNT] = {[SHAPE_CONE] = " (cone ahead)",
                                                    [SHAPE_LINE] = " (straight ahead)",
                                                    [SHAPE_AROUND] = " (all round)"};
    buffer_format(out, "%d%s", effect->range,
                  shapes[effect->shape] != NULL ? shapes[effect->shape] : "");
    if (effect->shape == SHAPE_BURST) {
        buffer_format(out, " (burst %d)", effect->radius);
    }
}

/* NULL unless the hero knows it and it takes a target. */
static const SpellInfo *aimed_spell(const View *view, int spell) {
    const SpellInfo *info = hero_knows_spell(&view->hero, (Spell)spell)
                                ? ruleset_spell(ruleset_find(view->rules), (Spell)spell)
                                : NULL;
    return info != NULL && info->effect.shape != SHAPE_SELF ? info : NULL;
}

void text_reach_write_spells(Buffer *out, const View *view) {
    int count = 0;
    for (int spell = 1; spell < SPELL_COUNT; spell++) {
        const SpellInfo *info = aimed_spell(view, spell);
        if (info != NULL) {
            text_begin_element(out, &count, "Spell ranges: ");
            buffer_format(out, "%s ", name_of(NAMES_SPELL, spell));
            text_reach_write_range(out, &info->effect);
        }
    }
    text_end_list(out, count, ".\n");
}

static bool weapon_reaches(const View *view, const SeenMonster *monster) {
    return view_check(view, (Action){.type = ACTION_ATTACK, .target = monster->id}) == ACCEPTED;
}

/* As bits by Spell. */
static uint64_t cantrips_reaching(const View *view, const SeenMonster *monster) {
    uint64_t spells = 0;
    for (int spell = 1; spell < SPELL_COUNT; spell++) {
        const SpellInfo *info = aimed_spell(view, spell);
        Action cast = {.type = ACTION_CAST, .argument = (uint8_t)spell, .target = monster->id};
        if (info != NULL && info->level == 0 && view_check(view, cast) == ACCEPTED) {
            spells |= UINT64_C(1) << spell;
        }
    }
    return spells;
}

bool text_reach_has_means(const View *view, const SeenMonster *monster) {
    return weapon_reaches(view, monster) || cantrips_reaching(view, monster) != 0;
}

/* The turn after which a monster beside or behind the hero is on the tile ahead. */
static bool find_turn(const View *view, const SeenMonster *monster, char line[COMMAND_LINE_SIZE]) {
    for (int side = SIDE_RIGHT; side < SIDE_COUNT; side++) {
        Action turn = {.type = ACTION_TURN, .argument = (uint8_t)side};
        Point at = point_step(view->hero.at, direction_turn(view->hero.facing, (Side)side));
        if (point_equals(at, monster->at) && view_check(view, turn) == ACCEPTED) {
            command_write_line(command_of_action(turn), line);
            return true;
        }
    }
    return false;
}

void text_reach_write_means(Buffer *out, const View *view, const SeenMonster *monster) {
    bool by_weapon = weapon_reaches(view, monster);
    int count = by_weapon;
    char turn[COMMAND_LINE_SIZE];
    buffer_add_text(out, by_weapon ? "in reach of attack" : "");
    for (uint64_t rest = cantrips_reaching(view, monster); rest != 0; rest &= rest - 1) {
        buffer_format(out, "%s%s", count++ == 0 ? "in reach of " : "|",
                      name_of(NAMES_SPELL, __builtin_ctzll(rest)));
    }
    if (!by_weapon && find_turn(view, monster, turn)) {
        text_begin_element(out, &count, "");
        buffer_format(out, "%s to attack", turn);
    }
    buffer_add_text(out, count > 0 ? "" : "out of reach");
}
