#include "client/scene/bodies.h"

const Part BODY_RAT[] = {
    LIMB(HUE_FLESH, 25, 8, 3, 52, 14, 2),
    LIMB(HUE_FLESH, 52, 14, 2, 56, 44, 1),
    OVAL(SKIN | DARK, 0, 32, 34, 30),
    OVAL(HUE_FLESH | PAIR, 20, 4, 9, 4),
    OVAL(SKIN | PAIR, 23, 62, 12, 13),
    OVAL(HUE_FLESH | PAIR | MEDIUM, 23, 62, 7, 8),
    OVAL(SKIN, 0, 40, 22, 19),
    SPIKE(SKIN, -19, 32, 19, 32, 0, 12),
    SLAB(HUE_BONE | LIGHT | MEDIUM, -4, 6, 4, 17),
    OVAL(HUE_FLESH | LIGHT, 0, 22, 6, 4),
    OVAL(EYES | PAIR, 10, 42, 4, 4),
    END_OF_FIGURE,
};

const Part BODY_IMP[] = {
    LIMB(SKIN | PAIR | DARK, 10, 26, 6, 14, 5, 5),
    OVAL(SKIN | PAIR | DARK, 18, 3, 9, 4),
    LIMB(SKIN | PAIR, 16, 50, 5, 33, 38, 5),
    OVAL(CLOTH, 0, 38, 18, 20),
    SLAB(HUE_SHADOW | LARGE, -17, 29, 17, 33),
    SPIKE(SKIN | PAIR, 16, 82, 16, 64, 46, 90),
    OVAL(SKIN, 0, 73, 22, 19),
    OVAL(VOID | PAIR | LARGE, 10, 77, 7, 5),
    OVAL(EYES | PAIR, 10, 76, 4, 3),
    SLAB(VOID | MEDIUM, -11, 61, 11, 66),
    OVAL(HUE_BONE | LIGHT | PAIR | LARGE, 7, 64, 2, 2),
    END_OF_FIGURE,
};

const Part BODY_SKELETON[] = {
    LIMB(SKIN | PAIR, 8, 32, 3, 13, 17, 3),
    LIMB(SKIN | PAIR, 13, 17, 3, 11, 3, 2),
    SLAB(SKIN | PAIR, 9, 0, 21, 4),
    LIMB(SKIN | PAIR, 18, 64, 3, 26, 48, 2),
    LIMB(SKIN | PAIR, 26, 48, 2, 34, 40, 3),
    OVAL(VOID, 0, 53, 16, 14),
    SLAB(SKIN | DARK, -3, 32, 3, 70),
    SLAB(SKIN, -19, 62, 19, 66),
    SLAB(SKIN | MEDIUM, -15, 53, 15, 57),
    SLAB(SKIN | LARGE, -11, 44, 11, 48),
    OVAL(SKIN, 0, 34, 12, 5),
    SLAB(SKIN, -9, 70, 9, 80),
    OVAL(SKIN, 0, 87, 16, 13),
    OVAL(VOID | PAIR, 7, 86, 4, 4),
    OVAL(EYES | PAIR | LARGE, 6, 86, 2, 2),
    SLAB(VOID | LARGE, -5, 73, 5, 76),
    END_OF_FIGURE,
};

const Part BODY_SHAMBLER[] = {
    LIMB(CLOTH | DARK, -9, 36, 8, -13, 5, 6),
    LIMB(CLOTH | DARK, 9, 36, 8, 16, 5, 6),
    OVAL(SKIN | PAIR | DARK, 16, 3, 9, 4),
    LIMB(CLOTH, 0, 42, 16, 0, 58, 19),
    OVAL(SKIN | DARK | MEDIUM, 6, 44, 6, 7),
    LIMB(SKIN, -19, 66, 6, -33, 54, 5),
    LIMB(SKIN, -33, 54, 5, -33, 72, 6),
    LIMB(SKIN, 19, 66, 6, 33, 42, 5),
    OVAL(SKIN, 0, 84, 15, 15),
    OVAL(VOID | PAIR | LARGE, 7, 87, 5, 5),
    OVAL(EYES | PAIR, 7, 87, 3, 2),
    OVAL(VOID | MEDIUM, 0, 75, 6, 3),
    END_OF_FIGURE,
};

