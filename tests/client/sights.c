#include "tests/client/sights.h"

#include <stdio.h>
#include <stdlib.h>

#include <twelvedeep/ruleset.h>

#include "client/draw/layout.h"

Rect sights_size(bool is_large) {
    return rect_inset((is_large ? layout_for(160, 50) : layout_for(100, 30)).viewport, 1, 1);
}

ReceivedReply *sights_corridor(void) {
    return REPLY("###", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#@#");
}

ReceivedReply *sights_hall(void) {
    const char *row = "#.........#";
    return REPLY("###########", row, row, row, row, row, row, row, row, "#....@....#", row, row);
}

SeenMonster *sights_add(ReceivedReply *reply, MonsterKind kind, Offset offset) {
    View *view = &reply->view;
    int index = view->monster_count++;
    const MonsterInfo *info = ruleset_monster(ruleset_find(RULES_NEWEST), kind);
    snprintf(reply->labels.monsters[index], ITEM_NAME_SIZE, "%s",
             info != NULL ? info->title : "Stranger");
    view->monsters[index] = (SeenMonster){
        .id = (uint16_t)(index + 1),
        .kind = kind,
        .at = point_at(view->hero.at.x + offset.right, view->hero.at.y - offset.ahead),
        .aware = true};
    return &view->monsters[index];
}

bool sights_links(Canvas canvas, int x, int y, const SeenMonster *monster) {
    return x >= 0 && y >= 0 && x < canvas.width && y < canvas.height &&
           canvas_cell(canvas, x, y).link == key_of_click(CLICK_MONSTER, monster->id);
}

Rect sights_box(Canvas canvas, const SeenMonster *monster) {
    int left = canvas.width;
    int top = canvas.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            if (sights_links(canvas, x, y, monster)) {
                left = least(left, x);
                top = least(top, y);
                right = greatest(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right > 0 ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

int sights_count(Canvas canvas, const SeenMonster *monster) {
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        count += sights_links(canvas, i % canvas.width, i / canvas.width, monster);
    }
    return count;
}

Color sights_pixel(Canvas canvas, int column, int row) {
    Style style = canvas_cell(canvas, column, row / 2).style;
    return row % 2 == 0 ? style.paper : style.ink;
}

/* `place` is 36 for red, 6 for green and 1 for blue. */
static int level_of(Color color, int place) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    int step = (color - FIRST_OF_CUBE) / place % 6;
    return color >= FIRST_GREY ? 8 + 10 * (color - FIRST_GREY) : step > 0 ? 55 + 40 * step : 0;
}

int sights_contrast(Color a, Color b) {
    return abs(level_of(a, 36) - level_of(b, 36)) + abs(level_of(a, 6) - level_of(b, 6)) +
           abs(level_of(a, 1) - level_of(b, 1));
}
