/* A refusal in words, with the facts that the next try needs. */
#pragma once

#include "api/command/command.h"

/* `refusal` is what the command met in this view. */
void command_explain_refusal(const View *view, Command command, Refusal refusal, ApiError *error);
