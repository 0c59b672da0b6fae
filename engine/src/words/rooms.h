/* Descriptions of floors and rooms. */
#pragma once

#include "words/phrase.h"

void rooms_describe_floor(Phrase *phrase);
void rooms_describe_room(Phrase *phrase);
