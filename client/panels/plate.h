/* The words of a monster's label, on one line or folded onto several. */
#pragma once

#include <twelvedeep/view.h>

#include "client/draw/canvas.h"

typedef enum Fold {
    FOLD_NONE,
    FOLD_AFTER_NAME,
    FOLD_NARROW, /* between the words of the name too */
    FOLD_COUNT,
} Fold;

typedef struct Plate {
    const View *view;
    const SeenMonster *monster; /* NULL for an unseen attacker */
    const char *name;
    int wound;      /* that it has just taken */
    bool is_target; /* among several */
    bool is_sign;   /* it has an arrow to `side`, as it is not at its monster */
    Side side;
    Fold fold;
} Plate;

/* The size that it takes, at 0, 0. */
Rect plate_measure(const Plate *plate, Look look);

/* Fills a canvas of that size. */
void plate_draw(const Plate *plate, Canvas canvas);
