/* What has happened, newest last. A zeroed LogPanel is empty, and so is one whose count is 0. */
#pragma once

#include "client/draw/canvas.h"
#include "client/panels/log_line.h"
#include "remote/reading/reply_reader.h"

enum { LOG_CAPACITY = 1000 };

typedef struct LogPanel {
    LogLine lines[LOG_CAPACITY];     /* a ring */
    size_t count;                    /* of all that were ever added */
    size_t fresh;                    /* how many of those the bar marks */
    uint32_t turn;                   /* of the last update */
    bool is_gathering;               /* updates add to what the bar marks */
    int scroll;                      /* rows back from the newest */
    char notice[ERROR_MESSAGE_SIZE]; /* the client's own word, shown until the next update */
} LogPanel;

/* Adds the reply's events, and scrolls to them. The bar marks those of its last turn. */
void log_panel_update(LogPanel *panel, const ReceivedReply *reply);

/* Call it when a key sends a command. The bar then marks all that every update brings, until the
 * next call. */
void log_panel_begin_press(LogPanel *panel);

/* Adds a line of the client's own, which stays. */
void log_panel_add(LogPanel *panel, Tone tone, Words words);

void log_panel_notify(LogPanel *panel, const char *notice);

/* Scrolls back, or with negative `rows` forward, as far as a panel of this size allows. */
void log_panel_scroll(LogPanel *panel, int rows, Rect size);

/* The rows that a line takes in a panel of this size. The newest line has the age 0. */
int log_panel_height(const LogPanel *panel, size_t age, Rect size);

void log_panel_draw(const LogPanel *panel, Canvas canvas);
