#include "client/panels/viewport_panel.h"

#include "client/draw/numbers.h"
#include "client/draw/pen.h"
#include "client/game/aim.h"
#include "client/game/lore.h"
#include "client/panels/billboard.h"
#include "client/panels/plate.h"
#include "client/panels/prompt.h"
#include "client/scene/scene.h"
#include "client/terminal/key.h"

enum { COMPASS_WIDTH = 23, SHORT_COMPASS_WIDTH = 7, TALLY_WIDTH = 10 };

/* What each fold adds to the cost of a Berth. */
enum { COST_OF_FOLD = 11 };

/* Fewer cells of a monster than this are a mere sliver. */
enum { FEWEST_CELLS = 10 };

void viewport_panel_update(ViewportPanel *panel, const ReceivedReply *reply) {
    *panel = (ViewportPanel){.view = reply->view, .labels = reply->labels};
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->turn != reply->view.turn) {
            continue;
        }
        const SeenMonster *monster = view_monster(&panel->view, event->target.id);
        if (event->target.role == ROLE_MONSTER && monster != NULL) {
            panel->wounds[monster - panel->view.monsters] += event->damage;
        }
        if (event->target.role == ROLE_HERO) {
            panel->is_hurt |= event->damage > 0;
            panel->has_unseen_foe[event->side] |= event->actor.role == ROLE_UNSEEN;
        }
    }
}

typedef struct Labeller {
    const ViewportPanel *panel;
    Canvas canvas;
    Billboard board;
} Labeller;

/* Where a tall monster's head is in the way, it gives only the facing, and moves aside. */
static void draw_compass(Labeller *labeller) {
    Direction facing = labeller->panel->view.hero.facing;
    Words ahead = lore_capitals(name_of(NAMES_DIRECTION, facing));
    Rect top = {0, 0, labeller->canvas.width, 1};
    Berth berth =
        billboard_find_near(&labeller->board, rect_centered(top, COMPASS_WIDTH, 1), false);
    bool is_whole = berth.cost == 0;
    if (!is_whole) {
        berth = billboard_find_near(&labeller->board, (Rect){0, 0, SHORT_COMPASS_WIDTH, 1}, false);
    }
    billboard_take(&labeller->board, berth);
    Pen pen = pen_at(canvas_part(labeller->canvas, berth.label), 0, 0);
    if (is_whole) {
        pen_write(&pen, ink(COLOR_DIM), " %5s ◄",
                  name_of(NAMES_DIRECTION, direction_turn(facing, SIDE_LEFT)));
    }
    pen_write(&pen, bold(COLOR_BRIGHT), " %-5s ", ahead.text);
    pen_write(&pen, ink(COLOR_DIM), "► %-5s ",
              name_of(NAMES_DIRECTION, direction_turn(facing, SIDE_RIGHT)));
}

static void draw_leader(Canvas canvas, Berth berth) {
    Rect line = berth.leader;
    if (line.width == 0) {
        return;
    }
    uint32_t head = berth.step_y < 0   ? U'▼'
                    : berth.step_y > 0 ? U'▲'
                    : berth.step_x > 0 ? U'◄'
                                       : U'►';
    canvas_fill(canvas, line, berth.step_y != 0 ? U'│' : U'─', bold(COLOR_BRIGHT));
    canvas_put(canvas, berth.step_x < 0 ? line.x + line.width - 1 : line.x,
               berth.step_y < 0 ? line.y + line.height - 1 : line.y, head, bold(COLOR_BRIGHT));
}

/* A sign belongs at the edge to which it points. */
static Rect sign_place(Canvas canvas, Side side, Rect size) {
    size.x = side == SIDE_LEFT ? 0 : (canvas.width - size.width) / (side == SIDE_RIGHT ? 1 : 2);
    size.y = side == SIDE_AHEAD ? 1 : canvas.height - size.height - (side == SIDE_BEHIND ? 1 : 2);
    return size;
}

static uint32_t link_of(const SeenMonster *monster) {
    return monster != NULL ? key_of_click(CLICK_MONSTER, monster->id) : KEY_NONE;
}

