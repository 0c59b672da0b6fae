/* Each screen against its file in frames/, which holds its text and a digest that covers its
 * colours too. `make frames` redraws them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/draw/numbers.h"
#include "tests/client/stage.h"

static Model *fighter(void) {
    return stage_model(stage_hall());
}

static Model *wizard(void) {
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    stage_pack(reply, 4, (Item){.kind = ITEM_POTION_OF_SPEED});
    return stage_model(reply);
}

static Model *corridor(void) {
    /* clang-format off */
    return stage_model(REPLY("  #=#",
                             "  #.#",
                             "  #.#",
                             "###.#",
                             "....#",
                             "###.###",
                             "  #....",
                             "  #@###",
                             "  #t#"));
    /* clang-format on */
}

static Model *ended(Status status, const char *cause) {
    ReceivedReply *reply = stage_hall();
    reply->view.status = status;
    snprintf(reply->labels.cause, sizeof reply->labels.cause, "%s", cause);
    return stage_model(reply);
}

static Model *death(void) {
    return ended(STATUS_GAME_OVER, "Killed by a Goblin on floor 2.");
}

static Model *victory(void) {
    return ended(STATUS_VICTORY, "Destroyed the Lich on floor 12.");
}

static Model *timeout(void) {
    return ended(STATUS_TIMED_OUT, "Ran out of turns on floor 2.");
}

static Model *start(void) {
    Model *model = fighter();
    ReceivedReply *reply = stage_hall();
    GameListing listing = {.hero_class = reply->view.hero.hero_class,
                           .level = reply->view.hero.level,
                           .floor = reply->view.floor,
                           .turn = reply->view.turn,
                           .rules = reply->view.rules};
    memcpy(listing.name, reply->view.name, sizeof listing.name);
    model->screen = SCREEN_START;
    start_screen_open(&model->start, &(GameList){.games = &listing, .count = 1}, &(GameOptions){0},
                      RULES_NEWEST);
    static const uint8_t dice[ABILITY_COUNT][4] = {{6, 5, 5, 1}, {4, 4, 4, 2}, {3, 6, 5, 3},
                                                   {1, 2, 3, 3}, {5, 2, 1, 4}, {3, 3, 3, 3}};
    for (Ability ability = 0; ability != ABILITY_COUNT; ability++) {
        Event *roll = stage_entry(reply, TONE_NORMAL, "");
        *roll = (Event){.type = EVENT_ABILITY_ROLL, .ability = ability};
        memcpy(roll->details, dice[ability], sizeof roll->details);
    }
    start_screen_show_dice(&model->start, reply);
    return model;
}

static const struct {
    const char *name;
    Model *(*make)(void);
    const char *keys;
    Look look;
} FRAMES[] = {
    {"panels", fighter, "", {0}},     {"panels-ascii", fighter, "", {.ascii = true}},
    {"corridor", corridor, "", {0}},  {"corridor-no-color", corridor, "", {.colorless = true}},
    {"inventory", fighter, "i", {0}}, {"spellbook", wizard, "b", {0}},
    {"sheet", fighter, "c", {0}},     {"map", fighter, "mw", {0}},
    {"help", fighter, "?", {0}},      {"potions", wizard, "q", {0}},
    {"features", fighter, "f", {0}},  {"rest", fighter, "r", {0}},
    {"quit", fighter, "\033", {0}},   {"death", death, "", {0}},
    {"victory", victory, "", {0}},    {"timeout", timeout, "", {0}},
    {"continue", start, "", {0}},     {"new-hero", start, "nKael", {0}},
    {"legend", fighter, "?\t", {0}},  {"legend-panels-ascii", fighter, "?\t\t", {.ascii = true}},
};

static bool file_holds(const char *path, const char *text) {
    FILE *file = fopen(path, "r");
    bool is_same = file != NULL;
    for (; is_same && *text != '\0'; text++) {
        is_same = fgetc(file) == (unsigned char)*text;
    }
    is_same = is_same && fgetc(file) == EOF;
    if (file != NULL) {
        fclose(file);
    }
    return is_same;
}

TEST_EACH(each_screen_matches_its_golden_frame, 2 * LENGTH(FRAMES)) {
    int width = _i % 2 == 0 ? 100 : 120;
    int height = _i % 2 == 0 ? 30 : 40;
    Model *model = FRAMES[_i / 2].make();
    stage_type(model, FRAMES[_i / 2].keys);
    Canvas canvas = stage_canvas(width, height, FRAMES[_i / 2].look);
    model_draw(model, canvas);

    char path[128];
    static char frame[32 * 1024];
    snprintf(path, sizeof path, "tests/client/frames/%s-%dx%d.txt", FRAMES[_i / 2].name, width,
             height);
    snprintf(frame, sizeof frame, "%s%016" PRIx64 "\n", stage_text(canvas), stage_digest(canvas));
    FILE *file = getenv("REDRAW_FRAMES") != NULL ? fopen(path, "w") : NULL;
    if (file != NULL) {
        fputs(frame, file);
        fclose(file);
    }
    ck_assert_msg(file_holds(path, frame), "%s differs: run `make frames`, and read the diff",
                  path);
}
