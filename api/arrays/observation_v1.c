#include "api/arrays/observation_v1.h"

#include <endian.h>

#include "api/arrays/observation_v1_record.h"
#include "api/arrays/window.h"

_Static_assert((int)CONDITION_COUNT <= RECORD_CONDITIONS && (int)FEATURE_COUNT <= RECORD_FEATURES,
               "a list that outgrows the record must be cut short here");

static int32_t little_endian(int32_t value) {
    return (int32_t)htole32((uint32_t)value);
}

static int price_of_interaction(const View *view) {
    const FloorItem *ware =
        view->interaction.kind == INTERACTION_BUY ? view_item_at(view, view->interaction.at) : NULL;
    return ware != NULL ? ware->price : 0;
}

static void fill_numbers(ObservationRecord *record, const View *view) {
    const Hero *hero = &view->hero;
    Point stairs = {0};
    bool stairs_known = view_find_stairs(view, &stairs);
    Offset to_stairs = stairs_known ? view_offset(view, stairs) : (Offset){0};
    const int32_t numbers[HERO_NUMBER_COUNT] = {
        [NUMBER_CLASS] = hero->hero_class,
        [NUMBER_LEVEL] = hero->level,
        [NUMBER_FLOOR] = view->floor,
        [NUMBER_X] = hero->at.x,
        [NUMBER_Y] = hero->at.y,
        [NUMBER_FACING] = hero->facing,
        [NUMBER_HP] = hero->hp,
        [NUMBER_MAX_HP] = hero->max_hp,
        [NUMBER_XP] = hero->xp,
        [NUMBER_XP_NEXT] = hero->xp_next,
        [NUMBER_GOLD] = hero->gold,
        [NUMBER_KEYS] = hero->keys,
        [NUMBER_RATIONS] = hero->rations,
        [NUMBER_HIT_DICE] = hero->hit_dice,
        [NUMBER_MONSTERS_SLAIN] = hero->monsters_slain,
        [NUMBER_AC] = hero->sheet.ac,
        [NUMBER_ATTACK_BONUS] = hero->sheet.attack_bonus,
        [NUMBER_DAMAGE_COUNT] = hero->sheet.damage.count,
        [NUMBER_DAMAGE_SIDES] = hero->sheet.damage.sides,
        [NUMBER_DAMAGE_BONUS] = hero->sheet.damage.bonus,
        [NUMBER_ATTACKS] = hero->sheet.attacks,
        [NUMBER_RANGE] = hero->sheet.range,
        [NUMBER_SPELL_DC] = hero->sheet.spell_dc,
        [NUMBER_STR] = hero->abilities[ABILITY_STR],
        [NUMBER_DEX] = hero->abilities[ABILITY_DEX],
        [NUMBER_CON] = hero->abilities[ABILITY_CON],
        [NUMBER_INT] = hero->abilities[ABILITY_INT],
        [NUMBER_WIS] = hero->abilities[ABILITY_WIS],
        [NUMBER_CHA] = hero->abilities[ABILITY_CHA],
        [NUMBER_STAIRS_KNOWN] = stairs_known,
        [NUMBER_STAIRS_AHEAD] = to_stairs.ahead,
        [NUMBER_STAIRS_RIGHT] = to_stairs.right,
        [NUMBER_PRICE] = price_of_interaction(view),
        [NUMBER_TURNS_LEFT] = (int32_t)(view->max_turns - view->turn),
    };
    for (int i = 0; i < HERO_NUMBER_COUNT; i++) {
        record->hero[i] = little_endian(numbers[i]);
    }
}

