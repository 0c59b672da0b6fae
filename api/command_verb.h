/* A row of the table in command.c, for the files that read and write a command's two forms. */
#pragma once

#include <twelvedeep/names.h>

#include "api/command.h"

enum { MAX_WORDS = 4 };

typedef enum Operand {
    OPERAND_NONE,
    OPERAND_WORD, /* one of the verb's `words` */
    OPERAND_NAME, /* one of its `vocabulary` */
    OPERAND_ITEM, /* a backpack slot */
    OPERAND_PLACE /* x and y, or else one of its `words` */
} Operand;

typedef struct Verb {
    CommandInfo info;
    Operand operand;
    const char *field; /* the operand's, in an object */
    const char *words[MAX_WORDS];
    Vocabulary vocabulary;
    bool takes_target;
} Verb;

const Verb *verb_of(Command command);

/* The word for an operand's value, or NULL if there is none. */
const char *verb_word(const Verb *verb, int value);

/* Starts a command with its type. `name` is the field's, for the message. */
bool verb_read(const char *text, const char *name, Command *command, ApiError *error);

/* Gives a started command its operand, where that is a word or a name. */
bool verb_read_word(const char *text, Command *command, ApiError *error);
