/* Chooses places for things on a floor that has been dug. */
#pragma once

#include "world/builder.h"

typedef bool SpotTest(Builder *builder, Point at);

/* Masks of RoomRole. */
enum {
    OPEN_ROOMS = BIT(ROOM_ORDINARY) | BIT(ROOM_EXIT) | BIT(ROOM_ENTRANCE),
    WILD_ROOMS = BIT(ROOM_ORDINARY) | BIT(ROOM_EXIT),
};

/* Each tries random tiles until one passes, and is false if none of many does. */
bool spot_in_box(Builder *builder, Box box, SpotTest *test, Point *spot);
bool spot_in_rooms(Builder *builder, uint32_t roles, SpotTest *test, Point *spot);

/* Plain floor with no trap and no item. */
bool spot_is_bare(Builder *builder, Point at);

/* Bare, and something impassable there would cut off nothing. */
bool spot_takes_fixture(Builder *builder, Point at);

/* Keeps other fixtures from the 8 tiles around, which keeps spot_takes_fixture() true. */
void spot_reserve(Builder *builder, Point at);
