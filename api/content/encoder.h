/* Pieces of JSON that are prepared once, so that a reply is mostly copied. */
#pragma once

#include <twelvedeep/action.h>
#include <twelvedeep/ruleset.h>

#include "api/base/buffer.h"
#include "api/content/memo.h"

/* It holds a memo, so only one thread at a time may use it to write a reply or an error as JSON.
 * For all else, threads may share one. NULL if memory runs out. */
typedef struct Encoder Encoder;
Encoder *encoder_new(void);
void encoder_free(Encoder *encoder);

/* The rest is for api/ itself. */

enum { PREPARED_BONUSES = 4, NOT_IN_MASK = 0xFF };

/* A part of the encoder's text. */
typedef struct Snippet {
    uint32_t offset, length;
} Snippet;

/* What is prepared for one version of the rules. */
typedef struct Phrasebook {
    const Ruleset *rules;
    Memo *memo; /* the encoder's */
    const char *text;
    bool has_talents, has_intents, has_set_pieces,
        has_short_games;                              /* their fields show only then */
    Snippet actions[ACTION_CODE_COUNT];               /* {"type":"wait"}, */
    Snippet spells[SPELL_COUNT];                      /* {"kind":"sleep","level":1}, */
    Snippet monsters[MONSTER_KIND_COUNT];             /* ,"kind":"orc","name":"Orc" */
    Snippet items[ITEM_KIND_COUNT][PREPARED_BONUSES]; /* "kind":"mace", ... ,"bonus":0 */
    uint8_t mask_index[ACTION_CODE_COUNT];            /* in an observation, or NOT_IN_MASK */
    uint8_t aimed_index[ACTION_CODE_COUNT]; /* among those that can be aimed, or the same */
    Action playable[ACTION_CODE_COUNT], aimed[ACTION_CODE_COUNT]; /* by those indices */
    int playable_count, aimed_count;
} Phrasebook;

/* `rules` is a number that ruleset_find() knows. */
const Phrasebook *encoder_phrasebook(const Encoder *encoder, int rules);

/* For each byte, the index of the tile with that symbol, as in tile_info(). */
const uint8_t *encoder_tile_indices(const Encoder *encoder);

static inline void phrasebook_add(Buffer *out, const Phrasebook *book, Snippet snippet) {
    buffer_add(out, book->text + snippet.offset, snippet.length);
}

/* What `write` makes of the value: from the memo, if it was written lately. */
static inline void phrasebook_add_piece(Buffer *out, const Phrasebook *book, PieceWriter *write,
                                        const void *value, size_t size) {
    memo_write(book->memo, out, book, write, value, size);
}

/* An item's members, with no comma or brace round them. */
void phrasebook_add_item(Buffer *out, const Phrasebook *book, Item item);

/* The actions that can ever be legal under these rules, by rising code. Returns their count. */
int playable_actions(const Ruleset *rules, Action actions[ACTION_CODE_COUNT]);

/* Fills in the playable and the aimed actions of a book that has only its rules. */
void phrasebook_list_actions(Phrasebook *book);
