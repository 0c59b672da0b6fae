#include <twelvedeep/action.h>

#include <twelvedeep/hero.h>

#include "knowledge/codes.h"

static bool has_argument(const CodeRange *range, int argument) {
    return argument >= range->lowest && argument < range->end;
}

int action_code(Action action) {
    if (action.type >= ACTION_TYPE_COUNT) {
        return -1;
    }
    const CodeRange *range = &code_ranges[action.type];
    bool valid = has_argument(range, action.argument) && (action.target == 0 || range->aimed);
    return valid ? range->base + action.argument : -1;
}

bool action_from_code(int code, Action *action) {
    for (int type = ACTION_TYPE_COUNT - 1; type >= 0; type--) {
        const CodeRange *range = &code_ranges[type];
        if (code >= range->base && has_argument(range, code - range->base)) {
            *action = (Action){.type = (ActionType)type, .argument = (uint8_t)(code - range->base)};
            return true;
        }
    }
    return false;
}

#define REFUSAL_AS_CODE(enumerator, code, message) code,
#define REFUSAL_AS_MESSAGE(enumerator, code, message) (message),

const char *refusal_code(Refusal refusal) {
    static const char *const codes[] = {REFUSALS(REFUSAL_AS_CODE)};
    return codes[(unsigned)refusal < REFUSAL_COUNT ? refusal : REFUSED_MALFORMED];
}

const char *refusal_message(Refusal refusal) {
    static const char *const messages[] = {REFUSALS(REFUSAL_AS_MESSAGE)};
    return messages[(unsigned)refusal < REFUSAL_COUNT ? refusal : REFUSED_MALFORMED];
}
