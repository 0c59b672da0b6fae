/* The chapters of the manual's text. Each has a line for each thing: its kind, its facts in
 * brackets, and its description. */
#pragma once

#include <twelvedeep/ruleset.h>

#include "api/base/buffer.h"

enum { MOST_ROWS = UINT8_MAX + 1 };

/* All but `kind` may be NULL. */
typedef struct Row {
    const char *kind, *title, *description;
    const char *alias; /* another name that a player may meet */
} Row;

typedef void RowWriter(Buffer *out, const Ruleset *rules, uint8_t index);

typedef struct Chapter {
    const char *topic;     /* "monsters" */
    const char *noun;      /* "Monster" */
    Vocabulary vocabulary; /* rules that lack this list lack the chapter; all have the first */
    Row (*find_row)(const Ruleset *rules, uint8_t index);
    RowWriter *write_facts; /* each with "; " before it */
    /* These add whole lines: what holds for every row, and the rows that one refers to. */
    void (*write_note)(Buffer *out, const Ruleset *rules);
    RowWriter *write_terms;
} Chapter;

/* From index 0, the rules of the overview. NULL past the last. */
const Chapter *chapter_at(int index);

/* `index` is below MOST_ROWS. The kind is NULL where there is no row. */
Row chapter_row(const Chapter *chapter, const Ruleset *rules, int index);

/* One line, for a row that there is. */
void chapter_write_row(Buffer *out, const Chapter *chapter, const Ruleset *rules, int index);
