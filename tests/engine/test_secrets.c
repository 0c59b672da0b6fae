/* The scramble test: change all that the hero cannot see, look again, and nothing may differ. */
#include "tests/engine/support/roamer.h"

#include "base/grid.h"
#include "tests/engine/support/invariants.h"

static Point any_point(Rng *rng) {
    int x = rng_between(rng, 1, MAP_WIDTH - 2);
    return point_at(x, rng_between(rng, 1, MAP_HEIGHT - 2));
}

/* An unseen tile within sight's reach keeps its opacity, on which the edges of sight depend. */
static void scramble_tiles(Game *game, Rng *rng) {
    static const Tile tiles[] = {TILE_WALL,   TILE_CLOSED_DOOR, TILE_LOCKED_DOOR,  TILE_FLOOR,
                                 TILE_STAIRS, TILE_FOUNTAIN,    TILE_CLOSED_CHEST, TILE_TRAP};
    for (int y = 1; y < MAP_HEIGHT - 1; y++) {
        for (int x = 1; x < MAP_WIDTH - 1; x++) {
            Point at = point_at(x, y);
            bool opaque = tileset_has(&game->level.opaque, at);
            if (grid_ring(at, game->hero.at) > SIGHT_RANGE ||
                view_offset(&game->view, at).ahead < 0) {
                opaque = rng_percent(rng, 50);
            }
            if (!view_in_sight(&game->view, at)) {
                level_set_tile(&game->level, at,
                               tiles[opaque ? rng_below(rng, 3) : rng_between(rng, 3, 7)]);
            }
        }
    }
}

static void scramble_items(Game *game, Rng *rng) {
    Level *level = &game->level;
    for (int i = level->item_count - 1; i >= 0; i--) {
        if (!view_in_sight(&game->view, level->items[i].at)) {
            level_remove_item(level, &level->items[i]);
        }
    }
    for (int i = 0; i < 40; i++) {
        Point at = any_point(rng);
        if (!view_in_sight(&game->view, at) && level_item_at(level, at) == NULL) {
            level_add_item(level, (FloorItem){.item.kind = ITEM_PLATE, .at = at});
        }
    }
}

/* What is in sight keeps its health band, and nothing else that is secret. */
static void scramble_monsters(Game *game, Rng *rng) {
    FOR_EACH_MONSTER(monster, &game->level) {
        if (!monster_is_seen(game, monster)) {
            level_remove_monster(&game->level, monster);
            continue;
        }
        monster->hp = (int16_t)(3 * monster->hp);
        monster->max_hp = (int16_t)(3 * monster->max_hp);
        monster->goal = any_point(rng);
        monster->cooldown = monster->energy = (uint8_t)rng_below(rng, 5);
        monster->loot = (Loot){.item.kind = ITEM_PLATE};
    }
}

/* Hides on a tile whatever could be there unseen. */
static void plant_secret(Game *game, Point at, Rng *rng) {
    Level *level = &game->level;
    Tile tile = level_tile(level, at);
    MonsterKind kind = MONSTER_GOBLIN;
    Mind mind = MIND_LURKING;
    if (!view_in_sight(&game->view, at)) {
        kind = (MonsterKind)rng_between(rng, MONSTER_GIANT_RAT, MONSTER_LICH);
        mind = (Mind)rng_between(rng, MIND_ASLEEP, MIND_HUNTING);
    } else if (tile == TILE_CLOSED_CHEST) {
        kind = MONSTER_MIMIC;
    } else if (!tile_is_walkable(tile)) {
        kind = MONSTER_SPECTER;
        mind = MIND_HUNTING;
    }
    if (tile == TILE_WALL && rng_percent(rng, 50)) {
        level_add_secret_door(level, at);
    } else if (tile != TILE_WALL && level_trap_at(level, at) == NULL && rng_percent(rng, 50)) {
        level_add_trap(level, TRAP_PIT, at);
    } else if (!tileset_has(&level->occupied, at) && !point_equals(at, game->hero.at)) {
        Monster *monster = level_add_monster(level, kind, at, 1);
        if (monster != NULL) {
            monster->mind = mind;
            monster->alerted = true;
            monster->wary = true;
            monster->champion = TAG_POISONER;
            monster->intent = (Intent){INTENT_SMASH, 1, {game->hero.at}};
        }
    }
}

static void scramble_set_pieces(Game *game, Rng *rng) {
    for (int i = 0; i < game->level.set_piece_count; i++) {
        SetPiece *piece = &game->level.set_pieces[i];
        if (view_set_piece_at(&game->view, piece->at) == NULL) {
            Point at = any_point(rng);
            *piece = (SetPiece){.kind = SET_PIECE_GONG,
                                .at = view_tile(&game->view, at) == TILE_UNKNOWN ? at : piece->at};
        }
    }
}

static void scramble_secrets(Game *game, Rng *rng) {
    Level *level = &game->level;
    TileSet interior = level_interior();
    level->secret_count = level->chest_count = level->room_count = 0;
    for (int i = level->trap_count - 1; i >= 0; i--) {
        if (!level->traps[i].found) {
            level->traps[i] = level->traps[--level->trap_count];
        }
    }
    /* Nearest first, because the pools fill up. */
    for (int i = 0; i < 48; i++) {
        int reach = 1 + i / 8;
        int x = game->hero.at.x + rng_between(rng, -reach, reach);
        Point at = point_at(x, game->hero.at.y + rng_between(rng, -reach, reach));
        if (point_on_map(at) && tileset_has(&interior, at)) {
            plant_secret(game, at, rng);
        }
    }
}

