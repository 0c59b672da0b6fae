/* The bot's command line. */
#pragma once

#include "agents/bot/policy.h"

typedef struct BotOptions {
    HeroClass first_class, last_class;
    uint64_t seed;
    uint64_t games; /* for each class */
    uint64_t max_turns, delay_ms;
    Policy policy;
    const char *server, *key;
    bool json;
} BotOptions;

/* Exits after --help or --version, and with status 2 after a bad flag. */
BotOptions bot_options_read(int argc, char **argv);
