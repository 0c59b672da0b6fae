#include "rules/turn.h"

#include "base/grid.h"
#include "content/event_types.h"
#include "world/perceive.h"

Turn turn_begin(Game *game, Result *result, uint32_t number) {
    return (Turn){.game = game,
                  .hero = &game->hero,
                  .level = &game->level,
                  .dice = &game->dice,
                  .rules = ruleset_find(game->view.rules),
                  .result = result,
                  .number = number};
}

void turn_emit(Turn *turn, Event event) {
    View *view = &turn->game->view;
    Result *result = turn->result;
    if (turn->silent) {
        return;
    }
    event.seq = view->event_count++;
    event.turn = turn->number;
    event.tone = event_tone(turn->rules, &event);
    view->log[event.seq % VIEW_LOG_LENGTH] = event;
    result->event_count = least(result->event_count + 1, MAX_TURN_EVENTS);
    result->events[result->event_count - 1] = event;
}

static Party party_of(const Monster *monster) {
    return (Party){.role = ROLE_MONSTER, .kind = monster->kind, .id = monster->id};
}

static Monster *first_stranger(Turn *turn) {
    Monster *first = NULL;
    FOR_EACH_MONSTER(monster, turn->level) {
        if (monster->id == 0 && monster_is_seen(turn->game, monster) &&
            (first == NULL || point_precedes(monster->at, first->at))) {
            first = monster;
        }
    }
    return first;
}

static void number_strangers(Turn *turn) {
    for (Monster *stranger; (stranger = first_stranger(turn)) != NULL;) {
        stranger->id = ++turn->hero->monsters_seen;
        perceive_stranger(turn->game, stranger);
        Condition state = stranger->mind == MIND_ASLEEP ? CONDITION_ASLEEP : CONDITION_NONE;
        turn_emit(turn, (Event){.type = EVENT_SIGHTING,
                                .actor = HERO_PARTY,
                                .target = party_of(stranger),
                                .condition = state,
                                .tag = stranger->champion,
                                .at = stranger->at});
    }
}

Party turn_party(Turn *turn, Monster *monster) {
    if (!monster_is_seen(turn->game, monster)) {
        return (Party){.role = ROLE_UNSEEN};
    }
    if (monster->id == 0) {
        number_strangers(turn);
    }
    return party_of(monster);
}

Event turn_event_by(Turn *turn, Monster *monster, EventType type) {
    Event event = {.type = type, .actor = turn_party(turn, monster)};
    if (event.actor.role == ROLE_UNSEEN) {
        event.side = direction_side(turn->hero->facing, grid_heading(turn->hero->at, monster->at));
    }
    return event;
}

void turn_show_tag(Turn *turn, Monster *monster, Tag tag) {
    if (monster_is_seen(turn->game, monster)) {
        turn_emit(turn,
                  (Event){.type = EVENT_BEHAVIOR, .actor = turn_party(turn, monster), .tag = tag});
    }
}

void turn_show_talent(Turn *turn, Talent talent, Monster *target) {
    Party party = target != NULL ? turn_party(turn, target) : (Party){0};
    turn_emit(
        turn,
        (Event){.type = EVENT_TALENT, .actor = HERO_PARTY, .target = party, .talent = talent});
}

void turn_greet_monster(Turn *turn, Monster *monster) {
    if (monster->alerted && monster_is_seen(turn->game, monster) && turn_is_live(turn)) {
        turn_emit(turn, (Event){.type = EVENT_NOTICE,
                                .actor = turn_party(turn, monster),
                                .target = HERO_PARTY});
    }
    monster->alerted = false;
}

void turn_greet_monsters(Turn *turn) {
    number_strangers(turn);
    FOR_EACH_MONSTER(monster, turn->level) {
        turn_greet_monster(turn, monster);
    }
}

void turn_make_noise(Turn *turn, int steps) {
    turn->noise = greatest(turn->noise, steps);
}

void turn_end_game(Turn *turn, Status status, Cause cause) {
    if (turn_is_live(turn)) {
        turn->game->view.status = status;
        turn->game->view.cause = cause;
    }
}
