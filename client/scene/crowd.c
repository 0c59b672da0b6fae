#include "client/scene/crowd.h"

#include <twelvedeep/ruleset.h>

#include "client/scene/bestiary.h"
#include "client/scene/camera.h"
#include "client/terminal/key.h"

/* How far a monster stands forward of its tile's centre, in tiles. */
static const double MONSTER_LEAD = 0.36;

/* The most columns by which a miniature steps out from behind another. */
enum { MOST_SIDESTEP = 7 };

/* Whether the walls leave any of a figure of the true size in sight. */
static bool peeks_out(const Picture *picture, Placement place) {
    int row = round_down((place.ground - place.height / 2) / picture->pixel_height);
    int last = round_down(place.x + place.height / 3);
    for (int column = round_down(place.x - place.height / 3); column <= last; column++) {
        if (picture_is_clear(picture, column, row, place.depth)) {
            return true;
        }
    }
    return false;
}

/* Miniatures are wider than their tiles, so neighbours would hide each other. One that is truly
 * straight behind another stays there. */
static void step_aside(const Crowd *crowd, Figure *figure) {
    Rect *area = &figure->stencil.area;
    int rightwards = 0;
    int leftwards = 0;
    for (const Figure *other = crowd->figures; other != figure; other++) {
        Rect taken = other->stencil.area;
        if (other->stencil.rows != NULL && figure->place.x > other->place.x + 1) {
            rightwards = greatest(rightwards, taken.x + taken.width + 1 - area->x);
        } else if (other->stencil.rows != NULL && figure->place.x < other->place.x - 1) {
            leftwards = greatest(leftwards, area->x + area->width + 1 - taken.x);
        }
    }
    int step = (rightwards - leftwards) / (rightwards > 0 && leftwards > 0 ? 2 : 1);
    area->x += clamp(step, -MOST_SIDESTEP, MOST_SIDESTEP);
}

static void join(Crowd *crowd, const Picture *picture, const SeenMonster *monster, Figure figure) {
    if (!stencil_is_needed(picture, &figure.sprite, figure.place)) {
        crowd->figures[crowd->count++] = figure;
    } else if (peeks_out(picture, figure.place)) {
        Figure *joined = &crowd->figures[crowd->count++];
        *joined = figure;
        joined->stencil = stencil_for(picture, monster->kind, figure.place);
        step_aside(crowd, joined);
        Rect *area = &joined->stencil.area;
        area->x = clamp(area->x, 0, picture->columns - area->width);
        area->y = least(area->y, crowd->lowest_ground / picture->pixel_height - area->height);
    }
}

Crowd crowd_gather(const Picture *picture, const View *view, int lowest_ground) {
    Crowd crowd = {.lowest_ground = lowest_ground};
    for (int ahead = 1; ahead <= SIGHT_RANGE; ahead++) {
        /* From the middle outwards. */
        for (int turn = 0; turn <= 2 * SIGHT_RANGE; turn++) {
            Offset offset = {ahead, turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2};
            const SeenMonster *monster = view_monster_at(
                view, camera_tile(view->hero.at, view->hero.facing, ahead, offset.right));
            if (monster != NULL) {
                Placement place = camera_place(camera_for(picture), offset, MONSTER_LEAD);
                place.ground = at_most(place.ground, lowest_ground);
                place.link = key_of_click(CLICK_MONSTER, monster->id);
                place.gloom = 0;
                join(&crowd, picture, monster,
                     (Figure){bestiary_monster(monster->kind), place, .ahead = ahead});
            }
        }
    }
    return crowd;
}

void crowd_draw_rank(Picture *picture, const Crowd *crowd, int ahead) {
    for (int i = crowd->count - 1; i >= 0; i--) {
        const Figure *figure = &crowd->figures[i];
        if (figure->ahead == ahead && figure->stencil.rows != NULL) {
            stencil_draw(picture, &figure->stencil, &figure->sprite, figure->place);
        } else if (figure->ahead == ahead) {
            sprite_draw(picture, &figure->sprite, figure->place);
        }
    }
}
