#include "client/scene/props.h"

#include <twelvedeep/ruleset.h>

#include "client/draw/numbers.h"

static const Part CHEST[] = {
    OVAL(SKIN, 0, 46, 46, 20),
    SLAB(SKIN | DARK, -46, 0, 46, 42),
    SLAB(VOID | MEDIUM, -46, 39, 46, 43),
    SLAB(CLOTH | PAIR, 26, 0, 34, 60),
    SLAB(CLOTH | LIGHT, -6, 30, 6, 46),
    END_OF_FIGURE,
};

static const Part PADLOCK[] = {
    OVAL(HUE_GOLD, 0, 44, 11, 12),
    OVAL(VOID | MEDIUM, 0, 44, 5, 7),
    SLAB(HUE_GOLD | GLOW, -14, 18, 14, 40),
    SLAB(VOID | MEDIUM, -3, 23, 3, 34),
    END_OF_FIGURE,
};

static const Part OPEN_CHEST[] = {
    OVAL(SKIN | DARK, 0, 70, 44, 14),
    SLAB(SKIN | DARK, -44, 44, 44, 70),
    SLAB(HUE_SHADOW | DARK, -37, 44, 37, 72),
    SLAB(VOID, -42, 32, 42, 46),
    SLAB(SKIN | DARK, -46, 0, 46, 34),
    SLAB(CLOTH | DARK | PAIR, 26, 0, 34, 34),
    END_OF_FIGURE,
};

static const Part BASIN[] = {
    SLAB(HUE_GREY | DARK, -42, 0, 42, 20),
    OVAL(HUE_GREY | LIGHT, 0, 22, 50, 10),
    OVAL(SKIN, 0, 24, 40, 6),
    SLAB(HUE_GREY, -6, 22, 6, 56),
    OVAL(HUE_GREY | LIGHT, 0, 56, 22, 6),
    END_OF_FIGURE,
};

static const Part SPRAY[] = {
    LIMB(HUE_BLUE | GLOW, 0, 62, 3, 0, 88, 4),
    LIMB(HUE_BLUE | LIGHT | PAIR, 4, 90, 2, 20, 84, 2),
    LIMB(HUE_BLUE | LIGHT | PAIR, 20, 84, 2, 30, 62, 2),
    LIMB(HUE_BLUE | PAIR | MEDIUM, 31, 54, 1, 33, 30, 1),
    END_OF_FIGURE,
};

static const Part STAIRS_DOWN[] = {
    OVAL(HUE_GREY | LIGHT, 0, 66, 46, 32),
    SLAB(HUE_GREY | LIGHT, -46, 0, 46, 66),
    OVAL(VOID, 0, 64, 35, 25),
    SLAB(VOID, -35, 0, 35, 64),
    SLAB(HUE_SHADOW | MEDIUM, -17, 22, 17, 27),
    SLAB(HUE_GREY | DARK, -24, 14, 24, 19),
    SLAB(HUE_GREY, -30, 7, 30, 11),
    SLAB(HUE_GREY | GLOW, -40, 0, 40, 4),
    SLAB(HUE_TEAL | GLOW | MEDIUM, -5, 58, 5, 76),
    SPIKE(HUE_TEAL | GLOW, -19, 60, 19, 60, 0, 36),
    END_OF_FIGURE,
};

static const Part LADDER[] = {
    SLAB(HUE_WOOD | DARK | MEDIUM, -14, 62, 14, 65),
    SLAB(HUE_WOOD | DARK, -14, 78, 14, 81),
    SLAB(HUE_WOOD | DARK | MEDIUM, -14, 94, 14, 97),
    SLAB(HUE_WOOD, -17, 50, -13, 112),
    SLAB(HUE_WOOD, 13, 58, 17, 112),
    LIMB(HUE_WOOD | DARK, -24, 2, 2, 4, 8, 2),
    OVAL(HUE_GREY, 16, 3, 11, 6),
    END_OF_FIGURE,
};

static const Part SPIKES[] = {
    OVAL(HUE_RED | LIGHT, 0, 9, 54, 10),
    OVAL(VOID, 0, 9, 45, 6),
    SPIKE(HUE_STEEL | LIGHT, -8, 6, 8, 6, 0, 42),
    SPIKE(HUE_STEEL | PAIR, 18, 6, 34, 6, 26, 34),
    END_OF_FIGURE,
};

static const Part PLATE[] = {
    SLAB(HUE_RED | LIGHT, -46, 0, 46, 7),
    SLAB(HUE_GREY, -36, 7, 36, 15),
    LIMB(HUE_STEEL | LIGHT, -24, 32, 1, 16, 32, 1),
    SPIKE(HUE_RED | GLOW, 14, 22, 14, 42, 34, 32),
    END_OF_FIGURE,
};

