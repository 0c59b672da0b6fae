/* The half of a monster's card that tells the odds of a fight with it. */
#pragma once

#include <twelvedeep/view.h>

#include "client/draw/pen.h"

enum { CARD_ODDS_WIDTH = 47 };

/* Its threat, and a row for the weapon and for each spell that deals damage. */
void card_odds_draw(Canvas canvas, const View *view, const SeenMonster *monster);
