#include "client/game/belongings.h"

#include <stdlib.h>
#include <string.h>

#include "client/draw/numbers.h"

/* Each takes the categories after those of the one before. */
static const struct {
    Category last;
    const char *title;
} GROUPS[] = {
    {CATEGORY_WEAPON, "Weapons"}, {CATEGORY_SHIELD, "Armor"},  {CATEGORY_AMULET, "Jewelry"},
    {CATEGORY_POTION, "Potions"}, {CATEGORY_COUNT, "Scrolls"},
};

typedef struct Packed {
    int order, group, slot;
} Packed;

/* What these rules lack goes last. */
static Packed sort_key(const Ruleset *rules, Item item, int slot) {
    enum { BYTE = 256, MOST = 15 };
    const ItemInfo *info = ruleset_item(rules, item.kind);
    int group = 0;
    while (group < LENGTH(GROUPS) - 1 && (info == NULL || info->category > GROUPS[group].last)) {
        group++;
    }
    int wear = (MOST - least(item.bonus, MOST)) * (MOST + 1) + least(item.corrosion, MOST);
    return (Packed){((group * BYTE + item.kind) * BYTE + wear) * BYTE + slot, group, slot};
}

static int compare(const void *a, const void *b) {
    return ((const Packed *)a)->order - ((const Packed *)b)->order;
}

static void add_backpack(Belongings *own, const Situation *situation) {
    const Item *backpack = situation->view.hero.backpack;
    Packed packed[BACKPACK_SLOTS];
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        if (backpack[slot].kind != ITEM_NONE) {
            packed[own->packed++] =
                sort_key(ruleset_find(situation->view.rules), backpack[slot], slot);
        }
    }
    qsort(packed, (size_t)own->packed, sizeof *packed, compare);
    for (int i = 0; i < own->packed; i++) {
        int slot = packed[i].slot;
        const char *name = situation->labels.backpack[slot];
        Belonging *last = &own->all[greatest(own->count - 1, 0)];
        if (i > 0 && item_is_like(last->item, backpack[slot]) && strcmp(last->name, name) == 0) {
            last->count++;
        } else {
            own->all[own->count++] =
                (Belonging){.item = backpack[slot],
                            .name = name,
                            .group = GROUPS[packed[i].group].title,
                            .slot = slot,
                            .count = 1,
                            .letter = lettering_give(&own->lettering, backpack[slot])};
        }
    }
}

Belongings belongings_of(const Situation *situation) {
    const Item *equipment = situation->view.hero.equipment;
    Belongings own = {.lettering = situation->lettering};
    lettering_prune(&own.lettering, &situation->view.hero);
    add_backpack(&own, situation);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (equipment[slot].kind != ITEM_NONE) {
            own.all[own.count++] = (Belonging){.item = equipment[slot],
                                               .name = situation->labels.equipment[slot],
                                               .group = "Equipped",
                                               .is_equipped = true,
                                               .slot = slot,
                                               .count = 1};
        }
    }
    return own;
}