static const Part VENT[] = {
    OVAL(HUE_RED | LIGHT, 0, 7, 46, 8),
    OVAL(VOID, 0, 8, 34, 4),
    OVAL(HUE_GREEN, -14, 22, 11, 8),
    OVAL(HUE_GREEN, 12, 34, 13, 9),
    OVAL(HUE_GREEN | LIGHT | MEDIUM, -6, 52, 8, 6),
    END_OF_FIGURE,
};

static const Part RUNE[] = {
    OVAL(SKIN | GLOW | DARK, 0, 12, 52, 12),
    OVAL(VOID, 0, 12, 41, 7),
    LIMB(SKIN | GLOW | PAIR, -18, 10, 2, 18, 40, 2),
    SLAB(SKIN | GLOW | MEDIUM, -18, 39, 18, 42),
    END_OF_FIGURE,
};

static const Part BLADE[] = {
    LIMB(SKIN | LIGHT, -14, 28, 7, 40, 84, 3),
    LIMB(HUE_WOOD, -32, 8, 5, -16, 26, 5),
    LIMB(HUE_GOLD, -30, 40, 4, -2, 12, 4),
    END_OF_FIGURE,
};

static const Part BOW[] = {
    LIMB(HUE_BONE, -12, 4, 1, -12, 88, 1),
    LIMB(HUE_WOOD, -12, 4, 3, 18, 30, 5),
    LIMB(HUE_WOOD, 18, 30, 5, 18, 62, 5),
    LIMB(HUE_WOOD, 18, 62, 5, -12, 88, 3),
    LIMB(HUE_STEEL | MEDIUM, -28, 46, 1, 44, 46, 1),
    END_OF_FIGURE,
};

static const Part CUIRASS[] = {
    LIMB(SKIN, 0, 24, 23, 0, 46, 29),
    OVAL(SKIN | PAIR | LIGHT, 33, 62, 16, 13),
    OVAL(VOID, 0, 74, 13, 11),
    SLAB(HUE_WOOD | MEDIUM, -24, 14, 24, 21),
    END_OF_FIGURE,
};

static const Part BUCKLER[] = {
    SLAB(HUE_STEEL, -34, 40, 34, 80),
    SPIKE(HUE_STEEL, -34, 40, 34, 40, 0, -4),
    SLAB(HUE_BLUE, -24, 42, 24, 71),
    SPIKE(HUE_BLUE, -24, 42, 24, 42, 0, 12),
    OVAL(HUE_GOLD | LIGHT | MEDIUM, 0, 48, 8, 8),
    END_OF_FIGURE,
};

static const Part RING[] = {
    OVAL(HUE_GOLD | LIGHT, 0, 26, 26, 26),
    OVAL(VOID, 0, 26, 15, 15),
    OVAL(HUE_TEAL | GLOW, 0, 56, 12, 10),
    END_OF_FIGURE,
};

static const Part AMULET[] = {
    LIMB(HUE_GOLD | PAIR, 4, 32, 2, 26, 74, 2),
    LIMB(HUE_GOLD, -24, 78, 2, 24, 78, 2),
    OVAL(HUE_GOLD | LIGHT, 0, 20, 20, 20),
    OVAL(HUE_PURPLE | GLOW, 0, 20, 10, 10),
    END_OF_FIGURE,
};

static const Part FLASK[] = {
    SLAB(HUE_PALE, -9, 44, 9, 70),
    SLAB(HUE_WOOD | LIGHT, -11, 68, 11, 80),
    OVAL(SKIN | LIGHT, 0, 26, 28, 26),
    OVAL(HUE_PALE | GLOW | MEDIUM, -10, 34, 5, 5),
    END_OF_FIGURE,
};

static const Part SCROLL[] = {
    SLAB(HUE_BONE | LIGHT, -26, 8, 26, 68),       LIMB(HUE_BONE | DARK, -30, 8, 7, 30, 8, 7),
    LIMB(HUE_BONE | DARK, -30, 70, 7, 30, 70, 7), SLAB(HUE_BLUE | MEDIUM, -16, 46, 16, 50),
    SLAB(HUE_BLUE | MEDIUM, -16, 28, 8, 32),      END_OF_FIGURE,
};

static const Part COINS[] = {
    OVAL(HUE_GOLD, 0, 8, 44, 14),
    OVAL(HUE_GOLD | LIGHT, -4, 22, 26, 16),
    OVAL(HUE_GOLD | GLOW, -6, 40, 9, 7),
    OVAL(HUE_GOLD | DARK | MEDIUM, 14, 14, 8, 3),
    END_OF_FIGURE,
};

