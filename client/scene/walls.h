/* Paints the walls, doors, floor and ceiling. */
#pragma once

#include <twelvedeep/view.h>

#include "client/scene/picture.h"

void walls_paint(Picture *picture, const View *view);
