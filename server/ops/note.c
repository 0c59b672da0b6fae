#include "server/ops/note.h"

#include "api/base/wire_limits.h"
#include "server/loop/commit.h"
#include "server/loop/failure.h"
#include "server/ops/capacity.h"

Progress note_hold(Task *task, Session *session, const char *text) {
    size_t size = strlen(text);
    if (session->card.note_bytes + size > LIMIT_GAME_NOTES_BYTES) {
        error_set(&task->error, ERROR_TOO_LARGE,
                  "A game holds up to %d MiB of notes. This one has %u bytes of them, and no room "
                  "for %zu more, so nothing was played. Send the action again without the note.",
                  LIMIT_GAME_NOTES_BYTES >> 20, session->card.note_bytes, size);
        return PROGRESS_FAILED;
    }
    if (!session->is_stored && capacity_for_actions(task, size) != PROGRESS_DONE) {
        return PROGRESS_FAILED;
    }
    return notes_add(&session->notes, session->card.standing.turn + 1, text, size)
               ? PROGRESS_DONE
               : fail_for_memory(task);
}

void note_settle(Task *task, Session *session) {
    const Note *note = &session->notes.items[session->notes.count - 1];
    if (note->turn > game_view(session->game)->turn) {
        notes_remove_last(&session->notes);
        return;
    }
    session->card.note_bytes += note->size;
    if (session->is_stored) {
        commit_add_note(task, session, note->size);
    } else {
        session_count_actions(session);
    }
}