static const Part KEY[] = {
    SLAB(HUE_GOLD | LIGHT, -12, 26, 48, 35), SLAB(HUE_GOLD, 38, 8, 47, 28),
    SLAB(HUE_GOLD | MEDIUM, 20, 12, 28, 28), OVAL(HUE_GOLD | LIGHT, -28, 30, 21, 21),
    OVAL(VOID | MEDIUM, -28, 30, 10, 10),    END_OF_FIGURE,
};

static const Part DRUMSTICK[] = {
    LIMB(HUE_BONE | LIGHT, 8, 28, 5, 38, 48, 5),
    OVAL(HUE_BONE | LIGHT, 42, 52, 9, 9),
    LIMB(HUE_WOOD | LIGHT, -20, 20, 21, 6, 28, 12),
    END_OF_FIGURE,
};

static const Part DOOR_FRAME[] = {
    OVAL(HUE_GREY, 0, 66, 42, 30),
    SLAB(HUE_GREY, -42, 0, 42, 66),
    END_OF_FIGURE,
};

static const Part DOOR_LEAF[] = {
    OVAL(VOID | MEDIUM, 0, 65, 35, 24),
    SLAB(VOID | MEDIUM, -35, 0, 35, 65),
    OVAL(SKIN, 0, 64, 32, 22),
    SLAB(SKIN, -32, 0, 32, 66),
    SLAB(SKIN | DARK | PAIR | LARGE, 10, 0, 12, 84),
    SLAB(HUE_SHADOW | MEDIUM, -32, 16, 32, 21),
    SLAB(HUE_SHADOW | MEDIUM, -32, 60, 32, 65),
    OVAL(HUE_GOLD | GLOW | MEDIUM, 22, 40, 3, 4),
    END_OF_FIGURE,
};

static const Part DOOR_CHAINS[] = {
    LIMB(HUE_STEEL | PAIR, -31, 8, 2, 31, 68, 2),
    OVAL(HUE_GOLD, 0, 50, 8, 10),
    OVAL(VOID | MEDIUM, 0, 50, 4, 6),
    SLAB(HUE_GOLD | LIGHT, -11, 26, 11, 47),
    SLAB(VOID | MEDIUM, -2, 31, 2, 41),
    END_OF_FIGURE,
};

static const Part DOOR_AJAR[] = {
    OVAL(SKIN | DARK, 0, 65, 37, 26),
    SLAB(SKIN | DARK, -37, 0, 37, 65),
    END_OF_FIGURE,
};

static const Part TORCH[] = {
    LIMB(HUE_SHADOW | DARK | MEDIUM, 0, 56, 2, 0, 72, 4),
    SPIKE(SKIN | GLOW | DARK, -6, 82, 6, 82, 1, 100),
    OVAL(SKIN | GLOW | DARK, 0, 81, 6, 7),
    OVAL(SKIN | GLOW | MEDIUM, 0, 80, 3, 5),
    END_OF_FIGURE,
};

static const Part TOMBSTONE[] = {
    OVAL(HUE_GREY, 0, 72, 34, 28),
    SLAB(HUE_GREY, -34, 4, 34, 72),
    SLAB(HUE_GREY | DARK, 26, 4, 34, 72),
    OVAL(HUE_OLIVE | DARK, 0, 2, 56, 8),
    OVAL(HUE_BONE, 0, 64, 18, 15),
    SLAB(HUE_BONE, -10, 42, 10, 54),
    OVAL(VOID | PAIR, 9, 63, 5, 5),
    SLAB(VOID, -18, 26, 18, 29),
    END_OF_FIGURE,
};

static const Part CROWN[] = {
    SPIKE(HUE_GOLD | PAIR, 16, 30, 48, 30, 58, 80),
    SPIKE(HUE_GOLD | LIGHT, -26, 30, 26, 30, 0, 92),
    SLAB(HUE_GOLD | LIGHT, -48, 10, 48, 34),
    SLAB(HUE_GOLD | DARK, -50, 4, 50, 12),
    OVAL(HUE_GOLD | GLOW | PAIR, 57, 82, 6, 6),
    OVAL(HUE_GOLD | GLOW, 0, 94, 7, 7),
    OVAL(HUE_RED | LIGHT, 0, 25, 10, 9),
    OVAL(HUE_TEAL | PAIR, 30, 23, 6, 6),
    END_OF_FIGURE,
};

static const Part HOURGLASS[] = {
    SPIKE(HUE_PALE | DARK, -30, 92, 30, 92, 0, 44),
    SPIKE(HUE_PALE | DARK, -30, 8, 30, 8, 0, 56),
    SPIKE(HUE_GOLD | LIGHT, -28, 8, 28, 8, 0, 36),
    SLAB(HUE_WOOD | DARK | PAIR, 33, 4, 37, 96),
    SLAB(HUE_WOOD, -42, 0, 42, 8),
    SLAB(HUE_WOOD, -42, 92, 42, 100),
    END_OF_FIGURE,
};

