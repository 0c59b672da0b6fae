#include "client/panels/chart.h"

#include "client/draw/numbers.h"
#include "client/game/tile_index.h"

/* The first of `span` tiles along one axis. */
static int scroll(int focus, int low, int high, int span) {
    low = least(low, focus);
    high = greatest(high, focus);
    if (high - low < span) {
        return low - (span - (high - low + 1)) / 2;
    }
    return clamp(focus - span / 2, low, high + 1 - span);
}

static Box box_with(Box box, Point at) {
    return (Box){(int8_t)least(box.left, at.x), (int8_t)least(box.top, at.y),
                 (int8_t)greatest(box.right, at.x), (int8_t)greatest(box.bottom, at.y)};
}

/* The tiles that a canvas shows. Some may be off the map. */
typedef struct Window {
    int left, top, columns, rows;
} Window;

static Window window_round(Canvas canvas, const View *view, Point focus) {
    Box box = view->map.explored_box;
    for (int i = 0; i < view->map.sensed_count; i++) {
        box = box_with(box, view->map.sensed[i]);
    }
    int columns = canvas.width / MARK_WIDTH;
    return (Window){scroll(focus.x, box.left, box.right, columns),
                    scroll(focus.y, box.top, box.bottom, canvas.height), columns, canvas.height};
}

static Rect place_of(Window window, int x, int y) {
    return (Rect){(x - window.left) * MARK_WIDTH, y - window.top, MARK_WIDTH, 1};
}

static void put(Canvas canvas, Rect place, Mark mark, Key link) {
    Pen pen = pen_at(canvas, place.x, place.y);
    mark_put(&pen, mark);
    canvas_link(canvas, place, link);
}

static Key link_at(const View *view, Point at) {
    const SeenMonster *monster = view_monster_at(view, at);
    if (monster != NULL) {
        return key_of_click(CLICK_MONSTER, monster->id);
    }
    return view_tile(view, at) != TILE_UNKNOWN ? key_of_click(CLICK_TILE, tile_index_of(at))
                                               : KEY_NONE;
}

bool chart_clicked(Key key, Point *at) {
    int index = key_clicked(key, CLICK_TILE);
    if (index >= 0) {
        *at = tile_index_point(index);
    }
    return index >= 0;
}

/* It goes along the edge, to either side in turn, until it hides no other monster or the hero. */
static void pin_to_edge(Canvas canvas, Window window, const View *view, const SeenMonster *monster,
                        Mark mark) {
    int x = clamp(monster->at.x, window.left, window.left + window.columns - 1);
    int y = clamp(monster->at.y, window.top, window.top + window.rows - 1);
    bool is_across = y == monster->at.y;
    if (is_across && x == monster->at.x) {
        return;
    }
    Direction way = is_across           ? (monster->at.x < x ? WEST : EAST)
                    : monster->at.y < y ? NORTH
                                        : SOUTH;
    Rect hero = place_of(window, view->hero.at.x, view->hero.at.y);
    for (int i = 0; i < 2 * (is_across ? window.rows : window.columns); i++) {
        int aside = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        Rect place = place_of(window, x + (is_across ? 0 : aside), y + (is_across ? aside : 0));
        Canvas cells = canvas_part(canvas, place);
        if (cells.height > 0 && cells.width == MARK_WIDTH &&
            (place.x != hero.x || place.y != hero.y) &&
            key_clicked(canvas_cell(cells, 0, 0).link, CLICK_MONSTER) < 0) {
            put(canvas, place, mark_pointing(mark, way), link_at(view, monster->at));
            return;
        }
    }
}

static void draw(Canvas canvas, Window window, const View *view, const Glimpses *glimpses,
                 const Reach *reach) {
    for (int y = greatest(window.top, 0); y < least(window.top + window.rows, MAP_HEIGHT); y++) {
        for (int x = greatest(window.left, 0); x < least(window.left + window.columns, MAP_WIDTH);
             x++) {
            Point at = point_at(x, y);
            const Glimpse *glimpse = glimpses_at(glimpses, at);
            Mark mark =
                glimpse != NULL && view_threat_at(view, at) == NULL
                    ? mark_as_glimpse(mark_of_monster(ruleset_find(view->rules), &glimpse->monster))
                    : mark_at(view, reach, canvas.look, at);
            put(canvas, place_of(window, x, y), mark, link_at(view, at));
        }
    }
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        pin_to_edge(canvas, window, view, monster, mark_at(view, reach, canvas.look, monster->at));
    }
}

Rect chart_draw(Canvas canvas, const View *view, const Glimpses *glimpses, Point focus) {
    Window window = window_round(canvas, view, focus);
    draw(canvas, window, view, glimpses, &(Reach){0});
    return place_of(window, focus.x, focus.y);
}

/* The box grows to hold the tile, if the window can then still hold the box. */
static void take_in(Box *box, Window window, Point at) {
    Box grown = box_with(*box, at);
    if (grown.right - grown.left < window.columns && grown.bottom - grown.top < window.rows) {
        *box = grown;
    }
}

/* The tiles round the hero come first, since a step can lead there. Then the nearer of the rest. */
static Box find_essentials(Window window, const View *view, const Reach *reach) {
    Point hero = view->hero.at;
    Box box = {(int8_t)(hero.x - 1), (int8_t)(hero.y - 1), (int8_t)(hero.x + 1),
               (int8_t)(hero.y + 1)};
    for (int distance = 1; distance <= 2 * SIGHT_RANGE; distance++) {
        for (int i = 0; i < view->monster_count; i++) {
            if (point_distance(hero, view->monsters[i].at) == distance) {
                take_in(&box, window, view->monsters[i].at);
            }
        }
    }
    const TileSet *sets[] = {&reach->blast, &reach->range};
    for (int set = 0; set < LENGTH(sets); set++) {
        for (int i = 0; i < TILE_INDEX_COUNT; i++) {
            Point at = tile_index_point(i);
            if (tileset_has(sets[set], at)) {
                take_in(&box, window, at);
            }
        }
    }
    return box;
}

void chart_draw_sight(Canvas canvas, const View *view, const Glimpses *glimpses,
                      const Reach *reach) {
    Window window = window_round(canvas, view, view->hero.at);
    Box box = find_essentials(window, view, reach);
    window.left = clamp(window.left, box.right + 1 - window.columns, box.left);
    window.top = clamp(window.top, box.bottom + 1 - window.rows, box.top);
    draw(canvas, window, view, glimpses, reach);
}
