#include <stdio.h>

#include "client/draw/layout.h"
#include "client/draw/pen.h"
#include "tests/client/stage.h"

static const char *const ODD_TEXTS[] = {
    "\033[2J\a\r\n\t\177",
    "\302\23331m \377\300\200",
    "勇者勇者勇者勇者勇者勇者勇者勇者勇者勇者勇者",
    "a勇者勇者勇者勇者勇者勇者勇者勇者勇者勇者勇者",
    "e\xCC\x81\xE2\x80\x8B\xE2\x80\xA8🐉",
    "%s%n`%d",
};

static void assert_rows_are_whole(Canvas screen) {
    for (int y = 0; y < screen.height; y++) {
        int width = 0;
        for (int x = 0; x < screen.width; x++) {
            uint32_t glyph = canvas_cell(screen, x, y).glyph;
            bool is_covered = width > x;
            if ((glyph == GLYPH_COVERED) != is_covered ||
                (!is_covered &&
                 (glyph < ' ' || (glyph > '~' && (glyph < 0xA0 || screen.look.ascii))))) {
                ck_abort_msg("U+%04X at %d,%d", glyph, x, y);
            }
            width += is_covered ? 0 : canvas_glyph_width(screen, glyph);
        }
        ck_assert_int_eq(width, screen.width);
        ck_assert_uint_ne(canvas_cell(screen, screen.width - 1, y).glyph, ' ');
    }
}

TEST_EACH(no_text_reaches_the_screen_as_a_control_code_or_bends_a_border, 2 * LENGTH(ODD_TEXTS)) {
    const char *text = ODD_TEXTS[_i / 2];
    ReceivedReply *reply = stage_hall();
    snprintf(reply->view.name, NAME_SIZE, "%s", text);
    snprintf(reply->labels.monsters[0], ITEM_NAME_SIZE, "%s", text);
    snprintf(reply->labels.backpack[0], ITEM_NAME_SIZE, "%s", text);
    snprintf(reply->labels.equipment[0], ITEM_NAME_SIZE, "%s", text);
    stage_entry(reply, TONE_NORMAL, text);
    for (const char *key = "wicr"; *key != '\0'; key++) {
        Model *model = stage_model(reply);
        model_notify(model, text);
        model_press(model, (Key)*key);
        Canvas screen = stage_canvas(100, 30, (Look){.ascii = _i % 2 == 1});
        model_draw(model, screen);
        assert_rows_are_whole(screen);
    }
}

TEST(writing_over_half_of_a_wide_character_removes_the_other_half) {
    Canvas canvas = stage_canvas(5, 1, (Look){0});
    pen_write(&(Pen){canvas, 0, 0}, ink(COLOR_TEXT), "勇者者");
    ck_assert_str_eq(stage_text(canvas), "勇者 \n");
    pen_write(&(Pen){canvas, 1, 0}, ink(COLOR_TEXT), "ab");
    ck_assert_str_eq(stage_text(canvas), " ab  \n");
}

TEST(a_word_longer_than_a_line_is_broken_and_a_field_is_cut) {
    Canvas canvas = stage_canvas(5, 4, (Look){0});
    Pen pen = pen_at(canvas, 0, 0);
    pen_paragraph(&pen, ink(COLOR_TEXT), "a bcdefgh");
    pen_field(&pen, ink(COLOR_TEXT), 4, "勇者勇");
    ck_assert_str_eq(stage_text(canvas), "a    \nbcdef\ngh   \n勇…  \n");
}

TEST(with_no_colour_no_cell_has_any) {
    Canvas screen = stage_canvas(100, 30, (Look){.colorless = true});
    model_draw(stage_model(stage_hall()), screen);
    int coloured = 0;
    for (int i = 0; i < screen.width * screen.height; i++) {
        coloured += screen.cells[i].style.ink != 0 || screen.cells[i].style.paper != 0;
    }
    ck_assert_int_eq(coloured, 0);
}