const Part BODY_BAT[] = {
    SPIKE(CLOTH | PAIR, 6, 70, 42, 98, 24, 44),
    SPIKE(CLOTH | PAIR | DARK, 42, 98, 28, 58, 48, 48),
    SPIKE(CLOTH | PAIR, 42, 98, 46, 64, 72, 56),
    LIMB(SKIN | PAIR | MEDIUM, 8, 70, 3, 42, 97, 2),
    LIMB(SKIN | PAIR | MEDIUM, 42, 97, 2, 71, 58, 1),
    LIMB(SKIN | PAIR | MEDIUM, 6, 44, 2, 9, 32, 2),
    OVAL(SKIN | DARK, 0, 56, 12, 17),
    SPIKE(SKIN | PAIR, 3, 82, 15, 76, 15, 100),
    OVAL(SKIN, 0, 74, 15, 12),
    OVAL(EYES | PAIR, 7, 76, 3, 3),
    SLAB(HUE_BONE | LIGHT | PAIR | LARGE, 4, 60, 7, 68),
    END_OF_FIGURE,
};

const Part BODY_CENTIPEDE[] = {
    LIMB(CLOTH | PAIR | MEDIUM, 8, 56, 2, 32, 50, 1),
    LIMB(CLOTH | PAIR, 8, 42, 2, 34, 34, 1),
    LIMB(CLOTH | PAIR | MEDIUM, 8, 28, 2, 34, 18, 1),
    LIMB(CLOTH | PAIR, 8, 14, 2, 32, 2, 1),
    OVAL(SKIN | DARK, 46, 16, 9, 8),
    OVAL(SKIN | DARK, 34, 10, 11, 9),
    OVAL(SKIN | DARK, 18, 9, 13, 9),
    OVAL(SKIN, 2, 14, 15, 11),
    OVAL(SKIN, -4, 29, 15, 10),
    OVAL(SKIN, -4, 43, 15, 10),
    OVAL(SKIN, -1, 57, 15, 10),
    LIMB(CLOTH | PAIR, 8, 84, 2, 26, 100, 1),
    OVAL(SKIN | LIGHT, 0, 75, 19, 13),
    SPIKE(HUE_BONE | PAIR | MEDIUM, 16, 70, 7, 68, 5, 52),
    OVAL(VOID | PAIR | LARGE, 9, 77, 6, 5),
    OVAL(EYES | PAIR, 9, 77, 3, 3),
    END_OF_FIGURE,
};

const Part BODY_ROBED[] = {
    SPIKE(CLOTH, -28, 0, 28, 0, 0, 100),
    SPIKE(CLOTH | DARK, 10, 0, 28, 0, 6, 62),
    LIMB(CLOTH | PAIR, 14, 62, 7, 28, 44, 8),
    OVAL(SKIN | PAIR, 34, 42, 5, 5),
    SLAB(HUE_GOLD | MEDIUM, -15, 38, 15, 42),
    SLAB(HUE_GOLD | DARK | LARGE, -3, 0, 3, 38),
    SPIKE(CLOTH, -12, 88, 12, 88, 0, 103),
    OVAL(CLOTH, 0, 80, 18, 17),
    OVAL(VOID, 0, 78, 12, 11),
    OVAL(EYES | PAIR, 6, 80, 2, 2),
    END_OF_FIGURE,
};

const Part BODY_OOZE[] = {
    OVAL(SKIN | DARK, 0, 6, 56, 10),
    LIMB(SKIN, -30, 16, 13, -44, 50, 6),
    LIMB(SKIN, 30, 14, 12, 46, 34, 5),
    OVAL(SKIN, 0, 20, 40, 26),
    OVAL(SKIN, 3, 42, 26, 24),
    OVAL(SKIN | GLOW | MEDIUM, -9, 56, 5, 3),
    OVAL(SKIN | LIGHT | LARGE, 24, 16, 5, 5),
    OVAL(SKIN | LIGHT | LARGE, -24, 14, 4, 4),
    OVAL(VOID | MEDIUM, 2, 24, 13, 6),
    OVAL(EYES, -7, 42, 4, 4),
    OVAL(EYES, 13, 44, 4, 4),
    END_OF_FIGURE,
};

