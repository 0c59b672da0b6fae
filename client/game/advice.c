#include "client/game/advice.h"

#include <twelvedeep/odds.h>

#include "client/game/finds.h"
#include "client/game/words.h"

static const char *hint_at_loot(const Situation *situation) {
    const View *view = &situation->view;
    Point at;
    if (!finds_nearest_loot(situation, &at)) {
        return finds_nearest_lock(view, &at)        ? " V unlocks a door."
               : finds_nearest_set_piece(view, &at) ? " V walks to the set piece."
                                                    : "";
    }
    const FloorItem *item = view_item_at(view, at);
    if (item == NULL) {
        return " V opens a chest.";
    }
    return item_is_counted(item->item.kind) || hero_free_slot(&view->hero) >= 0
               ? " V takes the loot."
               : " Your backpack is full: press I, and D drops.";
}

static Words tell_remains(const Situation *situation) {
    Words remains = finds_remains(situation);
    Point stairs;
    const char *way = view_find_stairs(&situation->view, &stairs)
                          ? "N descends."
                          : "The way down is behind a lock, a trap or a secret door: X searches.";
    return remains.text[0] == '\0'
               ? words_of("All within reach is explored. %s", way)
               : words_of("Explored. Left: %s.%s %s", remains.text, hint_at_loot(situation), way);
}

static Words tell_news(const Situation *situation, const Tidings *tidings, const char *news) {
    const View *view = &situation->view;
    for (int i = 0; i < view->set_piece_count; i++) {
        if (!tileset_has(&tidings->known, view->set_pieces[i].at)) {
            return words_of("Spotted: %s. M, then Tab, shows its risk and its prize.", news);
        }
    }
    return words_of("Spotted: %s.%s", news,
                    strstr(news, "a shop") != NULL ? " P lists its wares."
                                                   : hint_at_loot(situation));
}

static Words tell_stop(const Situation *situation, const Tidings *tidings) {
    const View *view = &situation->view;
    Words news = finds_news(situation, &tidings->known);
    if (tidings->stopped == STOP_HURT) {
        return words_of("You stop, for you have been badly hurt.");
    }
    if (tidings->stopped == STOP_NONE || tidings->is_alarming) {
        return (Words){""};
    }
    bool is_finished = (tidings->stopped != STOP_ARRIVED || tidings->is_exploring) &&
                       view->monster_count == 0 && !finds_may_remain(situation);
    if (is_finished && !finds_call_for_choice(view, &tidings->known)) {
        return tell_remains(situation);
    }
    if (news.text[0] != '\0') {
        return tell_news(situation, tidings, news.text);
    }
    return words_of("%s",
                    tidings->stopped == STOP_LOST    ? "You have lost it from sight, or from reach."
                    : tidings->stopped == STOP_LIMIT ? "You pause, for nothing has come of that."
                                                     : "");
}

/* Whether the hunters next to the hero could do it between them, and two rounds of their usual
 * blows would too. The worst case alone would cry wolf at every rat. */
static bool may_die_next_turn(const View *view) {
    int worst = 0;
    int usual = 0;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (monster->aware && !monster_is(monster, CONDITION_STUNNED) &&
            !monster_is(monster, CONDITION_OFF_BALANCE) &&
            point_distance(view->hero.at, monster->at) == 1) {
            Threat threat = odds_of_monster(view, monster);
            worst += threat.worst_turn;
            usual += threat.melee.rolls * threat.melee.damage;
        }
    }
    return worst >= view->hero.hp && 2 * usual >= view->hero.hp;
}

static Words tell_need(const Situation *situation, const Tidings *tidings) {
    const View *view = &situation->view;
    const Hero *hero = &view->hero;
    bool can_drink = powers_count_healing(view) > 0 && hero->hp < hero->max_hp &&
                     !hero_is(hero, CONDITION_SATED) && !hero_is(hero, CONDITION_STUNNED);
    if (tidings->is_hurt && hero_is_in_peril(hero)) {
        return words_of("You are near death.%s", can_drink ? " Q drinks a healing potion." : "");
    }
    if (may_die_next_turn(view)) {
        return words_of("One bad turn could kill you. %s",
                        can_drink ? "Q drinks a healing potion." : "U gives the odds.");
    }
    if (tidings->has_offer) {
        return words_of("L shows the talents on offer. They wait until you take one.");
    }
    if (tidings->has_unslotted_spell) {
        return words_of("Your quick slots are full. B casts a new spell, or puts it on a key.");
    }
    if (tidings->upgrade.kind != ITEM_NONE) {
        char name[ITEM_NAME_SIZE];
        item_name(ruleset_find(view->rules), tidings->upgrade, name);
        return words_of("%s may be better than what you wear. Press I to compare.", name);
    }
    return (Words){""};
}

Words advice_after(const Situation *situation, const Tidings *tidings) {
    Words need = tell_need(situation, tidings);
    Words stop = tell_stop(situation, tidings);
    if (need.text[0] == '\0' || stop.text[0] == '\0' || tidings->stopped == STOP_HURT) {
        return need.text[0] != '\0' ? need : stop;
    }
    return words_of("%s %s", need.text, stop.text);
}

Words advice_on_refusal(const Situation *situation, Command command) {
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSED_DOOR] = "A closed door blocks the way. Face it, and E opens it.",
        [REFUSED_MONSTER] = "A monster blocks the way. Space attacks it, and Enter fights it.",
        [REFUSED_NO_MELEE_TARGET] =
            "No monster stands on the tile ahead. Enter closes in and fights.",
        [REFUSED_THREATENED] =
            "A monster has noticed you. Enter fights, H lets it come, or step away.",
        [REFUSED_MONSTER_IN_WAY] =
            "A monster is in the way. Enter fights it, and Tab chooses which.",
        [REFUSED_NO_FOE] =
            "No monster is in sight. O explores, T turns around, and H waits for one.",
        [REFUSED_FOE_AT_HAND] = "A monster is next to you already. Enter fights it.",
        [REFUSED_UNREACHABLE] = "You know no safe way to that monster. H lets it come.",
        [REFUSED_NO_STAIRS] = "You know of no stairs on this floor. O explores.",
        [REFUSED_BACKPACK_FULL] = "Your backpack is full. Press I, and D there drops something.",
    };
    Refusal refusal = command_check(&situation->view, command);
    if (refusal == REFUSED_EXPLORED) {
        return tell_remains(situation);
    }
    return words_of("%s", texts[refusal] != NULL ? texts[refusal] : "");
}