static Sprite plain(const Part *figure, Hue skin, int size) {
    return (Sprite){.layers = {figure}, .skin = skin, .size = size};
}

static Sprite trap_sprite(const KnownTrap *trap) {
    enum { SIZE = 64 };
    switch (trap != NULL ? trap->kind : TRAP_UNKNOWN) {
    case TRAP_PIT:
        return plain(SPIKES, HUE_GREY, SIZE);
    case TRAP_GAS:
        return plain(VENT, HUE_GREY, SIZE);
    case TRAP_FIRE_GLYPH:
        return plain(RUNE, HUE_FIRE, SIZE);
    case TRAP_ALARM_GLYPH:
        return plain(RUNE, HUE_RED, SIZE);
    case TRAP_TELEPORT_GLYPH:
        return plain(RUNE, HUE_PURPLE, SIZE);
    default:
        return plain(PLATE, HUE_GREY, SIZE);
    }
}

bool props_fixture(const View *view, Point at, Sprite *sprite) {
    const KnownTrap *trap = view_trap_at(view, at);
    Sprite chest = {.skin = HUE_WOOD, .cloth = trap != NULL ? HUE_RED : HUE_STEEL, .size = 66};
    Tile tile = view_tile(view, at);
    switch (tile) {
    case TILE_CLOSED_CHEST:
    case TILE_LOCKED_CHEST:
    case TILE_OPEN_CHEST:
        chest.layers[0] = tile == TILE_OPEN_CHEST ? OPEN_CHEST : CHEST;
        chest.layers[1] = tile == TILE_LOCKED_CHEST ? PADLOCK : NULL;
        *sprite = chest;
        return true;
    case TILE_FOUNTAIN:
        *sprite = (Sprite){.layers = {BASIN, SPRAY}, .skin = HUE_BLUE, .size = 80};
        return true;
    case TILE_DRY_FOUNTAIN:
        *sprite = plain(BASIN, HUE_SHADOW, 80);
        return true;
    case TILE_STAIRS:
        *sprite = plain(STAIRS_DOWN, HUE_GREY, 100);
        return true;
    case TILE_ENTRANCE:
        *sprite = plain(LADDER, HUE_WOOD, 96);
        return true;
    case TILE_TRAP:
        *sprite = trap_sprite(trap);
        return true;
    default:
        return false;
    }
}

Sprite props_item(const Ruleset *rules, ItemKind kind) {
    enum { SIZE = 50 };
    static const Part *const figures[CATEGORY_COUNT] = {
        [CATEGORY_NONE] = SCROLL,    [CATEGORY_WEAPON] = BLADE,     [CATEGORY_ARMOR] = CUIRASS,
        [CATEGORY_SHIELD] = BUCKLER, [CATEGORY_RING] = RING,        [CATEGORY_AMULET] = AMULET,
        [CATEGORY_POTION] = FLASK,   [CATEGORY_SCROLL] = SCROLL,    [CATEGORY_GOLD] = COINS,
        [CATEGORY_KEY] = KEY,        [CATEGORY_RATION] = DRUMSTICK,
    };
    const ItemInfo *info = ruleset_item(rules, kind);
    if (info == NULL) {
        return plain(figures[CATEGORY_NONE], HUE_GREY, SIZE);
    }
    Hue hue = info->magical ? HUE_BLUE : HUE_STEEL;
    if (info->category == CATEGORY_POTION) {
        EffectKind effect = info->effect.kind;
        hue = effect == EFFECT_HEAL ? HUE_RED : effect == EFFECT_HARM ? HUE_FIRE : HUE_BLUE;
    }
    return plain(info->range > 1 ? BOW : figures[info->category], hue, SIZE);
}

Sprite props_door(Tile door) {
    return (Sprite){.layers = {DOOR_FRAME, door == TILE_OPEN_DOOR ? DOOR_AJAR : DOOR_LEAF,
                               door == TILE_LOCKED_DOOR ? DOOR_CHAINS : NULL},
                    .skin = HUE_WOOD};
}

bool props_doorway_is_open(double x, double y) {
    double across = x / 33;
    double up = at_least(y - 65, 0) / 22;
    return across * across + up * up < 1;
}

Sprite props_torch(Hue flame) {
    return plain(TORCH, flame, 100);
}

Sprite props_tombstone(void) {
    return plain(TOMBSTONE, HUE_GREY, 100);
}

Sprite props_crown(void) {
    return plain(CROWN, HUE_GOLD, 100);
}

Sprite props_hourglass(void) {
    return plain(HOURGLASS, HUE_GOLD, 100);
}
