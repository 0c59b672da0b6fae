/* What a key asks for. The model decides this, and never does any input or output itself. */
#pragma once

#include "api/command/command.h"

typedef enum WishType {
    WISH_NONE,
    WISH_QUIT,
    WISH_COMMAND, /* send `command` */
    WISH_EXPLORE, /* the model turns these two into commands */
    WISH_FETCH,
    WISH_ASSIGN,       /* `command` goes in quick slot `number` */
    WISH_START_SCREEN, /* list the saved games, and offer a new one */
    WISH_ROLL,         /* show the dice for the hero on the start screen */
    WISH_BEGIN,        /* start that hero's game */
    WISH_CONTINUE,     /* open saved game `number` */
    WISH_INSPECT,      /* fetch what the list of past runs lacks */
    WISH_RETRY,        /* start past run `number` anew, or with -1 the game on the screen */
    WISH_REVIEW,       /* play that back */
    WISH_PAUSE,        /* a replay; so too the rest */
    WISH_SKIP,         /* `number` turns, which may be negative */
    WISH_SPEED,        /* `number` steps faster */
} WishType;

typedef struct Wish {
    WishType type;
    Command command;
    int number;
    bool closes_overlay;
    bool is_aimed;   /* the player has been shown its reach, if it needs aiming */
    bool is_certain; /* the player has been asked */
} Wish;

static inline Wish wish_of(WishType type) {
    return (Wish){.type = type};
}

static inline Wish wish_to_act(ActionType type, int argument) {
    return (Wish){.type = WISH_COMMAND,
                  .command =
                      command_of_action((Action){.type = type, .argument = (uint8_t)argument})};
}

static inline Wish wish_to_go(Goal goal) {
    return (Wish){.type = WISH_COMMAND, .command = command_of_goal(goal)};
}

static inline Wish wish_closing(Wish wish) {
    wish.closes_overlay = true;
    return wish;
}
