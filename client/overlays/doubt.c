#include "client/draw/frame.h"
#include "client/draw/layout.h"
#include "client/game/doubts.h"
#include "client/overlays/questions.h"

enum { WIDTH = 56 };

static Wish press(Overlay *overlay, const Situation *situation, Key key) {
    (void)situation;
    if (key == 'y') {
        return question_answered(overlay);
    }
    return key == 'n' ? wish_closing(wish_of(WISH_NONE)) : wish_of(WISH_NONE);
}

static void draw(const Overlay *overlay, const Situation *situation, Canvas screen) {
    Words question = doubt_about(situation, overlay->command);
    Pen measure = pen_at((Canvas){.width = WIDTH - 4, .look = screen.look}, 0, 0);
    pen_paragraph(&measure, ink(COLOR_TEXT), "%s", question.text);
    Rect area =
        rect_centered(layout_for(screen.width, screen.height).viewport, WIDTH, measure.y + 4);
    Pen pen =
        pen_at(frame_window(screen, area, "Are you sure?", "`Y` yes   `N` or `Esc` no"), 0, 1);
    pen_paragraph(&pen, ink(COLOR_WARNING), "%s", question.text);
}

const OverlayKind DOUBT_OVERLAY = {.press = press, .draw = draw};
