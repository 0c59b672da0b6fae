/* The client works out odds, routes and questions from whatever a server says. Each value here is
 * one that the reader lets through, but together they are no game that any rules would give. */
#include "client/draw/numbers.h"
#include "tests/client/stage.h"

static uint32_t below(uint32_t *random, int limit) {
    *random = *random * 1664525U + 1013904223U;
    return (*random >> 12) % (uint32_t)limit;
}

/* Bit 0 stands for none, and is never set. */
static uint64_t some_of(uint32_t *random, int count) {
    uint64_t bits = 0;
    for (int i = 1; i < count; i++) {
        bits |= (uint64_t)(below(random, 3) == 0) << i;
    }
    return bits;
}

static uint8_t any_byte(uint32_t *random) {
    static const uint8_t bytes[] = {0, 1, 2, 6, 20, 127, 128, 255};
    return bytes[below(random, LENGTH(bytes))];
}

static Item any_item(uint32_t *random) {
    Item item = {.kind = (ItemKind)below(random, ITEM_KIND_COUNT)};
    item.bonus = any_byte(random);
    item.corrosion = any_byte(random);
    return item;
}

static void scramble_hero(Hero *hero, uint32_t *random) {
    hero->hero_class = (HeroClass)below(random, CLASS_COUNT);
    hero->level = (uint8_t)below(random, MAX_LEVEL + 1);
    hero->hp = (int16_t)(any_byte(random) - 1);
    hero->max_hp = any_byte(random);
    hero->spells = some_of(random, SPELL_COUNT);
    hero->features = (uint32_t)some_of(random, FEATURE_COUNT);
    hero->talents = some_of(random, TALENT_COUNT);
    hero->conditions[1 + below(random, CONDITION_COUNT - 1)] = 3;
    hero->sheet.range = any_byte(random);
    hero->sheet.attacks = any_byte(random);
    hero->sheet.damage.count = any_byte(random);
    hero->sheet.damage.sides = any_byte(random);
    hero->spell_slots[below(random, SPELL_LEVELS)] = (Uses){2, 1};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        hero->equipment[slot] = any_item(random);
        hero->backpack[slot] = any_item(random);
    }
}

static void scramble(View *view, uint32_t *random) {
    view->rules = (uint16_t)(1 + below(random, RULES_NEWEST));
    view->floor = (uint8_t)below(random, FLOOR_COUNT + 1);
    view->theme = (Theme)below(random, THEME_COUNT);
    scramble_hero(&view->hero, random);
    for (SeenMonster *monster = view->monsters; monster < view->monsters + view->monster_count;
         monster++) {
        monster->kind = (MonsterKind)below(random, MONSTER_KIND_COUNT);
        monster->health = (Health)below(random, HEALTH_COUNT);
        monster->champion = (Tag)below(random, TAG_COUNT);
        monster->conditions = (uint32_t)some_of(random, CONDITION_COUNT);
        monster->intent.kind = (IntentKind)below(random, INTENT_KIND_COUNT);
        monster->aware = below(random, 2) == 0;
    }
    view->items[0].item = any_item(random);
    view->items[0].price = any_byte(random);
    view->set_pieces[0].kind = (SetPieceKind)below(random, SET_PIECE_KIND_COUNT);
    view->set_pieces[0].item = any_item(random);
    view->interaction.kind = (InteractionKind)below(random, INTERACTION_COUNT);
    view->interaction.at = below(random, 2) == 0 ? view->set_pieces[0].at : view->items[0].at;
    view->monster_count = below(random, 4) == 0 ? 0 : view->monster_count;
}

TEST_EACH(a_reply_that_makes_no_sense_is_still_drawn_and_played, 4) {
    static const char *const keys[] = {"u",   "i\r", "b\r", "p\r", "l\r", "m\t\r",
                                       "f\r", "q\r", "r1",  "\r",  " ",   "1\r",
                                       "e",   "o",   "v",   "n",   "h",   "w"};
    uint32_t random = (uint32_t)_i;
    for (int round = 0; round < 4 * LENGTH(keys); round++) {
        ReceivedReply *reply = stage_danger();
        scramble(&reply->view, &random);
        Model *model = stage_model(reply);
        for (int i = 0; i < LENGTH(keys); i++) {
            for (const char *key = keys[i]; *key != '\0'; key++) {
                Wish wish = model_press(model, (Key)*key);
                ck_assert(wish.type != WISH_COMMAND || wish.command.is_journey ||
                          action_code(wish.command.action) >= 0);
                if (i == round % LENGTH(keys) && key == keys[i]) {
                    assert_shows(stage_draw(model), "─");
                }
            }
            model->overlay = (Overlay){0};
        }
    }
}
