#include "api/text/text_choices.h"

#include <twelvedeep/names.h>
#include <twelvedeep/ruleset.h>

#include "api/command/command.h"
#include "api/text/text_reach.h"
#include "api/text/text_words.h"

static void write_blow(Buffer *out, const Ruleset *rules, const SeenMonster *monster) {
    const IntentInfo *info = ruleset_intent(rules, monster->intent.kind);
    if (info == NULL) {
        return;
    }
    buffer_add_text(out, " for ");
    text_write_dice(out, monster_intent_damage(rules, monster));
    buffer_format(out, " %s", name_of(NAMES_DAMAGE_TYPE, info->damage_type));
    if (info->condition != CONDITION_NONE) {
        buffer_format(out, " and %s", name_of(NAMES_CONDITION, info->condition));
    }
}

static void write_intent(Buffer *out, const View *view, const SeenMonster *monster) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Intent *intent = &monster->intent;
    char name[EVENT_TEXT_SIZE];
    monster_name(rules, monster, name);
    buffer_format(out, "- %s (id %d): %s", name, monster->id, name_of(NAMES_INTENT, intent->kind));
    write_blow(out, rules, monster);
    buffer_add_text(out, ", on");
    for (int i = 0; i < intent->tile_count; i++) {
        buffer_format(out, " %d,%d", intent->tiles[i].x, intent->tiles[i].y);
    }
    buffer_add_text(out, intent_covers(intent, view->hero.at) ? " (YOUR TILE)\n" : "\n");
}

static void write_parting_blows(Buffer *out, const View *view) {
    int count = 0;
    for (int i = 0; i < view->monster_count; i++) {
        if (view_step_provokes(view, &view->monsters[i])) {
            text_begin_element(out, &count, "; a step gives a free attack to ");
            buffer_format(out, "id %d", view->monsters[i].id);
        }
    }
}

static Command step_to(int side) {
    return command_of_action((Action){.type = ACTION_MOVE, .argument = (uint8_t)side});
}

/* False if there is no step to take. */
static bool write_dodges(Buffer *out, const View *view, const SeenMonster *threat) {
    unsigned sides = view_dodges(view);
    Hold best = HOLD_NONE;
    int best_side = 0;
    int count = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (((sides >> side) & 1U) && view_check(view, step_to(side).action) == ACCEPTED) {
            Hold hold = text_reach_after_step(view, threat, (Side)side);
            buffer_add_text(out, count++ == 0 ? "To dodge: " : ", or ");
            text_write_command(out, step_to(side));
            buffer_add_text(out, hold == HOLD_REACH ? " (keeps it in reach)" : "");
            best_side = hold > best ? side : best_side;
            best = hold > best ? hold : best;
        }
    }
    if (count > 0) {
        write_parting_blows(out, view);
    }
    if (best != HOLD_NONE) {
        buffer_add_text(out, ". To strike back too: [\"");
        text_write_command(out, step_to(best_side));
        buffer_format(out, "\", \"fight %d\"]", threat->id);
    }
    return count > 0;
}

static void write_ways_out(Buffer *out, const View *view) {
    const SeenMonster *threat = view_threat_at(view, view->hero.at);
    if (threat == NULL) {
        buffer_add_text(out, "You are not on their tiles.\n");
        return;
    }
    if (!write_dodges(out, view, threat)) {
        buffer_add_text(out, "No step is safe. To cancel it: kill, stun, frighten or put to sleep");
    }
    buffer_add_text(out, ". To brace for half damage: wait.\n");
}

void text_choices_write_intents(Buffer *out, const View *view, int limit) {
    int count = 0;
    for (int threatens = 1; threatens >= 0 && view->status == STATUS_PLAYING; threatens--) {
        for (int i = 0; i < view->monster_count; i++) {
            const SeenMonster *monster = &view->monsters[i];
            if (monster->intent.kind != INTENT_NONE &&
                intent_covers(&monster->intent, view->hero.at) == threatens && count++ < limit) {
                buffer_add_text(out,
                                count == 1 ? "Intents (they hit after your next move):\n" : "");
                write_intent(out, view, monster);
            }
        }
    }
    if (count > limit) {
        buffer_format(out, "- %d more: see map=full\n", count - limit);
    }
    if (count > 0) {
        write_ways_out(out, view);
    }
}

static const char SWAP_TO_GREATSWORD[] =
    " In three turns: [\"learn great_weapon\", \"unequip shield\", \"equip greatsword\"]";

static void write_offer(Buffer *out, const View *view, bool is_new) {
    const Talent *offer = view->hero.talent_offer;
    buffer_add_text(out, is_new ? "Talents on offer (choose one; it takes a turn):\n"
                                : "On offer: learn ");
    for (int i = 0; i < TALENT_OFFER_SIZE; i++) {
        const TalentInfo *info = ruleset_talent(ruleset_find(view->rules), offer[i]);
        const char *name = name_of(NAMES_TALENT, offer[i]);
        if (is_new && info != NULL) {
            bool needs_swap = offer[i] == TALENT_GREAT_WEAPON &&
                              view->hero.equipment[SLOT_SHIELD].kind != ITEM_NONE;
            buffer_format(out, "- learn %s: %s%s\n", name, info->description,
                          needs_swap ? SWAP_TO_GREATSWORD : "");
        } else if (!is_new) {
            buffer_format(out, "%s%s", name, i + 1 < TALENT_OFFER_SIZE ? "|" : ".\n");
        }
    }
}

void text_choices_write_talents(Buffer *out, const View *view, const View *before) {
    const Hero *hero = &view->hero;
    int count = 0;
    bool are_old = before != NULL && before->hero.talents == hero->talents;
    for (uint64_t rest = are_old ? 0 : hero->talents; rest != 0; rest &= rest - 1) {
        text_begin_element(out, &count, "Talents: ");
        buffer_add_text(out, name_of(NAMES_TALENT, __builtin_ctzll(rest)));
    }
    text_end_list(out, count, ".\n");
    if (view->status == STATUS_PLAYING && hero->talent_offer[0] != TALENT_NONE) {
        write_offer(out, view,
                    before == NULL || memcmp(hero->talent_offer, before->hero.talent_offer,
                                             sizeof hero->talent_offer) != 0);
    }
}

void text_choices_write_terms(Buffer *out, const View *view, const SetPiece *piece) {
    const Ruleset *rules = ruleset_find(view->rules);
    char text[EVENT_TEXT_SIZE];
    buffer_add(out, text, set_piece_risk(rules, piece, text));
    buffer_add_char(out, ' ');
    buffer_add(out, text, set_piece_prize(rules, piece, text));
}
