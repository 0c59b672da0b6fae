/* The tables at the end of a run. */
#pragma once

#include <stdio.h>

#include "agents/bot/tally.h"

/* Wins by class, deaths and levels by floor, and causes of death. False if memory runs out. */
bool report_print(FILE *out, const Record *records, size_t count);
