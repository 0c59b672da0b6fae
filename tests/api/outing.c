#include "tests/api/outing.h"

#include <stdlib.h>

#include <twelvedeep/route.h>

int random_below(uint64_t *state, int bound) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*state >> 33) % (uint64_t)bound);
}

void outing_start(Outing *outing, uint64_t seed, uint32_t max_turns) {
    outing_start_under(outing, RULES_DEFAULT, 0, seed, max_turns);
}

void outing_start_under(Outing *outing, int rules, int first_floor, uint64_t seed,
                        uint32_t max_turns) {
    bool is_short = ruleset_has_short_games(ruleset_find(rules));
    ApiError error;
    outing->setup = (Setup){
        .options = {.seed = seed,
                    .dice_seed = seed + 1,
                    .max_turns = max_turns,
                    .rules = (uint16_t)rules,
                    .first_floor = (uint8_t)(is_short && first_floor == 0 ? 1 : first_floor),
                    .last_floor = is_short ? FLOOR_COUNT : 0,
                    .hero_class = (HeroClass)(CLASS_FIGHTER + seed % 4)},
        .name = "Zoë \"勇\" \\"};
    outing->history = (History){0};
    outing->random = seed;
    outing->game = setup_start(&outing->setup, &outing->result, &error);
    if (outing->game == NULL) {
        abort();
    }
    outing->view = game_view(outing->game);
}

static bool is_legal(const View *view, Action action) {
    return view_check(view, action) == ACCEPTED;
}

static bool choose_fight(const View *view, Action *action) {
    Route route;
    if (view->monster_count == 0) {
        return false;
    }
    *action = (Action){.type = ACTION_ATTACK, .target = view->monsters[0].id};
    if (!is_legal(view, *action) && route_find_tile(view, view->monsters[0].at, NULL, &route)) {
        *action = route_action(view, route.first);
    }
    return is_legal(view, *action);
}

static bool choose_step(const View *view, GoalType type, Action *action) {
    Journey journey;
    return journey_begin(&journey, view, (Goal){.type = type}) == ACCEPTED &&
           journey_next(&journey, view, action);
}

static bool choose_sensibly(const View *view, Action *action) {
    if (choose_fight(view, action)) {
        return true;
    }
    *action =
        (Action){.type = ACTION_REST, .argument = view->hero.hit_dice > 0 ? REST_SHORT : REST_LONG};
    if (2 * view->hero.hp < view->hero.max_hp && is_legal(view, *action)) {
        return true;
    }
    *action = (Action){.type = ACTION_INTERACT};
    if (view->interaction.kind != INTERACTION_CLOSE && is_legal(view, *action)) {
        return true;
    }
    return choose_step(view, GOAL_EXPLORE, action) || choose_step(view, GOAL_STAIRS, action);
}

static bool take_turn(Outing *outing, Action action) {
    if (game_do(outing->game, action, &outing->result) != ACCEPTED ||
        !history_add(&outing->history, action)) {
        abort();
    }
    return true;
}

bool outing_turn(Outing *outing) {
    Action legal[ACTION_CODE_COUNT];
    int count = view_legal_actions(outing->view, legal);
    if (count == 0) {
        return false;
    }
    Action action;
    if (random_below(&outing->random, 10) == 0 || !choose_sensibly(outing->view, &action)) {
        action = legal[random_below(&outing->random, count)];
    }
    return take_turn(outing, action);
}

bool outing_bot_turn(Outing *outing, Player *bot) {
    return outing->view->status == STATUS_PLAYING &&
           take_turn(outing, player_choose(bot, outing->view));
}

void outing_end(Outing *outing) {
    game_free(outing->game);
    history_free(&outing->history);
}

Reply outing_reply(const Outing *outing) {
    return (Reply){.id = SOME_ID,
                   .view = outing->view,
                   .events = outing->result.events,
                   .event_count = (size_t)outing->result.event_count};
}

