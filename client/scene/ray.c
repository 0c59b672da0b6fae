#include "client/scene/ray.h"

#include "client/scene/camera.h"
#include "client/scene/props.h"

static bool is_built(Tile tile) {
    return tile == TILE_WALL || tile == TILE_CLOSED_DOOR || tile == TILE_LOCKED_DOOR ||
           tile == TILE_OPEN_DOOR;
}

/* Steps from the tile at `offset` into the next one on the ray. */
static Crossing cross(const View *view, double slope, Offset *offset) {
    int sideways = slope < 0 ? -1 : 1;
    double to_front = offset->ahead + 0.5 + EYE_SETBACK;
    double edge = offset->right + 0.5 * sideways;
    Crossing crossing = {.heading = view->hero.facing};
    if (magnitude(slope) * to_front <= magnitude(edge)) {
        offset->ahead++;
        crossing.depth = to_front;
        crossing.along = slope * to_front - offset->right + 0.5;
    } else {
        offset->right += sideways;
        crossing.heading = direction_turn(crossing.heading, slope < 0 ? SIDE_LEFT : SIDE_RIGHT);
        crossing.depth = edge / slope;
        crossing.along = 0.5 - sideways * (crossing.depth - EYE_SETBACK - offset->ahead);
    }
    crossing.at = camera_tile(view->hero.at, view->hero.facing, offset->ahead, offset->right);
    return crossing;
}

Ray ray_cast(const View *view, double slope) {
    Ray ray = {.slope = slope};
    Offset offset = {0};
    bool is_stopped = false;
    while (!is_stopped && offset.ahead < RAY_RANGE && magnitude(offset.right) < RAY_RANGE) {
        Crossing crossing = cross(view, slope, &offset);
        Tile tile = view_tile(view, crossing.at);
        if (is_built(tile)) {
            ray.crossings[ray.count++] = crossing;
            is_stopped = tile != TILE_OPEN_DOOR || ray.count == MOST_CROSSINGS;
        }
    }
    return ray;
}

static Spot level_spot(const View *view, const Ray *ray, double rise) {
    double drop = rise < 0 ? EYE_HEIGHT : WALL_HEIGHT - EYE_HEIGHT;
    if (magnitude(rise) * RAY_RANGE < drop) {
        return (Spot){.surface = SURFACE_DARKNESS, .depth = RAY_RANGE};
    }
    double depth = drop / magnitude(rise);
    double ahead = depth - EYE_SETBACK + 0.5;
    double right = depth * ray->slope + 0.5;
    Point at = camera_tile(view->hero.at, view->hero.facing, round_down(ahead), round_down(right));
    return (Spot){.surface = rise < 0 ? SURFACE_FLOOR : SURFACE_CEILING,
                  .at = at,
                  .depth = depth,
                  .x = right - round_down(right),
                  .y = ahead - round_down(ahead)};
}

Spot ray_spot(const View *view, const Ray *ray, double rise) {
    for (int i = 0; i < ray->count; i++) {
        const Crossing *crossing = &ray->crossings[i];
        double up = (EYE_HEIGHT + rise * crossing->depth) / DOOR_HEIGHT;
        if (up < 0 || up >= WALL_HEIGHT / DOOR_HEIGHT) {
            break;
        }
        if (view_tile(view, crossing->at) != TILE_OPEN_DOOR ||
            !props_doorway_is_open((crossing->along - 0.5) * FIGURE_HEIGHT, up * FIGURE_HEIGHT)) {
            bool is_front = crossing->heading == view->hero.facing;
            return (Spot){is_front ? SURFACE_FRONT : SURFACE_SIDE,
                          crossing->at,
                          crossing->heading,
                          crossing->depth,
                          crossing->along,
                          up,
                          magnitude(ray->slope * crossing->depth)};
        }
    }
    return level_spot(view, ray, rise);
}
