/* The figures from which creatures are put together. */
#pragma once

#include "client/scene/sprite.h"

extern const Part BODY_RAT[], BODY_IMP[], BODY_SKELETON[], BODY_SHAMBLER[], BODY_BAT[],
    BODY_CENTIPEDE[], BODY_ROBED[], BODY_OOZE[], BODY_WARRIOR[], BODY_HOUND[], BODY_SPIDER[],
    BODY_BEETLE[], BODY_CUBE[], BODY_GHOST[], BODY_MIMIC[], BODY_BRUTE[], BODY_LIZARD[],
    BODY_GOLEM[];

/* These go over a body, but for the wings and the cape, which go under. */
extern const Part GEAR_SWORD[], GEAR_AXE[], GEAR_SPEAR[], GEAR_CLUB[], GEAR_STAFF[], GEAR_DAGGER[],
    GEAR_SHIELD[], GEAR_HELMET[], GEAR_HAT[], GEAR_HORNS[], GEAR_TUSKS[], GEAR_SNOUT[],
    GEAR_BANDAGES[], GEAR_SCYTHE[], GEAR_TIGER_SKIN[], GEAR_MANTLE[], GEAR_LONG_ARMS[],
    GEAR_CLAWS[], GEAR_SPARKS[], GEAR_TENDRILS[], GEAR_MAW[], GEAR_TAIL[], GEAR_FLAMES[],
    GEAR_BARROW_MAIL[], GEAR_CROWNED_SKULL[], GEAR_WINGS[], GEAR_CAPE[];