static Item random_item(uint64_t *random) {
    Item item = {.kind =
                     (ItemKind)(ITEM_DAGGER + random_below(random, ITEM_KIND_COUNT - ITEM_DAGGER))};
    if (item.kind <= ITEM_TOWER_SHIELD) {
        item.bonus = (uint8_t)random_below(random, 4);
        item.corrosion = (uint8_t)random_below(random, 3);
    }
    return item;
}

static void crowd_hero(Hero *hero, uint64_t *random) {
    hero->level = MAX_LEVEL;
    hero->xp_next = 0;
    hero->gold = 123456;
    for (int spell = 1; spell < SPELL_COUNT; spell++) {
        hero->spells |= UINT64_C(1) << spell;
    }
    for (int feature = 1; feature < FEATURE_COUNT; feature++) {
        hero->features |= UINT32_C(1) << feature;
        hero->feature_uses[feature] = (Uses){.max = feature <= FEATURE_DETECT_MAGIC};
    }
    for (int condition = 1;
         condition < ruleset_name_count(ruleset_find(RULES_DEFAULT), NAMES_CONDITION);
         condition++) {
        hero->conditions[condition] = (uint16_t)(1 + random_below(random, 999));
    }
    for (int level = 0; level < SPELL_LEVELS; level++) {
        hero->spell_slots[level] = (Uses){.left = (uint8_t)level, .max = 4};
    }
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        hero->backpack[slot] = random_item(random);
    }
    hero->equipment[SLOT_RING] = (Item){.kind = ITEM_RING_OF_FIRE_RESISTANCE};
    hero->equipment[SLOT_AMULET] = (Item){.kind = ITEM_AMULET_OF_KEEN_SIGHT};
}

/* Different indices give different tiles, in reading order. */
static Point scattered(int index, int count) {
    int tile = index * (MAP_WIDTH * MAP_HEIGHT - 1) / (count - 1);
    return point_at(tile % MAP_WIDTH, tile / MAP_WIDTH);
}

static void crowd_map(KnownMap *map, uint64_t *random) {
    static const char symbols[] = "#.+'=<>^CLc~_";
    map->explored_box = (Box){.right = MAP_WIDTH - 1, .bottom = MAP_HEIGHT - 1};
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            map->tiles[y][x] = symbols[random_below(random, sizeof symbols - 1)];
        }
    }
    for (map->trap_count = 0; map->trap_count < MAX_TRAPS; map->trap_count++) {
        map->traps[map->trap_count] =
            (KnownTrap){(TrapKind)(TRAP_DART + random_below(random, TRAP_KIND_COUNT - TRAP_DART)),
                        scattered(map->trap_count, MAX_TRAPS)};
    }
    for (map->sensed_count = 0; map->sensed_count < MAX_SENSED; map->sensed_count++) {
        map->sensed[map->sensed_count] = scattered(map->sensed_count, MAX_SENSED);
    }
}

/* A kind that these rules have, from the first after `none` and `unknown`. */
static uint8_t random_kind(const View *view, Vocabulary vocabulary, uint64_t *random) {
    return (uint8_t)(2 +
                     random_below(random,
                                  ruleset_name_count(ruleset_find(view->rules), vocabulary) - 2));
}

static void crowd_choices(View *view, uint64_t *random) {
    for (int i = 0; i < TALENT_OFFER_SIZE; i++) {
        view->hero.talent_offer[i] = random_kind(view, NAMES_TALENT, random);
    }
    for (int i = 0; i < MAX_LEVEL / 2; i++) {
        view->hero.talents |= UINT64_C(1) << random_kind(view, NAMES_TALENT, random);
    }
    for (int i = 0; i < view->monster_count; i++) {
        Intent *intent = &view->monsters[i].intent;
        view->monsters[i].champion = TAG_POISONER;
        intent->kind = random_kind(view, NAMES_INTENT, random);
        while (intent->tile_count < MAX_INTENT_TILES) {
            intent->tiles[intent->tile_count++] = scattered(random_below(random, 999), 999);
        }
    }
    for (view->set_piece_count = 0; view->set_piece_count < MAX_SET_PIECES;
         view->set_piece_count++) {
        SetPiece *piece = &view->set_pieces[view->set_piece_count];
        *piece = (SetPiece){.at = scattered(view->set_piece_count, MAX_SET_PIECES),
                            .guard = MONSTER_TROLL,
                            .champion = TAG_POISONER,
                            .cost = 120,
                            .gain = 300};
        piece->kind = random_kind(view, NAMES_SET_PIECE, random);
        piece->item = random_item(random);
    }
}

