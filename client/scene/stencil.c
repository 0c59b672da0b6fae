#include "client/scene/stencil.h"

#include <string.h>

#include "client/draw/numbers.h"

/* A figure lower than this, in cell widths, is drawn with that cut. */
static const double CUT_BELOW[CUT_COUNT] = {
    [CUT_PIXELS] = 12.5, [CUT_LETTERS] = 18, [CUT_FEW_LETTERS] = 10};

/* The columns that may be cleared on either side. */
enum { MARGIN = 2 };

/* The share of its extra height by which a miniature sinks, so that it does not tower. */
static const double SINKING = 0.35;

bool stencil_is_needed(const Picture *picture, const Sprite *sprite, Placement place) {
    Cut cut = picture_is_lettered(picture) ? CUT_LETTERS : CUT_PIXELS;
    return place.height * sprite->size / 100 < CUT_BELOW[cut];
}

Stencil stencil_for(const Picture *picture, MonsterKind kind, Placement place) {
    Stencil stencil = {.rows = miniatures_find(kind), .cut = CUT_PIXELS};
    if (picture_is_lettered(picture)) {
        stencil.cut = place.height < CUT_BELOW[CUT_FEW_LETTERS] ? CUT_FEW_LETTERS : CUT_LETTERS;
    }
    int width = (int)strlen((*stencil.rows)[0][stencil.cut]);
    int height = 1;
    while (height < MINIATURE_ROWS && (*stencil.rows)[height][stencil.cut] != NULL) {
        height++;
    }
    double extra = at_least(height * picture->pixel_height - place.height, 0);
    int ground = round_down((place.ground + SINKING * extra) / picture->pixel_height + 0.5);
    stencil.area = (Rect){round_down(place.x - width / 2.0 + 0.5), ground - height, width, height};
    return stencil;
}

static Color pixel_color(const Sprite *sprite, char symbol) {
    const struct {
        char symbol;
        Hue hue;
        int shade;
    } paints[] = {
        {'#', sprite->skin, 4},  {'+', sprite->skin, 3},  {'@', sprite->skin, 5},
        {'%', sprite->cloth, 4}, {'=', sprite->cloth, 3}, {'o', sprite->eyes, 5},
        {'I', HUE_STEEL, 4},     {'V', HUE_BONE, 5},      {'H', HUE_WOOD, 3},
        {'$', HUE_GOLD, 4},      {'R', HUE_RED, 4},       {'f', HUE_FLESH, 4},
    };
    for (int i = 0; i < LENGTH(paints); i++) {
        if (paints[i].symbol == symbol) {
            return hue_color(paints[i].hue, paints[i].shade);
        }
    }
    return COLOR_BLACK;
}

/* Thin strokes on black need a lighter shade than pixels do. */
static Color letter_color(const Sprite *sprite, char symbol) {
    Hue hue = strchr("oO*", symbol)  ? sprite->eyes
              : strchr("#%", symbol) ? sprite->cloth
                                     : sprite->skin;
    return hue_color(hue, hue == HUE_SHADOW || hue == HUE_RED ? SHADE_BRIGHTEST : 4);
}

static bool is_within(const Stencil *stencil, int x, int y) {
    return x >= 0 && y >= 0 && x < stencil->area.width && y < stencil->area.height;
}

/* A space off the drawing. */
static char symbol_at(const Stencil *stencil, int x, int y) {
    return (char)(is_within(stencil, x, y) ? (*stencil->rows)[y][stencil->cut][x] : ' ');
}

/* Pixels get a black outline. Letters get a clear field, or the wall's would run into them. */
static bool is_backdrop(const Stencil *stencil, int x, int y) {
    if (stencil->cut != CUT_PIXELS) {
        return y < stencil->area.height;
    }
    return symbol_at(stencil, x - 1, y) != ' ' || symbol_at(stencil, x + 1, y) != ' ' ||
           symbol_at(stencil, x, y - 1) != ' ' || symbol_at(stencil, x, y + 1) != ' ';
}

/* A gap between two letters of a row belongs to the monster too. */
static bool is_body(const Stencil *stencil, int x, int y) {
    if (stencil->cut == CUT_PIXELS || !is_within(stencil, x, y)) {
        return symbol_at(stencil, x, y) != ' ';
    }
    const char *row = (*stencil->rows)[y][stencil->cut];
    return x >= (int)strspn(row, " ") && x + (int)strspn(row + x, " ") < stencil->area.width;
}

/* The rim of a clear field gives way to another monster. */
static bool is_neighbour(const Picture *picture, const Stencil *stencil, int x, int y) {
    int column = stencil->area.x + x;
    int row = stencil->area.y + y;
    bool is_rim = stencil->cut != CUT_PIXELS && (y < 0 || x < -1 || x > stencil->area.width);
    return is_rim && picture_is_clear(picture, column, row, 0) &&
           picture->pixels[row * picture->columns + column].link != 0;
}

void stencil_draw(Picture *picture, const Stencil *stencil, const Sprite *sprite, Placement place) {
    Rect area = stencil->area;
    for (int y = -1; y <= area.height; y++) {
        for (int x = -MARGIN; x < area.width + MARGIN; x++) {
            char symbol = symbol_at(stencil, x, y);
            Pixel pixel = {.color = COLOR_BLACK, .glyph = ' ', .depth = place.depth};
            if (is_body(stencil, x, y)) {
                pixel.color = stencil->cut == CUT_PIXELS ? pixel_color(sprite, symbol)
                                                         : letter_color(sprite, symbol);
                pixel.glyph = (char)(symbol == '`' ? '\\' : symbol);
                pixel.link = place.link;
            } else if (!is_backdrop(stencil, x, y) || is_neighbour(picture, stencil, x, y)) {
                continue;
            }
            picture_cover(picture, area.x + x, area.y + y, pixel);
        }
    }
}
