/* What both details of the text view have in common: a heading, what happened, and then the
 * situation, within a limit. */
#pragma once

#include "api/base/buffer.h"
#include "api/content/reply_content.h"

typedef struct PageStyle {
    void (*write_heading)(Buffer *out, const Reply *reply);
    void (*write_news)(Buffer *out, const Reply *reply, size_t room);
    /* `limit` is the length of its lists, and LIST_EVERYTHING asks for the whole map too. */
    void (*write_situation)(Buffer *out, const Reply *reply, int limit);
    int longest_list;
} PageStyle;

/* Shortens the lists until the situation fits in `room`, then gives what happened the room that is
 * left. With `full_map`, the situation is whole and takes none of the room. */
void text_page_write(Buffer *out, const PageStyle *style, const Reply *reply, bool full_map,
                     size_t room);

/* "Game ID, turn 3, floor 1 of 12, score 0." */
void text_page_write_heading(Buffer *out, const Reply *reply);
