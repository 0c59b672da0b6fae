#include "client/panels/billboard.h"

#include <limits.h>
#include <stdlib.h>

#include "client/draw/numbers.h"
#include "client/terminal/key.h"

/* Drawing on a cell clears its link, so whatever is drawn on the plan takes its room. */
enum { TAKEN = 0, FREE, LABELLED };

/* In columns off centre. */
enum {
    COST_OF_LINE = 5,   /* for each line of a leader, or each two columns */
    COST_OF_BELOW = 12, /* plates are looked for overhead */
    COST_OF_ASIDE = 14,
    COST_OF_ROOFING = 1,  /* for each column in which another monster's leader could not pass */
    COST_OF_CROWDING = 8, /* if it touches another label, or another monster */
    LONGEST_LEADER = 14,
};

static const Berth NO_BERTH = {.cost = INT_MAX};

static bool is_monster(uint32_t link) {
    return key_clicked(link, CLICK_MONSTER) >= 0;
}

static uint32_t link_at(const Billboard *board, int x, int y) {
    bool is_on = x >= 0 && y >= 0 && x < board->plan.width && y < board->plan.height;
    return is_on ? canvas_cell(board->plan, x, y).link : TAKEN;
}

Billboard billboard_new(Canvas scene) {
    Billboard board = {canvas_new(scene.width, scene.height, scene.look)};
    for (int y = 0; y < board.plan.height; y++) {
        for (int x = 0; x < board.plan.width; x++) {
            uint32_t link = canvas_cell(scene, x, y).link;
            canvas_link(board.plan, (Rect){x, y, 1, 1}, is_monster(link) ? link : FREE);
        }
    }
    return board;
}

void billboard_free(Billboard *board) {
    canvas_free(&board->plan);
}

static Rect rect_with(Rect rect, int x, int y) {
    if (rect.width == 0) {
        return (Rect){x, y, 1, 1};
    }
    int left = least(rect.x, x);
    int top = least(rect.y, y);
    return (Rect){left, top, greatest(rect.x + rect.width, x + 1) - left,
                  greatest(rect.y + rect.height, y + 1) - top};
}

static Rect sighting_of(const Billboard *board, uint32_t monster) {
    Rect box = {0};
    for (int y = 0; y < board->plan.height; y++) {
        for (int x = 0; x < board->plan.width; x++) {
            box = link_at(board, x, y) == monster ? rect_with(box, x, y) : box;
        }
    }
    return box;
}

static int count_cells(const Billboard *board, Rect area, uint32_t link) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += link_at(board, x, y) == link;
        }
    }
    return count;
}

int billboard_count(const Billboard *board, uint32_t monster) {
    return count_cells(board, canvas_bounds(board->plan), monster);
}

static bool is_free(const Billboard *board, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (link_at(board, x, y) != FREE) {
                return false;
            }
        }
    }
    return true;
}

/* The columns of the area that hold a monster other than `own`. */
static int count_strangers(const Billboard *board, Rect area, uint32_t own) {
    int count = 0;
    for (int x = area.x; x < area.x + area.width; x++) {
        bool has_one = false;
        for (int y = area.y; y < area.y + area.height && !has_one; y++) {
            has_one = link_at(board, x, y) != own && is_monster(link_at(board, x, y));
        }
        count += has_one;
    }
    return count;
}

static bool touches_stranger(const Billboard *board, Rect label, uint32_t own) {
    return count_strangers(board, rect_inset(label, -1, -1), own) > 0;
}

Berth billboard_find_near(const Billboard *board, Rect wanted, bool keeps_away) {
    Berth best = NO_BERTH;
    for (int y = 0; y + wanted.height <= board->plan.height; y++) {
        for (int x = 0; x + wanted.width <= board->plan.width; x++) {
            Berth berth = {.label = {x, y, wanted.width, wanted.height},
                           .cost = abs(x - wanted.x) + abs(y - wanted.y) * COST_OF_LINE / 2};
            if (berth.cost < best.cost && is_free(board, berth.label) &&
                !(keeps_away && touches_stranger(board, berth.label, TAKEN))) {
                best = berth;
            }
        }
    }
    return best;
}