const Part BODY_WARRIOR[] = {
    LIMB(CLOTH | PAIR | DARK, 10, 34, 8, 13, 8, 6),
    OVAL(HUE_WOOD | PAIR | DARK, 15, 4, 10, 5),
    LIMB(SKIN | PAIR, 23, 60, 7, 33, 42, 6),
    LIMB(CLOTH, 0, 42, 16, 0, 55, 19),
    SLAB(HUE_WOOD | DARK | MEDIUM, -16, 34, 16, 39),
    OVAL(HUE_GOLD | LARGE, 0, 36, 4, 3),
    OVAL(CLOTH | PAIR | LIGHT, 21, 65, 10, 7),
    OVAL(SKIN, 0, 83, 15, 15),
    SLAB(VOID | PAIR | LARGE, 3, 87, 12, 90),
    OVAL(EYES | PAIR, 7, 84, 3, 2),
    SLAB(VOID | LARGE, -6, 73, 6, 76),
    END_OF_FIGURE,
};

const Part BODY_HOUND[] = {
    LIMB(CLOTH, 30, 44, 5, 50, 72, 2),
    LIMB(SKIN | PAIR | DARK, 26, 34, 9, 32, 4, 5),
    OVAL(SKIN | DARK, 0, 42, 31, 22),
    LIMB(SKIN | PAIR, 15, 36, 8, 15, 5, 6),
    OVAL(CLOTH, 0, 60, 28, 25),
    SPIKE(SKIN | PAIR, 6, 80, 21, 70, 23, 100),
    OVAL(SKIN, 0, 66, 20, 17),
    OVAL(SKIN | LIGHT, 0, 52, 12, 13),
    OVAL(VOID | MEDIUM, 0, 47, 9, 6),
    SLAB(HUE_BONE | LIGHT | PAIR | LARGE, 4, 45, 8, 52),
    OVAL(VOID | LARGE, 0, 60, 4, 2),
    OVAL(EYES | PAIR, 10, 71, 4, 3),
    END_OF_FIGURE,
};

const Part BODY_SPIDER[] = {
    LIMB(SKIN | PAIR | DARK, 14, 40, 3, 44, 80, 2),
    LIMB(SKIN | PAIR | DARK, 44, 80, 2, 68, 26, 1),
    LIMB(SKIN | PAIR, 14, 34, 3, 42, 56, 3),
    LIMB(SKIN | PAIR, 42, 56, 3, 58, 2, 1),
    LIMB(SKIN | PAIR | MEDIUM, 14, 26, 3, 34, 34, 3),
    LIMB(SKIN | PAIR | MEDIUM, 34, 34, 3, 40, 2, 1),
    OVAL(SKIN | DARK, 0, 58, 25, 24),
    SPIKE(CLOTH | LIGHT, -10, 74, 10, 74, 0, 54),
    OVAL(SKIN, 0, 32, 19, 16),
    SPIKE(HUE_BONE | PAIR | MEDIUM, 3, 22, 13, 22, 6, 2),
    OVAL(EYES | PAIR, 6, 32, 3, 3),
    OVAL(EYES | PAIR | LARGE, 13, 40, 2, 2),
    END_OF_FIGURE,
};

const Part BODY_BEETLE[] = {
    LIMB(SKIN | PAIR | DARK, 28, 30, 4, 50, 24, 3),
    LIMB(SKIN | PAIR | DARK, 50, 24, 3, 54, 2, 2),
    LIMB(SKIN | PAIR | DARK, 22, 20, 4, 32, 2, 3),
    OVAL(SKIN, 0, 40, 38, 28),
    SLAB(SKIN | DARK | MEDIUM, -30, 52, 30, 55),
    LIMB(CLOTH | PAIR, 8, 40, 2, 22, 84, 2),
    LIMB(CLOTH | PAIR | LIGHT, 22, 84, 3, 46, 90, 5),
    OVAL(SKIN | DARK, 0, 27, 19, 16),
    SPIKE(HUE_BONE | PAIR | MEDIUM, 5, 18, 16, 20, 4, 2),
    OVAL(EYES | PAIR, 9, 30, 4, 4),
    END_OF_FIGURE,
};

const Part BODY_CUBE[] = {
    SLAB(SKIN | DARK, -46, 0, 46, 92),
    SLAB(SKIN, -46, 0, 36, 82),
    SLAB(SKIN | LIGHT, -46, 82, 40, 92),
    OVAL(SKIN | DARK, 0, 2, 54, 5),
    SLAB(SKIN | GLOW | MEDIUM, -40, 56, -36, 76),
    LIMB(HUE_STEEL | MEDIUM, 10, 14, 2, 26, 44, 2),
    LIMB(HUE_BONE | LARGE, -32, 20, 2, -12, 14, 2),
    OVAL(HUE_BONE, -8, 54, 14, 12),
    SLAB(HUE_BONE, -15, 37, -1, 46),
    OVAL(VOID | MEDIUM, -14, 53, 3, 4),
    OVAL(VOID | MEDIUM, -2, 53, 3, 4),
    OVAL(SKIN | LIGHT | LARGE, 22, 66, 4, 4),
    END_OF_FIGURE,
};

