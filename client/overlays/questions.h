/* What comes between a key and its command. Each overlay is about `overlay->command`, and sends it
 * with a note of what has been asked. */
#pragma once

#include "client/overlays/overlay.h"

/* Asks doubt_about(). Only Y sends the command, so no key that is held down can. */
extern const OverlayKind DOUBT_OVERLAY;

/* Shows a range and a blast on a map of all that is in sight. */
extern const OverlayKind AIM_OVERLAY;

static inline Wish question_answered(const Overlay *overlay) {
    return (Wish){.type = WISH_COMMAND,
                  .command = overlay->command,
                  .closes_overlay = true,
                  .is_aimed = true,
                  .is_certain = overlay->kind == &DOUBT_OVERLAY};
}
