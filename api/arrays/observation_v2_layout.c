/* Describes version 2 of the record, from the record's own type. */
#include "api/arrays/observation_v2.h"

#include <twelvedeep/game.h>

#include "api/arrays/observation_v1_record.h"
#include "api/arrays/observation_v2_actions.h"
#include "api/json/writer.h"

#define RECORD RecordV2
#define AS_NAME(enumerator, name) name,

static const char *const THING_NAMES[] = {V2_THINGS(AS_NAME)};

static const Field FIELDS[] = {
    {SCALAR(error), .is_incidental = true, .high = UINT8_MAX, .values = {.source = LIST_ERRORS},
     .description = "0, or why a step of a batch failed."},
    {SCALAR(has_state), .is_incidental = true, .high = 1,
     .description = "1, after a refused action too. A step of a batch that reached no game has 0 "
                    "here, and its record is only stateless_size bytes long."},
    {SCALAR(status), .is_incidental = true, .values = NAMES_IN(NAMES_STATUS),
     .description = "The game's status."},
    {SCALAR(stopped), .is_incidental = true, .high = UINT8_MAX, .values = NAMES_IN(NAMES_STOP),
     .description = "Why a command of several turns stopped."},
    {SCALAR(turn), .is_incidental = true, .high = MAX_TURNS, .description = "The turn."},
    {SCALAR(score), .is_incidental = true, .high = INT32_MAX,
     .description = "The score, which never falls."},
    {VECTOR(monster_ids), .is_incidental = true, .high = UINT16_MAX,
     .description = "The id of each row of monsters, to name as a target. 0 for an empty row."},
    {VECTOR(hero), .columns = HERO_COLUMNS,
     .description = "The hero's numbers. threatened is 1 on a tile that an intent will strike. "
                    "interaction is what interact would try, and find the item that it would take "
                    "or buy. xp_percent is the way to the next level."},
    {TABLE(set_pieces), .columns = PIECE_COLUMNS,
     .description = "The set pieces known on this floor. An empty row is all zero."},
    {VECTOR(conditions), .high = V2_MOST_TURNS, .labels = NAMES_IN(NAMES_CONDITION),
     .description = "The turns left of each condition."},
    {VECTOR(feature_uses), .high = V2_MOST_USES, .labels = NAMES_IN(NAMES_FEATURE),
     .description = "The uses left of each feature."},
    {VECTOR(spells), .high = 1, .labels = NAMES_IN(NAMES_SPELL),
     .description = "1 for each spell that is known."},
    {VECTOR(spell_slots), .high = V2_MOST_USES,
     .description = "The free spell slots of levels 1 to 5."},
    {VECTOR(talents), .high = 1, .labels = NAMES_IN(NAMES_TALENT),
     .description = "1 for each talent that is learned."},
    {VECTOR(talent_offer), .values = NAMES_IN(NAMES_TALENT),
     .description = "The talents on offer."},
    {VECTOR(equipment), .values = NAMES_IN(NAMES_ITEM), .labels = NAMES_IN(NAMES_SLOT),
     .description = "What is equipped."},
    {VECTOR(equipment_bonus), .low = -V2_MOST_BONUS, .high = V2_MOST_BONUS,
     .labels = NAMES_IN(NAMES_SLOT), .description = "Its enchantment, less its corrosion."},
    {VECTOR(backpack), .values = NAMES_IN(NAMES_ITEM),
     .description = "What is in each backpack slot."},
    {VECTOR(backpack_bonus), .low = -V2_MOST_BONUS, .high = V2_MOST_BONUS,
     .description = "Its enchantment, less its corrosion."},
    {TABLE(monsters), .columns = FOE_COLUMNS,
     .description =
         "The monsters in sight: the nearest first, and of equals the lowest id. An "
         "empty row is all zero. health is 1 near death to 4 unhurt. intent_damage is "
         "the most that its intent can deal, and threatens is 1 if that covers the hero."},
    {TABLE(monster_conditions), .high = 1, .labels = NAMES_IN(NAMES_CONDITION),
     .description = "For each row of monsters, 1 for each condition that it has."},
    {TABLE(events), .columns = DEED_COLUMNS,
     .description = "The last events of this request, the newest first. An empty row is all zero. "
                    "side is where an actor that is unseen stands."},
    {TABLE(terrain), .values = {.source = LIST_TILES},
     .description = "The known map near the hero. Every window turns with the hero, who is at its "
                    "centre: the tile that is A ahead and R to the right is at [7 - A][7 + R]."},
    {TABLE(visible), .high = 1, .description = "1 for a tile in sight."},
    {TABLE(things), .values = OWN_NAMES(THING_NAMES),
     .description = "What is on each tile. Of several, it is the one with the highest value."},
    {TABLE(monster_kind), .values = NAMES_IN(NAMES_MONSTER),
     .description = "The monsters in sight."},
    {TABLE(item_kind), .values = NAMES_IN(NAMES_ITEM),
     .description = "The items known on the floor."},
    {TABLE(threat), .values = NAMES_IN(NAMES_INTENT),
     .description = "The intent that will strike each tile after the hero's next action."},
    {TABLE(floor_terrain), .values = {.source = LIST_TILES},
     .description = "The whole known floor, with north up: tile x, y is at [y][x]."},
    {TABLE(floor_things), .values = OWN_NAMES(THING_NAMES),
     .description = "The same as things, for the whole floor."},
    {VECTOR(mask), .is_mask = true, .high = 1,
     .description = "1 where the command with the same index in actions, aimed as targets says, is "
                    "legal. In an ended game only wait is 1, though it is refused."},
};

void observation_v2_write_layout(Buffer *out, const char *key, const Ruleset *rules) {
    json_open(out, key, '{');
    int count = observation_v2_write_actions(out, rules);
    layout_write_fields(out, rules, sizeof(RECORD), FIELDS, LENGTH_OF(FIELDS), count);
    json_put_integer(out, "stateless_size", sizeof(ObservationRecord));
    json_close(out, '}');
}