const Part BODY_GHOST[] = {
    SPIKE(SKIN | PAIR | DARK, 4, 56, 24, 56, 20, 14),
    SPIKE(SKIN | DARK, -16, 56, 16, 56, -2, 2),
    LIMB(SKIN | PAIR, 16, 62, 8, 42, 68, 4),
    SPIKE(SKIN | PAIR | DARK, 16, 60, 42, 66, 36, 36),
    LIMB(SKIN | PAIR | LIGHT | MEDIUM, 43, 68, 3, 50, 84, 1),
    OVAL(SKIN, 0, 56, 22, 20),
    OVAL(SKIN, 0, 82, 18, 18),
    OVAL(VOID | PAIR | MEDIUM, 8, 85, 6, 6),
    OVAL(EYES | PAIR, 7, 85, 2, 2),
    OVAL(VOID | MEDIUM, 0, 69, 5, 7),
    END_OF_FIGURE,
};

const Part BODY_MIMIC[] = {
    SLAB(SKIN, -40, 0, 40, 30),
    SLAB(HUE_RED | DARK, -37, 30, 37, 60),
    OVAL(SKIN, 0, 72, 41, 15),
    SLAB(SKIN, -41, 58, 41, 72),
    SLAB(HUE_GOLD | PAIR | MEDIUM, 28, 0, 34, 30),
    SLAB(HUE_GOLD | PAIR | MEDIUM, 28, 58, 34, 80),
    SPIKE(HUE_BONE | LIGHT | PAIR, 2, 58, 18, 58, 10, 42),
    SPIKE(HUE_BONE | LIGHT | PAIR, 22, 58, 38, 58, 30, 42),
    SPIKE(HUE_BONE | LIGHT | PAIR | MEDIUM, 13, 30, 28, 30, 20, 45),
    LIMB(HUE_FLESH, 0, 33, 8, 6, 10, 6),
    OVAL(EYES | PAIR, 14, 72, 5, 4),
    END_OF_FIGURE,
};

const Part BODY_BRUTE[] = {
    LIMB(SKIN | PAIR | DARK, 13, 30, 10, 17, 7, 8),
    OVAL(SKIN | PAIR | DARK, 20, 4, 12, 5),
    LIMB(SKIN | PAIR | DARK, 28, 64, 11, 40, 46, 8),
    LIMB(SKIN | PAIR, 40, 46, 8, 38, 28, 9),
    OVAL(SKIN, 0, 53, 28, 25),
    SPIKE(CLOTH, -25, 35, 25, 35, 0, 8),
    SLAB(CLOTH | DARK, -23, 31, 23, 37),
    OVAL(VOID | LARGE, 0, 79, 16, 15),
    OVAL(SKIN, 0, 83, 15, 15),
    SLAB(VOID | PAIR | LARGE, 3, 87, 12, 90),
    OVAL(EYES | PAIR, 7, 84, 3, 2),
    SLAB(VOID | MEDIUM, -8, 73, 8, 76),
    END_OF_FIGURE,
};

const Part BODY_LIZARD[] = {
    LIMB(SKIN | DARK, 26, 24, 11, 54, 34, 6),
    LIMB(SKIN | DARK, 54, 34, 6, 60, 66, 2),
    SPIKE(CLOTH, -9, 56, 9, 56, 0, 92),
    SPIKE(CLOTH | PAIR, 8, 56, 24, 46, 27, 80),
    SPIKE(CLOTH | PAIR | MEDIUM, 22, 48, 32, 34, 44, 60),
    LIMB(SKIN | PAIR | DARK, 26, 26, 8, 44, 20, 6),
    LIMB(SKIN | PAIR | DARK, 44, 20, 6, 42, 4, 6),
    OVAL(SKIN | DARK, 0, 34, 32, 26),
    OVAL(SKIN, 0, 34, 24, 19),
    OVAL(VOID | MEDIUM, 0, 24, 17, 5),
    SLAB(HUE_BONE | LIGHT | PAIR | LARGE, 8, 21, 11, 29),
    OVAL(EYES | PAIR, 13, 42, 6, 4),
    END_OF_FIGURE,
};