void crowd_view(View *view, uint64_t *random) {
    crowd_hero(&view->hero, random);
    crowd_map(&view->map, random);
    view->interaction = (Interaction){0};
    view->monster_count = MAX_MONSTERS;
    for (int i = 0; i < MAX_MONSTERS; i++) {
        SeenMonster *monster = &view->monsters[i];
        *monster = (SeenMonster){.id = (uint16_t)(60000 + i),
                                 .at = scattered(i, MAX_MONSTERS),
                                 .aware = i % 2 == 0,
                                 .health = (Health)(i % HEALTH_COUNT)};
        monster->kind = (MonsterKind)(MONSTER_GIANT_RAT +
                                      random_below(random, MONSTER_KIND_COUNT - MONSTER_GIANT_RAT));
        monster->conditions =
            (uint32_t)random_below(
                random, 1 << ruleset_name_count(ruleset_find(RULES_DEFAULT), NAMES_CONDITION)) &
            ~1U;
    }
    view->item_count = MAX_FLOOR_ITEMS;
    for (int i = 0; i < MAX_FLOOR_ITEMS; i++) {
        FloorItem gold = {.item.kind = ITEM_GOLD, .amount = 500};
        view->items[i] = i % 5 == 0 ? gold
                                    : (FloorItem){.item = random_item(random),
                                                  .price = (uint16_t)(i % 2 * 1500)};
        view->items[i].at = scattered(i, MAX_FLOOR_ITEMS);
    }
    if (ruleset_name_count(ruleset_find(view->rules), NAMES_TALENT) > 0) {
        crowd_choices(view, random);
    }
    Action actions[ACTION_CODE_COUNT];
    for (int i = playable_actions(ruleset_find(view->rules), actions) - 1; i >= 0; i--) {
        if (actions[i].type != ACTION_LEARN ||
            memchr(view->hero.talent_offer, actions[i].argument, TALENT_OFFER_SIZE) != NULL) {
            action_set_add(&view->legal, action_code(actions[i]));
        }
    }
}

void move_to_corner(View *view, int corner, uint64_t *random) {
    view->hero.at = point_at(1 + corner % 2 * (MAP_WIDTH - 3), 1 + corner / 2 * (MAP_HEIGHT - 3));
    view->map.visible = (TileSet){0};
    view->map.visible_box = (Box){0, 0, MAP_WIDTH - 1, MAP_HEIGHT - 1};
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        Point at = point_at(i % MAP_WIDTH, i / MAP_WIDTH);
        Offset offset = view_offset(view, at);
        bool is_ahead =
            offset.ahead >= 0 && offset.ahead <= SIGHT_RANGE && abs(offset.right) <= SIGHT_RANGE;
        if ((abs(offset.ahead) <= 1 && abs(offset.right) <= 1) ||
            (is_ahead && random_below(random, 2))) {
            tileset_add(&view->map.visible, at);
        }
    }
}

GameListing outing_listing(const Reply *reply, int64_t created_at) {
    const View *view = reply->view;
    GameListing listing = {.hero_class = view->hero.hero_class,
                           .status = view->status,
                           .level = view->hero.level,
                           .floor = view->floor,
                           .turn = view->turn,
                           .score = view->score,
                           .rules = view->rules,
                           .created_at = created_at};
    memcpy(listing.id, reply->id, sizeof listing.id);
    memcpy(listing.name, view->name, sizeof listing.name);
    return listing;
}
