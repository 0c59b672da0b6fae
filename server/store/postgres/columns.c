#include "server/store/postgres/columns.h"

#include <assert.h>

#include "api/json/writer.h"

void columns_free(Columns *columns) {
    for (int i = 0; i < MOST_COLUMNS; i++) {
        buffer_free(&columns->arrays[i]);
    }
    buffer_free(&columns->subjects);
}

void columns_clear(Columns *columns) {
    for (int i = 0; i < MOST_COLUMNS; i++) {
        buffer_clear(&columns->arrays[i]);
    }
    buffer_clear(&columns->subjects);
    columns->next = 0;
}

void columns_add_row(Columns *columns, void *subject) {
    buffer_add(&columns->subjects, &subject, sizeof subject);
    columns->next = 0;
}

static Buffer *begin_value(Columns *columns) {
    assert(columns->next < MOST_COLUMNS);
    Buffer *array = &columns->arrays[columns->next++];
    buffer_add_char(array, array->length == 0 ? '{' : ',');
    return array;
}

void columns_add_word(Columns *columns, const char *word) {
    buffer_add_text(begin_value(columns), word);
}

void columns_add_integer(Columns *columns, int64_t integer) {
    buffer_add_integer(begin_value(columns), integer);
}

void hex_add(Buffer *out, const History *actions) {
    static const char digits[] = "0123456789abcdef";
    for (uint32_t i = 0; i < actions->size; i++) {
        buffer_add_char(out, digits[actions->bytes[i] >> 4]);
        buffer_add_char(out, digits[actions->bytes[i] & 15]);
    }
}

void columns_add_actions(Columns *columns, const History *actions) {
    Buffer *array = begin_value(columns);
    buffer_add_char(array, '"');
    hex_add(array, actions);
    buffer_add_char(array, '"');
}

static void add_quoted(Buffer *array, const char *text) {
    buffer_add_char(array, '"');
    for (size_t length; text[length = strcspn(text, "\"\\")] != '\0'; text += length + 1) {
        buffer_add(array, text, length);
        buffer_add(array, (const char[]){'\\', text[length]}, 2);
    }
    buffer_add_text(array, text);
    buffer_add_char(array, '"');
}

void columns_add_notes(Columns *columns, const Notes *notes) {
    Buffer json = {0};
    json_open(&json, NULL, '{');
    for (const Note *note = notes->items; note < notes->items + notes->count; note++) {
        char turn[DECIMAL_SIZE + 1];
        *decimal_write(turn, note->turn) = '\0';
        json_put_bytes(&json, turn, note->text, note->size);
    }
    json_close(&json, '}');
    Buffer *array = begin_value(columns);
    add_quoted(array, buffer_text(&json));
    array->failed |= json.failed;
    buffer_free(&json);
}

void columns_send(Columns *columns, Connection *connection, const char *text, RowsReader *read) {
    const char *parameters[MOST_COLUMNS + 1] = {0};
    bool is_whole = columns->next > 0 && !columns->subjects.failed;
    for (int i = 0; i < columns->next; i++) {
        buffer_add_char(&columns->arrays[i], '}');
        parameters[i] = buffer_text(&columns->arrays[i]);
        is_whole &= !columns->arrays[i].failed;
    }
    if (is_whole) {
        pipeline_add(connection, text, parameters, read, columns);
    }
}

size_t columns_count(const Columns *columns) {
    return columns->subjects.length / sizeof(void *);
}

void *columns_subject(const Columns *columns, size_t index) {
    void *subject;
    assert(index < columns_count(columns));
    memcpy(&subject, columns->subjects.data + index * sizeof subject, sizeof subject);
    return subject;
}

void *columns_answered(const Columns *columns, const Rows *rows, int row) {
    return columns_subject(columns, (size_t)rows_integer(rows, row, 0) - 1);
}
