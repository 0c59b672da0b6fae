#include "api/arrays/observation_v2.h"

#include <endian.h>

#include "api/arrays/observation_v2_actions.h"
#include "api/arrays/observation_v2_grids.h"

_Static_assert((int)CONDITION_COUNT <= V2_CONDITIONS && (int)FEATURE_COUNT <= V2_FEATURES &&
                   (int)SPELL_COUNT <= V2_SPELLS && (int)TALENT_COUNT <= V2_TALENTS &&
                   (int)MAX_SET_PIECES <= V2_SET_PIECES,
               "a list that outgrows the record must be cut short here");

static int within(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* A kind is always within its list. Unrolled, each column's bounds are constants. */
static inline void hold_within(int *row, const Column *columns, int count) {
#pragma GCC unroll 64
    for (int i = 0; i < count; i++) {
        row[i] = columns[i].high != 0 ? within(row[i], columns[i].low, columns[i].high) : row[i];
    }
}

static inline void put_wide_row(int16_t *to, int *row, const Column *columns, int count) {
    hold_within(row, columns, count);
    for (int i = 0; i < count; i++) {
        to[i] = (int16_t)htole16((uint16_t)row[i]);
    }
}

static inline void put_row(void *to, int *row, const Column *columns, int count) {
    hold_within(row, columns, count);
    for (int i = 0; i < count; i++) {
        ((uint8_t *)to)[i] = (uint8_t)row[i];
    }
}

static void put_bits(uint8_t *flags, uint64_t bits) {
    for (; bits != 0; bits &= bits - 1) {
        flags[__builtin_ctzll(bits)] = 1;
    }
}

static int bonus_of(Item item) {
    return within(item.bonus - item.corrosion, -V2_MOST_BONUS, V2_MOST_BONUS);
}

/* Rounded up, so that only nothing is 0. */
static int percent(int64_t part, int64_t whole) {
    return whole > 0 ? (int)((100 * part + whole - 1) / whole) : 0;
}

static FloorItem find_of_interaction(const View *view) {
    InteractionKind kind = view->interaction.kind;
    const FloorItem *find = kind == INTERACTION_TAKE || kind == INTERACTION_BUY
                                ? view_item_at(view, view->interaction.at)
                                : NULL;
    return find != NULL ? *find : (FloorItem){0};
}

static void fill_hero(RecordV2 *record, const View *view) {
    const Hero *hero = &view->hero;
    Point stairs = {0};
    bool stairs_known = view_find_stairs(view, &stairs);
    Offset to_stairs = stairs_known ? view_offset(view, stairs) : (Offset){0};
    FloorItem find = find_of_interaction(view);
    int row[HERO_COLUMN_COUNT] = {
        [HERO_CLASS] = hero->hero_class,
        [HERO_LEVEL] = hero->level,
        [HERO_FLOOR] = view->floor,
        [HERO_FLOORS_LEFT] = view->last_floor - view->floor,
        [HERO_X] = hero->at.x,
        [HERO_Y] = hero->at.y,
        [HERO_FACING] = hero->facing,
        [HERO_HP] = hero->hp,
        [HERO_MAX_HP] = hero->max_hp,
        [HERO_HP_PERCENT] = percent(hero->hp, hero->max_hp),
        [HERO_XP_PERCENT] = percent(hero->xp - hero->xp_level, hero->xp_next - hero->xp_level),
        [HERO_GOLD] = hero->gold,
        [HERO_KEYS] = hero->keys,
        [HERO_RATIONS] = hero->rations,
        [HERO_HIT_DICE] = hero->hit_dice,
        [HERO_AC] = hero->sheet.ac,
        [HERO_ATTACK_BONUS] = hero->sheet.attack_bonus,
        [HERO_DAMAGE_COUNT] = hero->sheet.damage.count,
        [HERO_DAMAGE_SIDES] = hero->sheet.damage.sides,
        [HERO_DAMAGE_BONUS] = hero->sheet.damage.bonus,
        [HERO_ATTACKS] = hero->sheet.attacks,
        [HERO_RANGE] = hero->sheet.range,
        [HERO_SPELL_DC] = hero->sheet.spell_dc,
        [HERO_STR] = hero->abilities[ABILITY_STR],
        [HERO_DEX] = hero->abilities[ABILITY_DEX],
        [HERO_CON] = hero->abilities[ABILITY_CON],
        [HERO_INT] = hero->abilities[ABILITY_INT],
        [HERO_WIS] = hero->abilities[ABILITY_WIS],
        [HERO_CHA] = hero->abilities[ABILITY_CHA],
        [HERO_STAIRS_KNOWN] = stairs_known,
        [HERO_STAIRS_AHEAD] = to_stairs.ahead,
        [HERO_STAIRS_RIGHT] = to_stairs.right,
        [HERO_THREATENED] = view_threat_at(view, hero->at) != NULL,
        [HERO_INTERACTION] = view->interaction.kind,
        [HERO_FIND] = find.item.kind,
        [HERO_FIND_BONUS] = bonus_of(find.item),
        [HERO_FIND_PRICE] = find.price,
        [HERO_HUNDREDS_OF_TURNS] = (int)(view->turn / 100),
        [HERO_TURNS_LEFT] = (int)(view->max_turns - view->turn),
    };
    put_wide_row(record->hero, row, HERO_COLUMNS, HERO_COLUMN_COUNT);
}

static void fill_items(uint8_t *kinds, int8_t *bonuses, const Item *items, int count) {
    for (int i = 0; i < count; i++) {
        if (items[i].kind != ITEM_NONE) {
            kinds[i] = items[i].kind;
            bonuses[i] = (int8_t)bonus_of(items[i]);
        }
    }
}

static void fill_resources(RecordV2 *restrict record, const Hero *restrict hero) {
    for (int i = 0; i < CONDITION_COUNT; i++) {
        record->conditions[i] = (uint8_t)within(hero->conditions[i], 0, V2_MOST_TURNS);
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        record->feature_uses[i] = (uint8_t)within(hero->feature_uses[i].left, 0, V2_MOST_USES);
    }
    for (int i = 0; i < V2_SPELL_LEVELS; i++) {
        record->spell_slots[i] = (uint8_t)within(hero->spell_slots[i].left, 0, V2_MOST_USES);
    }
    put_bits(record->spells, hero->spells);
    put_bits(record->talents, hero->talents);
    memcpy(record->talent_offer, hero->talent_offer, V2_OFFER);
    fill_items(record->equipment, record->equipment_bonus, hero->equipment, V2_SLOTS);
    fill_items(record->backpack, record->backpack_bonus, hero->backpack, V2_BACKPACK);
}

static void fill_foes(RecordV2 *record, const Ruleset *rules, const View *view, const Foes *foes) {
    for (int i = 0; i < foes->count; i++) {
        const SeenMonster *monster = foes->rows[i];
        Offset offset = view_offset(view, monster->at);
        Dice blow = monster_intent_damage(rules, monster);
        int row[FOE_COLUMN_COUNT] = {
            [FOE_KIND] = monster->kind,
            [FOE_AHEAD] = offset.ahead,
            [FOE_RIGHT] = offset.right,
            [FOE_HEALTH] = V2_UNHURT - monster->health,
            [FOE_AWARE] = monster->aware,
            [FOE_CHAMPION] = monster->champion,
            [FOE_INTENT] = monster->intent.kind,
            [FOE_INTENT_DAMAGE] = blow.count * blow.sides + blow.bonus,
            [FOE_THREATENS] = intent_covers(&monster->intent, view->hero.at),
        };
        put_row(record->monsters[i], row, FOE_COLUMNS, FOE_COLUMN_COUNT);
        put_bits(record->monster_conditions[i], monster->conditions);
        record->monster_ids[i] = htole16(monster->id);
    }
}

static void fill_set_pieces(RecordV2 *record, const View *view) {
    for (int i = 0; i < view->set_piece_count; i++) {
        const SetPiece *piece = &view->set_pieces[i];
        Offset offset = view_offset(view, piece->at);
        int row[PIECE_COLUMN_COUNT] = {
            [PIECE_KIND] = piece->kind,
            [PIECE_AHEAD] = offset.ahead,
            [PIECE_RIGHT] = offset.right,
            [PIECE_ITEM] = piece->item.kind,
            [PIECE_ITEM_BONUS] = piece->item.bonus,
            [PIECE_GUARD] = piece->guard,
            [PIECE_CHAMPION] = piece->champion,
            [PIECE_COST] = piece->cost,
            [PIECE_GAIN] = piece->gain,
        };
        put_wide_row(record->set_pieces[i], row, PIECE_COLUMNS, PIECE_COLUMN_COUNT);
    }
}

static void fill_events(RecordV2 *record, const Reply *reply) {
    for (size_t i = 0; i < reply->event_count && i < V2_EVENTS; i++) {
        const Event *event = &reply->events[reply->event_count - 1 - i];
        int row[DEED_COLUMN_COUNT] = {
            [DEED_TYPE] = event->type,
            [DEED_ACTOR] = event->actor.role,
            [DEED_ACTOR_KIND] = event->actor.kind,
            [DEED_TARGET] = event->target.role,
            [DEED_TARGET_KIND] = event->target.kind,
            [DEED_SIDE] = event->actor.role == ROLE_UNSEEN ? event->side : 0,
            [DEED_OUTCOME] = event->roll.die != 0 ? event->roll.outcome : 0,
            [DEED_DAMAGE] = event->damage,
            [DEED_HEALED] = event->healed,
            [DEED_CONDITION] = event->condition,
            [DEED_ITEM] = event->item.kind,
        };
        put_row(record->events[i], row, DEED_COLUMNS, DEED_COLUMN_COUNT);
    }
}

void observation_v2_fill(void *bytes, const Encoder *encoder, ErrorCode error, const Reply *reply) {
    const View *view = reply->view;
    const Phrasebook *book = encoder_phrasebook(encoder, view->rules);
    RecordV2 *record = memset(bytes, 0, sizeof *record);
    Foes foes;
    record->error = (uint8_t)error;
    record->has_state = 1;
    record->status = view->status;
    record->stopped = reply->stopped;
    record->turn = (int32_t)htole32(view->turn);
    record->score = (int32_t)htole32((uint32_t)view->score);
    observation_v2_list_foes(&foes, view);
    fill_hero(record, view);
    fill_resources(record, &view->hero);
    fill_foes(record, book->rules, view, &foes);
    fill_set_pieces(record, view);
    fill_events(record, reply);
    observation_v2_fill_grids(record, encoder_tile_indices(encoder), view);
    observation_v2_fill_mask(record->mask, book, view, &foes);
}
