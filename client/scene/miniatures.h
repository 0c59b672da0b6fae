/* Each kind of monster as it looks from afar, where a sprite would shrink to a smudge. */
#pragma once

#include <twelvedeep/kinds.h>

enum { MINIATURE_ROWS = 10 };

typedef enum Cut { CUT_PIXELS, CUT_LETTERS, CUT_FEW_LETTERS, CUT_COUNT } Cut;

/* Three drawings side by side. Each has rows of one length, from the top down to its first NULL.
 *
 * In pixels, # + @ are skin, plain, dark and light; % = are cloth, plain and dark; o is an eye;
 * I V H $ R f are steel, bone, wood, gold, red and flesh; and a dot is black.
 * In letters, ` stands for a backslash; o O * take the eyes' colour, and # % the cloth's. */
typedef const char *const Miniature[MINIATURE_ROWS][CUT_COUNT];

/* A kind with no drawing of its own is a shadow with eyes. */
Miniature *miniatures_find(MonsterKind kind);