const Part BODY_GOLEM[] = {
    SLAB(SKIN | PAIR | DARK, 5, 0, 23, 36),
    SLAB(SKIN | PAIR, 4, 0, 27, 9),
    SLAB(SKIN, -19, 32, 19, 50),
    SLAB(SKIN | LIGHT, -26, 48, 26, 76),
    SLAB(SKIN | PAIR | DARK, 31, 34, 44, 66),
    SLAB(SKIN | PAIR, 26, 62, 46, 80),
    SLAB(SKIN | PAIR, 29, 20, 47, 36),
    SLAB(SKIN, -14, 76, 14, 99),
    SLAB(VOID | MEDIUM, -11, 85, 11, 91),
    OVAL(EYES | PAIR, 6, 88, 3, 2),
    SPIKE(EYES | DARK | MEDIUM, -9, 68, 9, 68, 0, 52),
    END_OF_FIGURE,
};

const Part GEAR_SWORD[] = {
    LIMB(HUE_STEEL | LIGHT, -35, 48, 3, -42, 96, 2),
    SLAB(HUE_GOLD | MEDIUM, -44, 46, -26, 50),
    END_OF_FIGURE,
};

const Part GEAR_AXE[] = {
    LIMB(HUE_WOOD, -38, 20, 2, -42, 94, 2),
    SPIKE(HUE_STEEL, -36, 82, -60, 100, -60, 64),
    SLAB(HUE_STEEL | LIGHT | MEDIUM, -62, 66, -58, 98),
    END_OF_FIGURE,
};

const Part GEAR_SPEAR[] = {
    SLAB(HUE_WOOD, -37, 0, -34, 90),
    SPIKE(HUE_STEEL | LIGHT, -43, 88, -28, 88, -36, 112),
    END_OF_FIGURE,
};

const Part GEAR_CLUB[] = {
    LIMB(HUE_WOOD, -36, 34, 2, -42, 72, 3),
    OVAL(HUE_STEEL, -43, 80, 10, 10),
    END_OF_FIGURE,
};

const Part GEAR_STAFF[] = {
    SLAB(HUE_WOOD, -39, 0, -36, 88),
    OVAL(EYES | DARK, -38, 92, 8, 8),
    OVAL(EYES, -38, 92, 4, 4),
    END_OF_FIGURE,
};

const Part GEAR_DAGGER[] = {
    LIMB(HUE_STEEL | LIGHT, -35, 44, 3, -42, 68, 1),
    END_OF_FIGURE,
};

const Part GEAR_SHIELD[] = {
    OVAL(HUE_STEEL | DARK, 31, 42, 17, 20),
    OVAL(HUE_WOOD | MEDIUM, 31, 42, 12, 15),
    OVAL(HUE_STEEL | LIGHT | MEDIUM, 31, 42, 4, 4),
    END_OF_FIGURE,
};

const Part GEAR_HELMET[] = {
    OVAL(HUE_STEEL, 0, 95, 16, 7),
    SLAB(HUE_STEEL | DARK | PAIR | MEDIUM, 13, 76, 17, 94),
    OVAL(HUE_RED | LIGHT | MEDIUM, 0, 105, 4, 6),
    END_OF_FIGURE,
};

const Part GEAR_HAT[] = {
    OVAL(SKIN, 0, 79, 12, 11),
    SPIKE(HUE_BONE | LIGHT, -12, 76, 12, 76, 0, 48),
    OVAL(VOID | PAIR | MEDIUM, 6, 81, 2, 2),
    SPIKE(CLOTH, -15, 90, 15, 90, 5, 116),
    OVAL(CLOTH | LIGHT, 0, 90, 26, 3),
    END_OF_FIGURE,
};

const Part GEAR_HORNS[] = {
    LIMB(HUE_BONE | PAIR, 13, 92, 4, 26, 95, 3),
    LIMB(HUE_BONE | PAIR, 26, 95, 3, 28, 108, 1),
    END_OF_FIGURE,
};

const Part GEAR_TUSKS[] = {
    SLAB(HUE_BONE | LIGHT | PAIR | LARGE, 6, 72, 9, 80),
    END_OF_FIGURE,
};

