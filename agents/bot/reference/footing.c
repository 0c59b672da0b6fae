#include "agents/bot/reference/footing.h"

enum { MAX_RETREAT = 4, RETREATS_PER_FIGHT = 6, PATIENCE = 4 };

typedef struct Ground {
    bool corridor;
    TileSet contested; /* within a foe's reach */
} Ground;

static bool is_good_ground(const View *view, Point at, const void *context) {
    const Ground *ground = context;
    Tile tile = view_tile(view, at);
    return tile_is_walkable(tile) && tile != TILE_TRAP &&
           is_corridor(view, at) == ground->corridor &&
           (point_equals(at, view->hero.at) || !tileset_has(&ground->contested, at));
}

static void contest(TileSet *contested, Point at) {
    tileset_add(contested, at);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (point_on_map(point_step(at, direction))) {
            tileset_add(contested, point_step(at, direction));
        }
    }
}

bool footing_improve(const Situation *s, const Fight *fight, Action *action) {
    Ground ground = {0};
    int hunters = 0;
    bool wants_room = false;
    for (int i = 0; i < fight->count; i++) {
        const Foe *foe = &fight->foes[i];
        contest(&ground.contested, foe->seen->at);
        if (foe->seen->aware && foe_has_tag(foe, TAG_CASTER)) {
            return false;
        }
        if (s->footwork && foe->seen->aware && foe_has_tag(foe, TAG_CHARGER)) {
            return false; /* it is best met by bracing, wherever the hero stands */
        }
        hunters += foe->seen->aware && !monster_is(foe->seen, CONDITION_FLEEING);
        wants_room |= foe->seen->aware && (foe_has_tag(foe, TAG_ENGULFER) ||
                                           (!s->footwork && foe_has_tag(foe, TAG_CHARGER) &&
                                            foe->delay > 0 && fight->count == 1));
    }
    if (s->footwork && fight->foes[0].seen->aware &&
        point_distance(s->hero->at, fight->foes[0].seen->at) <= 1 && !wants_room) {
        return false; /* too late: it would cost parting blows */
    }
    ground.corridor = !wants_room;
    Route route;
    if ((hunters < 2 && !wants_room) || s->memory->retreats >= RETREATS_PER_FIGHT ||
        !route_find_where(s->view, is_good_ground, &ground, &ground.contested, &route) ||
        route.steps == 0 || route.steps > MAX_RETREAT) {
        return false;
    }
    s->memory->retreats++;
    return move_try(s, ACTION_MOVE, direction_side(s->hero->facing, route.first), action);
}

/* A lone Caster or Summoner is worth going to. One with company is not. */
static bool is_worth_waiting_for(const Fight *fight, const Foe *foe) {
    const SeenMonster *seen = foe->seen;
    bool works_from_afar = foe_has_tag(foe, TAG_CASTER) || foe_has_tag(foe, TAG_SUMMONER);
    return seen->aware && (!works_from_afar || fight->count > 1) &&
           !monster_is(seen, CONDITION_FLEEING) && !monster_is(seen, CONDITION_FRIGHTENED) &&
           !monster_is(seen, CONDITION_STUNNED) && !monster_is(seen, CONDITION_OFF_BALANCE);
}

/* A monster two steps away closes the gap along x if it can. */
static bool face_arrival(const Situation *s, Point foe, Action *action) {
    Point hero = s->hero->at;
    if (point_distance(hero, foe) != 2) {
        return false;
    }
    Direction along_x = foe.x > hero.x ? EAST : WEST;
    Direction along_y = foe.y > hero.y ? SOUTH : NORTH;
    bool by_y = foe.y != hero.y && tile_is_walkable(view_tile(s->view, point_step(hero, along_y)));
    return move_try(s, ACTION_TURN, direction_side(s->hero->facing, by_y ? along_y : along_x),
                    action);
}

bool footing_engage(const Situation *s, const Fight *fight, Action *action) {
    const Foe *foe = &fight->foes[0];
    Offset offset = view_offset(s->view, foe->seen->at);
    if (hero_has_talent(s->hero, TALENT_LUNGE) && s->hero->sheet.range == 1 && fight->count == 1 &&
        offset.ahead == 2 && offset.right == 0 && move_to_monster(s, foe->seen, action)) {
        return true;
    }
    /* Whoever steps into reach gives the other the first blow. */
    if (is_worth_waiting_for(fight, foe) && point_distance(s->hero->at, foe->seen->at) > 1 &&
        s->memory->waits < PATIENCE) {
        return move_for(s, PURPOSE_AWAIT, foe->seen->at,
                        face_arrival(s, foe->seen->at, action) ||
                            move_try(s, ACTION_WAIT, 0, action));
    }
    for (int i = 0; i < fight->count; i++) {
        if (move_to_monster(s, fight->foes[i].seen, action)) {
            return true;
        }
    }
    return false;
}
