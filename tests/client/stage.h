/* Models made from drawn maps, so that no test depends on a seed's dungeon. */
#pragma once

#include "client/model.h"
#include "tests/support/suite.h"

/* Rows end in NULL. Beside the tiles' own symbols: @ is the hero, facing north; g, s and t are a
 * Goblin, a Skeleton and a Troll; $, ! and / are gold, a potion and a Mace +1. All is in sight.
 * The hero is a level 3 Fighter with 28/35 HP and AC 17. The reply lasts until the next call. */
ReceivedReply *stage_reply(const char *const *rows);
#define REPLY(...) stage_reply((const char *const[]){__VA_ARGS__, NULL})

/* A pillared hall with two monsters, a chest, gold, a door and the stairs. */
ReceivedReply *stage_hall(void);

/* The hall under rules 2. The Goblin ahead is a champion, and is about to sweep the hero's tile and
 * two beside its own. A Blood Altar stands to the right, and talents are on offer. */
ReceivedReply *stage_danger(void);

/* Puts a set piece that gives a Mace +1 on a tile, and has the hero face it if it is just ahead. */
void stage_set_piece(ReceivedReply *reply, SetPieceKind kind, int ahead, int right);

void stage_wizard(ReceivedReply *reply);
void stage_pack(ReceivedReply *reply, int slot, Item item);

/* Adds an entry of the reply's turn, and returns its event. */
Event *stage_entry(ReceivedReply *reply, Tone tone, const char *text);

/* A model of 100x30 that plays this game. It lasts until the next call. */
Model *stage_model(const ReceivedReply *reply);

/* Presses each character as a key, and returns what the last asked for. */
Wish stage_type(Model *model, const char *keys);

/* Clicks on the first cell of the text, which must be on the model's screen. */
Wish stage_click(Model *model, const char *text);

/* The command that a wish sends, as a line, or "" if it sends none. */
const char *stage_command(Wish wish);

#define assert_sends(model, keys, line) \
    ck_assert_str_eq(stage_command(stage_type(model, keys)), line)

/* A blank canvas, and one with the model on it. Each lasts until the next call of either. */
Canvas stage_canvas(int width, int height, Look look);
Canvas stage_draw(const Model *model);

/* The canvas as lines of UTF-8, until the next call. */
const char *stage_text(Canvas canvas);

/* The first cell of the text. It has no width if the text is not on the canvas. */
Rect stage_find(Canvas canvas, const char *text);

#define assert_shows(canvas, text) \
    ck_assert_msg(stage_find(canvas, text).width > 0, "\"%s\" is not on the screen", text)
#define assert_hides(canvas, text) \
    ck_assert_msg(stage_find(canvas, text).width == 0, "\"%s\" is on the screen", text)

/* The style of the first cell of the text, which must be there. */
Style stage_style(Canvas canvas, const char *text);

uint64_t stage_digest(Canvas canvas);