static bool looks_the_same(const Scene *scene, Scene *changed) {
    scene_refresh(changed);
    return views_match(&scene->game.view, &changed->game.view);
}

static void scramble_and_compare(const Scene *scene, Action next, Rng *rng) {
    (void)next;
    Scene scrambled = *scene;
    scramble_monsters(&scrambled.game, rng);
    scramble_tiles(&scrambled.game, rng);
    scramble_items(&scrambled.game, rng);
    scramble_set_pieces(&scrambled.game, rng);
    scramble_secrets(&scrambled.game, rng);
    scrambled.game.dice = *rng;
    EXPECT(looks_the_same(scene, &scrambled));
    for (int code = 0; code < ACTION_CODE_COUNT; code++) {
        Action action;
        if (action_from_code(code, &action)) {
            action.target = (uint16_t)(rng_percent(rng, 50) ? 0 : rng_below(rng, 20));
            Refusal answer = view_check(&scene->game.view, action);
            EXPECT(view_check(&scrambled.game.view, action) == answer);
            EXPECT(answer == ACCEPTED ||
                   game_do(&scrambled.game, action, &scrambled.result) == answer);
        }
    }
}

SCENARIO_EACH(scrambling_the_unseen_changes_no_view_legal_action_or_refusal, FLOOR_COUNT) {
    roamer_play(_i + 1, 30, 600, scramble_and_compare, 3);
}

SCENARIO(the_comparison_notices_a_change_in_sight) {
    const Scene s = SCENE("@.!.M");
    Scene tile = s;
    Scene item = s;
    Scene monster = s;
    level_set_tile(&tile.game.level, scene_at(3, 0), TILE_FOUNTAIN);
    FloorItem better = s.game.level.items[0];
    better.item.bonus = 1;
    level_remove_item(&item.game.level, &item.game.level.items[0]);
    level_add_item(&item.game.level, better);
    scene_monster(&monster, 0)->hp = 1;
    ck_assert(!looks_the_same(&s, &tile) && !looks_the_same(&s, &item));
    ck_assert(!looks_the_same(&s, &monster));
}

SCENARIO_EACH(a_secret_looks_like_what_it_hides_behind, 5) {
    static const struct {
        const char *secret, *plain;
        MonsterKind monster;
    } pairs[] = {{"@S.", "@#.", MONSTER_NONE},
                 {"@T", "@.", MONSTER_NONE},
                 {"@N", "@C", MONSTER_NONE},
                 {"@A", "@C", MONSTER_MIMIC},
                 {"@A", "@.", MONSTER_GOBLIN}};
    Scene secret = SCENE(pairs[_i].secret, .monster = pairs[_i].monster);
    Scene plain = SCENE(pairs[_i].plain);
    ck_assert(looks_the_same(&plain, &secret));
}

static bool is_same_roll(const Event *a, const Event *b) {
    return a->roll.die != 0 && b->roll.die != 0 && a->type == b->type && a->ability == b->ability &&
           a->spell == b->spell && a->actor.role == b->actor.role && a->actor.role != ROLE_UNSEEN &&
           a->actor.id == b->actor.id && a->target.id == b->target.id && a->trap == b->trap;
}

/* Whether each action's first roll has the same numbers, or is another roll altogether, when every
 * monster out of sight is gone. */
static bool rolls_ignore_the_unseen(const Scene *scene) {
    Scene emptied = *scene;
    FOR_EACH_MONSTER(monster, &emptied.game.level) {
        if (!monster_is_seen(&emptied.game, monster) && monster->mind != MIND_LURKING) {
            level_remove_monster(&emptied.game.level, monster);
        }
    }
    Action legal[ACTION_CODE_COUNT];
    for (int i = view_legal_actions(&scene->game.view, legal) - 1; i >= 0; i--) {
        Scene both[2] = {*scene, emptied};
        const Event *rolls[2];
        for (int each = 0; each < 2; each++) {
            Result *result = &both[each].result;
            result->events[0] = (Event){0};
            game_do(&both[each].game, legal[i], result);
            int first = 0;
            while (first + 1 < result->event_count && result->events[first].roll.die == 0) {
                first++;
            }
            rolls[each] = &result->events[first];
        }
        /* A blessing adds a die to the hero's bonus, and monsters draw on the same dice. */
        bool blessed = hero_is(&scene->game.hero, CONDITION_BLESSED) ||
                       hero_is(&both[0].game.hero, CONDITION_BLESSED);
        if (is_same_roll(rolls[0], rolls[1]) &&
            both[0].game.view.monster_count == both[1].game.view.monster_count &&
            (rolls[0]->roll.against != rolls[1]->roll.against ||
             (!blessed && rolls[0]->roll.bonus != rolls[1]->roll.bonus))) {
            return false;
        }
    }
    return true;
}

static void compare_rolls(const Scene *scene, Action next, Rng *rng) {
    (void)next, (void)rng;
    EXPECT(scene->game.view.monster_count == 0 || rolls_ignore_the_unseen(scene));
}

SCENARIO_UNDER(2, RULES_NEWEST, no_number_in_a_roll_tells_of_a_monster_out_of_sight, FLOOR_COUNT) {
    roamer_play(_i + 1, 40, 300, compare_rolls, 5);
}

SCENARIO(only_under_rules_1_do_hiding_and_packs_tell_of_one) {
    Scene watched = SCENE("M...@", .hero = CLASS_ROGUE);
    Scene flanked = SCENE("M...@M", .monster = MONSTER_GIANT_RAT);
    ck_assert_int_eq(rolls_ignore_the_unseen(&watched), scene_rules > 1);
    ck_assert_int_eq(rolls_ignore_the_unseen(&flanked), scene_rules > 1);
}
