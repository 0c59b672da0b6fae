/* The plates, signs and compass of the first-person view. */
#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/panels/prompt.h"
#include "client/scene/masonry.h"
#include "client/scene/scene.h"
#include "tests/client/sights.h"

enum { SCENES_A_ROUND = 25, ROUNDS = 12, SURE_OF_ROOM = 4 };

static const Look LOOKS[] = {{0}, {.ascii = true}, {.colorless = true}};

static int roll(uint32_t *seed, int count) {
    *seed = masonry_mix(*seed, 1);
    return (int)(*seed >> 8) % count;
}

static void add_random_monster(ReceivedReply *reply, uint32_t *seed) {
    Offset offset = {.ahead = roll(seed, 9) - 1};
    offset.right = roll(seed, 7) - 3;
    Point hero = reply->view.hero.at;
    Point at = point_at(hero.x + offset.right, hero.y - offset.ahead);
    if (point_equals(at, hero) || view_monster_at(&reply->view, at) != NULL) {
        return;
    }
    MonsterKind kind = (MonsterKind)(1 + roll(seed, MONSTER_KIND_COUNT - 1));
    SeenMonster *monster = sights_add(reply, kind, offset);
    monster->aware = roll(seed, 3) > 0;
    if (roll(seed, 5) == 0) {
        monster->intent = (Intent){INTENT_SWEEP, 1, {hero}};
    }
    if (roll(seed, 6) == 0) {
        char *name = reply->labels.monsters[monster->id - 1];
        memmove(name + strlen("Venomous "), name, strlen(name) + 1);
        memcpy(name, "Venomous ", sizeof "Venomous " - 1);
    }
}

static ReceivedReply *random_scene(uint32_t seed) {
    ReceivedReply *reply = sights_hall();
    reply->view.rules = 2;
    for (int tries = 1 + roll(&seed, roll(&seed, 5) == 0 ? 30 : 8); tries > 0; tries--) {
        add_random_monster(reply, &seed);
    }
    return reply;
}

/* The view with its labels and without. */
typedef struct Drawn {
    Canvas labelled, bare;
} Drawn;

static Drawn draw_both(const ReceivedReply *reply, bool is_large, Look look) {
    static ViewportPanel panel;
    viewport_panel_update(&panel, reply);
    Rect size = sights_size(is_large);
    Drawn drawn = {stage_canvas(size.width, size.height, look),
                   canvas_new(size.width, size.height, look)};
    Prompt prompt = {.view = &reply->view, .labels = &reply->labels};
    scene_draw(drawn.bare, &reply->view,
               (Staging){.covered_lines = prompt_height(&prompt, drawn.bare)});
    viewport_panel_draw(&panel, drawn.labelled);
    return drawn;
}

static bool is_any_monster_covered(Drawn drawn) {
    for (int i = 0; i < drawn.bare.width * drawn.bare.height; i++) {
        Cell before = drawn.bare.cells[i];
        Cell after = drawn.labelled.cells[i];
        if (before.link != 0 && (before.link != after.link || before.glyph != after.glyph ||
                                 before.style.ink != after.style.ink)) {
            return true;
        }
    }
    return false;
}

/* What a click would take for the monster, less the monster itself. */
typedef struct Label {
    char text[512]; /* its letters, with one space for each run of other cells */
    bool touches_monster, has_side;
} Label;

static Label label_of(Drawn drawn, const SeenMonster *monster) {
    Label label = {.text = " "};
    size_t length = 1;
    for (int i = 0; i < drawn.bare.width * drawn.bare.height; i++) {
        int x = i % drawn.bare.width;
        int y = i / drawn.bare.width;
        if (!sights_links(drawn.labelled, x, y, monster) ||
            sights_links(drawn.bare, x, y, monster)) {
            continue;
        }
        Cell cell = drawn.labelled.cells[i];
        bool is_letter = cell.glyph >= 'A' && cell.glyph <= 'z';
        if (is_letter || label.text[length - 1] != ' ') {
            label.text[length++] = (char)(is_letter ? cell.glyph : ' ');
        }
        label.touches_monster |= sights_links(drawn.bare, x - 1, y, monster) ||
                                 sights_links(drawn.bare, x + 1, y, monster) ||
                                 sights_links(drawn.bare, x, y - 1, monster) ||
                                 sights_links(drawn.bare, x, y + 1, monster);
        label.has_side |= cell.glyph < 0x80 ? cell.glyph == '<' || cell.glyph == '>'
                                            : cell.glyph == U'◄' || cell.glyph == U'►';
    }
    label.has_side |=
        strstr(label.text, " Ahead ") != NULL || strstr(label.text, " Behind ") != NULL;
    return label;
}

