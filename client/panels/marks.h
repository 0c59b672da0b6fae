/* How one tile of the map is drawn. It is two cells wide, and so square. */
#pragma once

#include "client/draw/pen.h"
#include "client/game/reach.h"

enum { MARK_WIDTH = 2 };

typedef struct Mark {
    uint32_t left, right;
    Style style;
} Mark;

Mark mark_at(const View *view, const Reach *reach, Look look, Point at);

/* The parts of that, for the legend. */
Mark mark_of_hero(Direction facing, bool is_threatened);
Mark mark_of_monster(const Ruleset *rules, const SeenMonster *monster);
Mark mark_of_item(Category category, bool is_for_sale);
Mark mark_of_tile(Look look, Tile tile, bool is_seen);

/* What is laid over a tile or an item. */
typedef enum Omen { OMEN_RANGE, OMEN_BLAST, OMEN_TRAP, OMEN_SENSED, OMEN_THREAT } Omen;
Mark mark_with(Mark mark, Omen omen);

/* These take a monster's mark. A glimpse is where it was last seen. */
Mark mark_as_target(Mark mark);
Mark mark_as_victim(Mark mark);
Mark mark_as_glimpse(Mark mark);

/* For a monster that is past the edge of the map's window: its initial, and the way to it. */
Mark mark_pointing(Mark mark, Direction direction);

static inline void mark_put(Pen *pen, Mark mark) {
    pen_put(pen, mark.left, mark.style);
    pen_put(pen, mark.right, mark.style);
}