static Berth find_berth(const Labeller *labeller, const Plate *plate) {
    Rect size = plate_measure(plate, labeller->canvas.look);
    return plate->is_sign
               ? billboard_find_near(&labeller->board,
                                     sign_place(labeller->canvas, plate->side, size), true)
               : billboard_find_beside(&labeller->board, link_of(plate->monster), size.width,
                                       size.height);
}

/* Draws the plate with the fold that suits the room. False if there is none. */
static bool post(Labeller *labeller, Plate plate) {
    Berth best = find_berth(labeller, &plate);
    for (Plate folded = plate; ++folded.fold != FOLD_COUNT;) {
        Berth berth = find_berth(labeller, &folded);
        if (berth.label.width > 0 && berth.cost + COST_OF_FOLD * (int)folded.fold < best.cost) {
            best = berth;
            best.cost += COST_OF_FOLD * (int)folded.fold;
            plate = folded;
        }
    }
    billboard_take(&labeller->board, best);
    plate_draw(&plate, canvas_part(labeller->canvas, best.label));
    draw_leader(labeller->canvas, best);
    canvas_link(labeller->canvas, best.label, link_of(plate.monster));
    canvas_link(labeller->canvas, best.leader, link_of(plate.monster));
    return best.label.width > 0;
}

static Side side_of(Offset offset) {
    int aside = greatest(offset.right, -offset.right);
    if (offset.ahead < 0 || offset.ahead > aside) {
        return offset.ahead < 0 ? SIDE_BEHIND : SIDE_AHEAD;
    }
    return offset.right < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

/* A monster that shows as a mere sliver, or has no room around it, gets a sign instead. */
static bool label_monster(Labeller *labeller, const SeenMonster *monster) {
    const ViewportPanel *panel = labeller->panel;
    const View *view = &panel->view;
    Plate plate = {.view = view,
                   .monster = monster,
                   .name = panel->labels.monsters[monster - view->monsters],
                   .wound = panel->wounds[monster - view->monsters],
                   .is_target =
                       view->monster_count > 1 && monster == aim_current(view, panel->target),
                   .side = side_of(view_offset(view, monster->at))};
    if (billboard_count(&labeller->board, link_of(monster)) >= FEWEST_CELLS &&
        post(labeller, plate)) {
        return true;
    }
    plate.is_sign = true;
    return post(labeller, plate);
}

/* The target and then the nearest get the best places. Returns how many got none. */
static int label_all(Labeller *labeller) {
    const ViewportPanel *panel = labeller->panel;
    const View *view = &panel->view;
    const SeenMonster *target = aim_current(view, panel->target);
    int missing = target != NULL && !label_monster(labeller, target);
    for (Side side = 0; side != SIDE_COUNT; side++) {
        missing += panel->has_unseen_foe[side] &&
                   !post(labeller, (Plate){.view = view, .is_sign = true, .side = side});
    }
    for (int distance = 0; distance <= 2 * SIGHT_RANGE; distance++) {
        for (int i = 0; i < view->monster_count; i++) {
            const SeenMonster *monster = &view->monsters[i];
            if (monster != target && point_distance(view->hero.at, monster->at) == distance) {
                missing += !label_monster(labeller, monster);
            }
        }
    }
    return missing;
}

/* Room is kept for the count of those that find none. */
static void draw_labels(Labeller *labeller) {
    Rect corner = {labeller->canvas.width - TALLY_WIDTH, 0, TALLY_WIDTH, 1};
    Berth tally = billboard_find_near(&labeller->board, corner, false);
    billboard_take(&labeller->board, tally);
    int missing = label_all(labeller);
    if (missing > 0) {
        Pen pen = pen_at(canvas_part(labeller->canvas, tally.label), 0, 0);
        pen_right(&pen, bold(COLOR_DANGER), " +%d more ", missing);
    }
}

void viewport_panel_draw(const ViewportPanel *panel, Canvas canvas) {
    Prompt prompt = {&panel->view, &panel->labels, panel->target, panel->is_watched};
    scene_draw(canvas, &panel->view, (Staging){panel->is_hurt, prompt_height(&prompt, canvas)});
    Labeller labeller = {panel, canvas, billboard_new(canvas)};
    prompt_draw(&prompt, labeller.board.plan);
    draw_compass(&labeller);
    draw_labels(&labeller);
    billboard_free(&labeller.board);
    prompt_draw(&prompt, canvas);
}