TEST_EACH(labels_cover_no_monster_are_tied_to_their_own_and_have_whole_names, ROUNDS) {
    for (int seed = _i * SCENES_A_ROUND; seed < (_i + 1) * SCENES_A_ROUND; seed++) {
        ReceivedReply *reply = random_scene((uint32_t)seed);
        Drawn drawn = draw_both(reply, seed % 4 == 3, LOOKS[seed % LENGTH(LOOKS)]);
        ck_assert_msg(!is_any_monster_covered(drawn), "scene %d covers a monster", seed);
        assert_shows(drawn.labelled, " NORTH ");
        int missing = 0;
        for (int i = 0; i < reply->view.monster_count; i++) {
            Label label = label_of(drawn, &reply->view.monsters[i]);
            bool is_missing = label.text[1] == '\0';
            missing += is_missing;
            ck_assert_msg(is_missing || (strstr(label.text, reply->labels.monsters[i]) != NULL &&
                                         (label.touches_monster || label.has_side)),
                          "scene %d gives %s the label \"%s\"", seed, reply->labels.monsters[i],
                          label.text);
        }
        char tally[32];
        snprintf(tally, sizeof tally, "+%d more", missing);
        ck_assert_msg(missing == 0 || (reply->view.monster_count > SURE_OF_ROOM &&
                                       stage_find(drawn.labelled, tally).width > 0),
                      "scene %d leaves out %d of %d", seed, missing, reply->view.monster_count);
        canvas_free(&drawn.bare);
    }
}

TEST_EACH(the_tallest_keep_clear_of_the_compass_and_of_the_warnings, MONSTER_KIND_COUNT - 1) {
    ReceivedReply *reply = sights_hall();
    reply->view.rules = 2;
    Intent sweep = {INTENT_SWEEP, 1, {reply->view.hero.at}};
    sights_add(reply, (MonsterKind)(_i + 1), (Offset){1, 0})->intent = sweep;
    sights_add(reply, MONSTER_ORC, (Offset){0, 1})->intent = sweep;
    Drawn drawn = draw_both(reply, false, LOOKS[0]);
    ck_assert(!is_any_monster_covered(drawn));
    ck_assert(label_of(drawn, &reply->view.monsters[0]).touches_monster);
    ck_assert(label_of(drawn, &reply->view.monsters[1]).has_side);
    canvas_free(&drawn.bare);
}

TEST_EACH(the_terms_of_a_set_piece_cover_no_monster, MONSTER_KIND_COUNT - 1) {
    static const Offset places[] = {{1, 1}, {2, 0}, {3, -1}, {6, 0}};
    int cells = 0;
    for (int i = 0; i < LENGTH(places) * LENGTH(LOOKS); i++) {
        ReceivedReply *reply = sights_hall();
        reply->view.rules = 2;
        stage_set_piece(reply, SET_PIECE_BLOOD_ALTAR, 1, 0);
        SeenMonster *monster = sights_add(reply, (MonsterKind)(_i + 1), places[i % LENGTH(places)]);
        monster->intent = (Intent){INTENT_SWEEP, 1, {reply->view.hero.at}};
        Drawn drawn = draw_both(reply, false, LOOKS[i % LENGTH(LOOKS)]);
        cells += sights_count(drawn.bare, monster);
        ck_assert(!is_any_monster_covered(drawn));
        assert_shows(drawn.labelled, "Risk: You lose 12 HP.");
        assert_shows(drawn.labelled, "Prize: You get a Mace +1.");
        assert_shows(drawn.labelled, "On your tile: ");
        canvas_free(&drawn.bare);
    }
    ck_assert_int_gt(cells, 0);
}

TEST(a_far_plate_stands_over_its_monster_and_gives_the_distance) {
    ReceivedReply *reply = sights_corridor();
    const SeenMonster *orc = sights_add(reply, MONSTER_ORC, (Offset){6, 0});
    Drawn drawn = draw_both(reply, false, LOOKS[0]);
    ck_assert_int_eq(stage_find(drawn.labelled, "Orc ●●●● 6 away").y,
                     sights_box(drawn.bare, orc).y - 1);
    canvas_free(&drawn.bare);
}

TEST(one_that_is_hidden_by_another_gets_a_sign) {
    Canvas screen = stage_draw(stage_model(REPLY("#g#", "#.#", "#t#", "#@#")));
    assert_shows(screen, "▲ Ahead:");
    assert_shows(screen, "Goblin");
}

TEST(an_unseen_attacker_gets_a_sign) {
    ReceivedReply *reply = sights_hall();
    Event *blow = stage_entry(reply, TONE_NORMAL, "Something hits you.");
    blow->actor.role = ROLE_UNSEEN;
    blow->target.role = ROLE_HERO;
    blow->side = SIDE_LEFT;
    assert_shows(stage_draw(stage_model(reply)), "◄  Unseen attacker");
}
