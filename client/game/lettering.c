#include "client/game/lettering.h"

void lettering_prune(Lettering *lettering, const Hero *hero) {
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        bool is_carried = false;
        for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
            is_carried |= item_is_like(hero->backpack[slot], lettering->of[letter]);
        }
        lettering->of[letter] = is_carried ? lettering->of[letter] : (Item){0};
    }
}

int lettering_give(Lettering *lettering, Item item) {
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        if (item_is_like(lettering->of[letter], item)) {
            return letter;
        }
    }
    int letter = lettering->next;
    while (lettering->of[letter].kind != ITEM_NONE) {
        letter = (letter + 1) % LETTER_COUNT;
    }
    lettering->of[letter] = item;
    lettering->next = (letter + 1) % LETTER_COUNT;
    return letter;
}
