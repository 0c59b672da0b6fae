/* What the eye meets in each direction, on the map as the player knows it. */
#pragma once

#include <twelvedeep/view.h>

enum { RAY_RANGE = 8, MOST_CROSSINGS = 6 };

/* Where a ray enters a wall or a door. */
typedef struct Crossing {
    Point at;
    Direction heading; /* in which the ray crosses the tile's edge */
    double depth;
    double along; /* from 0 at the edge's left to 1 at its right */
} Crossing;

/* All that lies in one column of the picture: open doors, and then whatever stops the ray. */
typedef struct Ray {
    double slope; /* tiles to the right for each tile ahead */
    int count;
    Crossing crossings[MOST_CROSSINGS];
} Ray;

Ray ray_cast(const View *view, double slope);

typedef enum Surface {
    SURFACE_DARKNESS,
    SURFACE_FLOOR,
    SURFACE_CEILING,
    SURFACE_FRONT, /* a wall that faces the hero */
    SURFACE_SIDE,
} Surface;

/* One point of a surface. `x` and `y` run from 0 to 1 across its tile; on a wall, `y` is the height
 * in doors. */
typedef struct Spot {
    Surface surface;
    Point at;
    Direction heading;
    double depth, x, y;
    double aside; /* how far a side wall is to the left or right */
} Spot;

/* `rise` is in tiles up for each tile ahead. */
Spot ray_spot(const View *view, const Ray *ray, double rise);