const Part GEAR_SNOUT[] = {
    OVAL(SKIN | DARK, 0, 54, 25, 14),
    OVAL(VOID | PAIR | MEDIUM, 13, 55, 3, 3),
    OVAL(VOID | MEDIUM, 0, 48, 3, 3),
    SPIKE(SKIN | PAIR, 5, 94, 16, 86, 19, 108),
    LIMB(VOID, 0, 72, 9, 25, 73, 5),
    LIMB(SKIN | LIGHT, 0, 76, 7, 25, 78, 4),
    OVAL(HUE_SHADOW, 30, 80, 4, 3),
    LIMB(SKIN | DARK, 16, 30, 3, 40, 18, 6),
    END_OF_FIGURE,
};

const Part GEAR_BANDAGES[] = {
    LIMB(HUE_GREY | LIGHT, -19, 67, 2, 19, 59, 2),
    LIMB(HUE_GREY | LIGHT, -16, 43, 2, 17, 51, 2),
    LIMB(HUE_GREY | LIGHT | MEDIUM, -15, 34, 2, 16, 28, 2),
    SLAB(HUE_GREY | LIGHT | PAIR, 6, 14, 20, 17),
    LIMB(HUE_GREY | LIGHT | MEDIUM, -11, 94, 2, 12, 96, 2),
    LIMB(HUE_GREY | LIGHT | MEDIUM, -38, 64, 2, -28, 66, 2),
    LIMB(HUE_GREY | LIGHT | MEDIUM, 23, 50, 2, 32, 55, 2),
    LIMB(SKIN | LIGHT, 33, 42, 1, 35, 16, 1),
    LIMB(SKIN | LIGHT, -35, 54, 1, -42, 26, 1),
    SLAB(HUE_GREY | LIGHT | MEDIUM, -12, 73, 12, 79),
    END_OF_FIGURE,
};

const Part GEAR_CROWNED_SKULL[] = {
    SLAB(HUE_BONE, -7, 66, 7, 76),
    OVAL(HUE_BONE, 0, 82, 14, 11),
    OVAL(VOID | PAIR | MEDIUM, 6, 81, 5, 4),
    OVAL(EYES | PAIR, 6, 81, 2, 2),
    SLAB(VOID | LARGE, -4, 69, 4, 72),
    SLAB(HUE_GOLD | LIGHT, -15, 90, 15, 95),
    SPIKE(HUE_GOLD | LIGHT | PAIR, 8, 94, 16, 94, 17, 108),
    SPIKE(HUE_GOLD | LIGHT, -6, 94, 6, 94, 0, 110),
    SLAB(HUE_BONE | DARK, -39, 0, -36, 88),
    OVAL(EYES | DARK, -38, 92, 8, 8),
    OVAL(EYES, -38, 92, 4, 4),
    OVAL(EYES | DARK | MEDIUM, 36, 54, 5, 8),
    END_OF_FIGURE,
};

const Part GEAR_SCYTHE[] = {
    SLAB(HUE_WOOD, -46, 6, -43, 102),
    LIMB(HUE_STEEL | LIGHT, -42, 101, 4, -60, 98, 4),
    LIMB(HUE_STEEL | LIGHT, -60, 98, 4, -71, 80, 1),
    END_OF_FIGURE,
};

const Part GEAR_LONG_ARMS[] = {
    LIMB(SKIN | PAIR, 30, 70, 10, 46, 48, 8),
    LIMB(SKIN | PAIR, 46, 48, 8, 45, 16, 9),
    SPIKE(HUE_BONE | PAIR, 36, 12, 54, 12, 45, -4),
    OVAL(HUE_OLIVE | LIGHT, 0, 48, 16, 12),
    END_OF_FIGURE,
};

const Part GEAR_MANTLE[] = {
    SPIKE(CLOTH | LIGHT, -14, 90, 14, 90, 0, 114),
    SLAB(CLOTH | LIGHT, -25, 88, 25, 93),
    SPIKE(HUE_PALE, -30, 68, 30, 68, 0, 44),
    SLAB(HUE_GOLD, -5, 0, 5, 44),
    SLAB(HUE_GOLD, -29, 0, 29, 6),
    OVAL(EYES | DARK, 39, 56, 6, 8),
    END_OF_FIGURE,
};