typedef struct Search {
    const Billboard *board;
    uint32_t monster;
    Rect sighting;
    int width, height;
    Berth best;
} Search;

/* How many columns of other monsters the label would stand over, or under. */
static int count_roofed(const Search *search, const Berth *berth) {
    Rect span = {berth->label.x, search->sighting.y, berth->label.width, search->sighting.height};
    return berth->step_y == 0 ? 0 : count_strangers(search->board, span, search->monster);
}

static int crowding(const Billboard *board, const Berth *berth) {
    bool is_crowded = count_cells(board, rect_inset(berth->label, -1, -1), LABELLED) > 0 ||
                      count_cells(board, rect_inset(berth->leader, -1, 0), LABELLED) > 0;
    return is_crowded ? COST_OF_CROWDING : 0;
}

static void consider(Search *search, Berth berth) {
    if (berth.cost >= search->best.cost || !is_free(search->board, berth.label)) {
        return;
    }
    bool is_brushing = touches_stranger(search->board, berth.label, search->monster);
    int roofed = count_roofed(search, &berth);
    berth.cost += COST_OF_ROOFING * roofed + crowding(search->board, &berth) +
                  (is_brushing ? COST_OF_CROWDING : 0);
    /* Next to two monsters, only a leader tells which is meant. */
    if (berth.cost < search->best.cost &&
        ((roofed == 0 && !is_brushing) || berth.leader.width > 0)) {
        search->best = berth;
    }
}

/* Tries each label whose near edge holds this cell, short of its padded ends. */
static void try_labels_at(Search *search, Berth berth, int x, int y) {
    if (berth.step_y == 0) {
        int left = berth.step_x > 0 ? x : x - search->width + 1;
        for (int line = 0; line < search->height; line++) {
            berth.label = (Rect){left, y - line, search->width, search->height};
            consider(search, berth);
        }
        return;
    }
    int cost = berth.cost;
    int top = berth.step_y > 0 ? y : y - search->height + 1;
    int centered = search->sighting.x + (search->sighting.width - search->width) / 2;
    for (int left = x - search->width + 2; left < x; left++) {
        berth.label = (Rect){left, top, search->width, search->height};
        berth.cost = cost + (abs(left - centered) + 1) / 2;
        consider(search, berth);
    }
}

/* Tries ever longer leaders from a cell of the monster. A label with none must be clear of the
 * monster's box, or it would seem to cut into the figure. */
static void try_leaders_from(Search *search, int x, int y, Berth berth) {
    Rect box = search->sighting;
    bool is_level = berth.step_y == 0;
    berth.cost +=
        is_level ? abs(y - box.y - box.height / 4) * 2 : abs(2 * x + 1 - 2 * box.x - box.width);
    for (int length = 0; length <= LONGEST_LEADER && berth.cost < search->best.cost; length++) {
        x += berth.step_x;
        y += berth.step_y;
        if (link_at(search->board, x, y) != FREE) {
            return;
        }
        bool is_outside =
            x < box.x || x >= box.x + box.width || y < box.y || y >= box.y + box.height;
        if (length > 0 || is_outside) {
            try_labels_at(search, berth, x, y);
        }
        berth.leader = rect_with(berth.leader, x, y);
        berth.cost += is_level ? COST_OF_LINE / 2 : COST_OF_LINE;
    }
}

Berth billboard_find_beside(const Billboard *board, uint32_t monster, int width, int height) {
    static const Berth ways[] = {
        {.step_y = -1},
        {.step_y = 1, .cost = COST_OF_BELOW},
        {.step_x = 1, .cost = COST_OF_ASIDE},
        {.step_x = -1, .cost = COST_OF_ASIDE},
    };
    Search search = {board, monster, sighting_of(board, monster), width, height, NO_BERTH};
    Rect box = search.sighting;
    for (int way = 0; way < LENGTH(ways); way++) {
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                if (link_at(board, x, y) == monster) {
                    try_leaders_from(&search, x, y, ways[way]);
                }
            }
        }
    }
    return search.best;
}

void billboard_take(Billboard *board, Berth berth) {
    canvas_link(board->plan, berth.label, LABELLED);
    canvas_link(board->plan, berth.leader, LABELLED);
}
