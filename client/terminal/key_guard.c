#include "client/terminal/key_guard.h"

void key_guard_raise(KeyGuard *guard, int64_t now) {
    guard->is_raised = true;
    guard->last_at = now;
}

/* A keyboard's first repeat cannot be told from a second press. It passes, and the rest do not. */
bool key_guard_admits(KeyGuard *guard, Key key, int64_t now) {
    int64_t gap = now - guard->last_at;
    guard->is_raised &= key == guard->last && gap < FIRST_REPEAT_MS;
    guard->last = key;
    guard->last_at = now;
    return !guard->is_raised || (gap >= REPEAT_GAP_MS && !guard->is_strict);
}
