#include "client/game/leftovers.h"

#include <stdio.h>

static void add(Leftovers *leftovers, LeftoverKind kind, const char *name, int count) {
    if (count > 0) {
        Leftover *leftover = &leftovers->all[leftovers->count++];
        leftover->kind = kind;
        if (count == 1) {
            snprintf(leftover->text, sizeof leftover->text, "%s", name);
        } else {
            snprintf(leftover->text, sizeof leftover->text, "%s ×%d", name, count);
        }
    }
}

static void add_items(Leftovers *leftovers, const View *view, const ViewLabels *labels,
                      Category category) {
    for (ItemKind kind = 0; kind != ITEM_KIND_COUNT; kind++) {
        const ItemInfo *info = ruleset_item(ruleset_find(view->rules), kind);
        const char *name = "";
        int count = 0;
        for (int slot = 0; info != NULL && info->category == category && slot < BACKPACK_SLOTS;
             slot++) {
            if (view->hero.backpack[slot].kind == kind) {
                name = labels->backpack[slot];
                count++;
            }
        }
        add(leftovers, LEFTOVER_ITEM, name, count);
    }
}

Leftovers leftovers_list(const View *view, const ViewLabels *labels) {
    const Hero *hero = &view->hero;
    Leftovers leftovers = {0};
    add_items(&leftovers, view, labels, CATEGORY_POTION);
    add_items(&leftovers, view, labels, CATEGORY_SCROLL);
    for (int level = 1; level <= SPELL_LEVELS; level++) {
        char name[ITEM_NAME_SIZE];
        snprintf(name, sizeof name, "Level %d spell slot", level);
        add(&leftovers, LEFTOVER_CHARGE, name, hero->spell_slots[level - 1].left);
    }
    for (Feature feature = 0; feature != FEATURE_COUNT; feature++) {
        const FeatureInfo *info = ruleset_feature(ruleset_find(view->rules), feature);
        if (info != NULL && hero_has_feature(hero, feature)) {
            add(&leftovers, LEFTOVER_CHARGE, info->title, hero->feature_uses[feature].left);
        }
    }
    return leftovers;
}
