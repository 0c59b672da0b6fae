#include "client/screens/logo.h"

#include <string.h>

#include "client/scene/hue.h"

static const char *const ROWS[2 * LOGO_HEIGHT] = {
    "###### ##   ## ##### ##    ##  ## ##### #####  ##### ##### ##### ",
    "  ##   ##   ## ##    ##    ##  ## ##    ##  ## ##    ##    ##  ##",
    "  ##   ##   ## ##    ##    ##  ## ##    ##  ## ##    ##    ##  ##",
    "  ##   ## # ## ####  ##    ##  ## ####  ##  ## ####  ####  ##  ##",
    "  ##   ## # ## ##    ##    ##  ## ##    ##  ## ##    ##    ##### ",
    "  ##   ####### ##    ##     ####  ##    ##  ## ##    ##    ##    ",
    "  ##    ## ##  ##### #####   ##   ##### #####  ##### ##### ##    ",
    "                                                                 ",
};

void logo_draw(Canvas canvas) {
    static const uint32_t blocks[] = {' ', U'▀', U'▄', U'█'};
    static const char letters[] = " \"o#";
    int width = (int)strlen(ROWS[0]);
    for (int y = 0; y < LOGO_HEIGHT; y++) {
        for (int x = 0; x < width; x++) {
            int halves = (ROWS[2 * y][x] == '#') + 2 * (ROWS[2 * y + 1][x] == '#');
            canvas_put(canvas, (canvas.width - width) / 2 + x, y,
                       canvas.look.ascii ? (uint32_t)letters[halves] : blocks[halves],
                       ink(hue_color(HUE_FIRE, SHADE_BRIGHTEST - y)));
        }
    }
}