const Part GEAR_TIGER_SKIN[] = {
    SPIKE(HUE_BONE | LIGHT | PAIR, 4, 94, 15, 90, 12, 112),
    LIMB(HUE_BONE | LIGHT | PAIR, 16, 88, 3, 23, 74, 5),
    LIMB(CLOTH, 24, 66, 9, -12, 40, 11),
    SLAB(CLOTH, -27, 14, 27, 40),
    SLAB(VOID | PAIR, 6, 14, 9, 32),
    SLAB(VOID | PAIR | MEDIUM, 18, 22, 21, 40),
    END_OF_FIGURE,
};

const Part GEAR_CLAWS[] = {
    LIMB(HUE_BONE | LIGHT, -36, 76, 2, -47, 92, 1),
    LIMB(HUE_BONE | LIGHT | MEDIUM, -31, 78, 2, -30, 96, 1),
    LIMB(HUE_BONE | LIGHT, 36, 38, 2, 47, 22, 1),
    LIMB(HUE_BONE | LIGHT | MEDIUM, 31, 36, 2, 31, 18, 1),
    END_OF_FIGURE,
};

const Part GEAR_SPARKS[] = {
    SPIKE(CLOTH | GLOW, -13, 72, 13, 72, 0, 104), OVAL(CLOTH | GLOW | PAIR, 26, 94, 3, 3),
    OVAL(CLOTH | GLOW | PAIR, 66, 76, 3, 3),      OVAL(CLOTH | GLOW | PAIR, 24, 8, 3, 3),
    OVAL(CLOTH | GLOW | PAIR, 70, 8, 3, 3),       END_OF_FIGURE,
};

const Part GEAR_TENDRILS[] = {
    LIMB(SKIN | LIGHT, -44, 50, 6, -34, 80, 3),
    LIMB(SKIN | LIGHT, 46, 34, 5, 54, 70, 3),
    LIMB(SKIN | LIGHT, 8, 62, 9, 18, 90, 3),
    OVAL(EYES, -26, 24, 3, 3),
    OVAL(EYES, 28, 28, 3, 3),
    END_OF_FIGURE,
};

const Part GEAR_MAW[] = {
    SPIKE(CLOTH, -44, 64, 44, 64, 0, 22),
    LIMB(SKIN, 0, 26, 3, 4, 8, 2),
    LIMB(SKIN, 4, 8, 2, 26, 12, 2),
    OVAL(VOID, 0, 52, 18, 8),
    SPIKE(HUE_BONE | LIGHT | PAIR, 2, 60, 16, 60, 9, 46),
    END_OF_FIGURE,
};

const Part GEAR_TAIL[] = {
    LIMB(SKIN | DARK, 18, 24, 5, 42, 14, 4),
    LIMB(SKIN | DARK, 42, 14, 4, 56, 36, 1),
    OVAL(SKIN | LIGHT, 0, 62, 12, 7),
    OVAL(VOID | PAIR | LARGE, 4, 63, 2, 2),
    END_OF_FIGURE,
};

const Part GEAR_FLAMES[] = {
    SPIKE(HUE_FIRE | GLOW, -9, 93, 9, 93, 0, 112),
    SPIKE(HUE_RED | GLOW | PAIR, 5, 94, 17, 86, 18, 108),
    SPIKE(HUE_RED | GLOW, -14, 76, 14, 76, 0, 50),
    OVAL(CLOTH | PAIR, 29, 68, 13, 9),
    END_OF_FIGURE,
};

const Part GEAR_BARROW_MAIL[] = {
    SLAB(HUE_STEEL, -16, 91, 16, 98),
    SLAB(HUE_STEEL | DARK | PAIR | MEDIUM, 13, 72, 17, 94),
    SLAB(HUE_STEEL | PAIR, 12, 98, 16, 109),
    SLAB(HUE_STEEL, -2, 98, 2, 109),
    SLAB(HUE_PALE | DARK, -15, 26, 15, 56),
    SPIKE(HUE_PALE | DARK | PAIR, 0, 30, 20, 34, 24, 6),
    END_OF_FIGURE,
};

const Part GEAR_WINGS[] = {
    SPIKE(CLOTH | PAIR | DARK, 8, 58, 48, 106, 42, 40),
    SPIKE(CLOTH | PAIR, 48, 106, 44, 62, 70, 44),
    END_OF_FIGURE,
};

const Part GEAR_CAPE[] = {
    SPIKE(HUE_RED, -44, 2, 44, 2, 0, 100),
    SPIKE(HUE_RED | PAIR | LIGHT, 4, 66, 20, 66, 30, 94),
    END_OF_FIGURE,
};
