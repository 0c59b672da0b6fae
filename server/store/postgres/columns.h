/* Many rows as the parameters of one statement: an array for each column, for SQL's unnest(). */
#pragma once

#include "server/store/postgres/libpq/pipeline.h"

enum { MOST_COLUMNS = 11 };

/* A zeroed one is empty. Give each row's values from left to right. */
typedef struct Columns {
    Buffer arrays[MOST_COLUMNS];
    Buffer subjects; /* a pointer for each row */
    int next;        /* column */
} Columns;

void columns_free(Columns *columns);

/* Forgets the rows, and keeps the memory. */
void columns_clear(Columns *columns);

void columns_add_row(Columns *columns, void *subject);

/* `word` is not empty, and has nothing that an array would quote: an id, or a name of ours. */
void columns_add_word(Columns *columns, const char *word);
void columns_add_integer(Columns *columns, int64_t integer);

/* As hexadecimal text. */
void columns_add_actions(Columns *columns, const History *actions);

/* As the text of a JSON object, whose keys are their turns. */
void columns_add_notes(Columns *columns, const Notes *notes);

/* Adds the statement to the pipeline, unless there are no rows, or memory ran out for them. The
 * reader's context is `columns`. */
void columns_send(Columns *columns, Connection *connection, const char *text, RowsReader *read);

size_t columns_count(const Columns *columns);
void *columns_subject(const Columns *columns, size_t index);

/* The subject of the row whose number, from WITH ORDINALITY, is in the answer's first column. */
void *columns_answered(const Columns *columns, const Rows *rows, int row);

/* Two hexadecimal digits for each byte. */
void hex_add(Buffer *out, const History *actions);