/* A kind that the rules lack is zero in the hero too. */
static void fill_resources(ObservationRecord *restrict record, const Hero *restrict hero) {
    for (int i = 0; i < CONDITION_COUNT; i++) {
        record->conditions[i] = htole16(hero->conditions[i]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < FEATURE_COUNT; i++) {
        record->feature_uses[i] = hero->feature_uses[i].left;
    }
#pragma GCC unroll 5
    for (int i = 0; i < RECORD_SPELL_LEVELS; i++) {
        record->spell_slots[i] = hero->spell_slots[i].left;
    }
}

static inline void fill_items(uint8_t *kinds, int8_t *bonuses, const Item *items, int count) {
#pragma GCC unroll 20
    for (int i = 0; i < count; i++) {
        kinds[i] = items[i].kind;
        bonuses[i] = (int8_t)(items[i].bonus - items[i].corrosion);
    }
}

/* Sets the bits in a cell, if there is one. */
static void mark(Grid *grid, int cell, int bits) {
    if (cell != NO_CELL) {
        ((uint8_t *)grid)[cell] |= (uint8_t)bits;
    }
}

static int flags_of(const SeenMonster *monster) {
    bool helpless = monster_is(monster, CONDITION_ASLEEP) || monster_is(monster, CONDITION_STUNNED);
    bool retreating =
        monster_is(monster, CONDITION_FLEEING) || monster_is(monster, CONDITION_FRIGHTENED);
    return (monster->aware ? FLAG_AWARE : 0) | (helpless ? FLAG_HELPLESS : 0) |
           (retreating ? FLAG_RETREATING : 0) |
           (monster_is(monster, CONDITION_ENRAGED) ? FLAG_ENRAGED : 0) |
           (monster_is(monster, CONDITION_SUMMONED) ? FLAG_SUMMONED : 0);
}

static void fill_things(ObservationRecord *restrict record, Frame frame, const View *view) {
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        int cell = window_cell(&frame, monster->at);
        mark(&record->monster_kind, cell, monster->kind);
        mark(&record->monster_health, cell, UNHURT_MONSTER - monster->health);
        mark(&record->monster_flags, cell, flags_of(monster));
    }
    for (int i = 0; i < view->item_count; i++) {
        const FloorItem *item = &view->items[i];
        int cell = window_cell(&frame, item->at);
        mark(&record->item_kind, cell, item->item.kind);
        mark(&record->marks, cell, item->price != 0 ? MARK_FOR_SALE : 0);
    }
    for (int i = 0; i < view->map.trap_count; i++) {
        mark(&record->marks, window_cell(&frame, view->map.traps[i].at), MARK_TRAP);
    }
    for (int i = 0; i < view->map.sensed_count; i++) {
        mark(&record->marks, window_cell(&frame, view->map.sensed[i]), MARK_SENSED);
    }
}

static void fill_grids(ObservationRecord *record, const Encoder *encoder, const View *view) {
    Frame frame = window_frame(&view->hero, GRID_RADIUS);
    window_fill_terrain((uint8_t *)&record->terrain, &frame, &view->map,
                        encoder_tile_indices(encoder));
    window_fill_visible((uint8_t *)&record->visible, GRID_RADIUS, view);
    fill_things(record, frame, view);
}

static void fill_mask(ObservationRecord *record, const Phrasebook *book, const ActionSet *legal) {
    for (int word = 0; word < ACTION_CODE_COUNT / 64; word++) {
        for (uint64_t rest = legal->words[word]; rest != 0; rest &= rest - 1) {
            uint8_t index = book->mask_index[64 * word + __builtin_ctzll(rest)];
            if (index != NOT_IN_MASK) {
                record->mask[index] = 1;
            }
        }
    }
}

static void fill_state(ObservationRecord *record, const Encoder *encoder, const Reply *reply) {
    const View *view = reply->view;
    record->has_state = 1;
    record->status = view->status;
    record->stopped = reply->stopped;
    record->turn = little_endian((int32_t)view->turn);
    record->score = little_endian(view->score);
    record->interaction = view->interaction.kind;
    fill_numbers(record, view);
    fill_resources(record, &view->hero);
    fill_items(record->equipment, record->equipment_bonus, view->hero.equipment, RECORD_SLOTS);
    fill_items(record->backpack, record->backpack_bonus, view->hero.backpack, RECORD_BACKPACK);
    fill_grids(record, encoder, view);
    fill_mask(record, encoder_phrasebook(encoder, view->rules), &view->legal);
}

void observation_v1_fill(void *bytes, const Encoder *encoder, ErrorCode error, const Reply *reply) {
    ObservationRecord *record = memset(bytes, 0, sizeof *record);
    record->error = (uint8_t)error;
    if (reply != NULL) {
        fill_state(record, encoder, reply);
    }
}

int observation_v1_action_count(const Phrasebook *book) {
    return book->playable_count;
}

Command observation_v1_command(const Phrasebook *book, const View *view, int index) {
    (void)view;
    return command_of_action(book->playable[index]);
}
