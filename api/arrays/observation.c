#include "api/arrays/observation.h"

#include <assert.h>

#include "api/arrays/observation_v1.h"
#include "api/arrays/observation_v1_record.h"
#include "api/arrays/observation_v2.h"
#include "api/arrays/observation_v2_actions.h"

typedef struct Version {
    size_t size, mask_offset;
    void (*fill)(void *record, const Encoder *encoder, ErrorCode error, const Reply *reply);
    int (*action_count)(const Phrasebook *book);
    Command (*command)(const Phrasebook *book, const View *view, int index);
    void (*write_layout)(Buffer *out, const char *key, const Ruleset *rules);
} Version;

/* By ruleset_observation_version(). */
static const Version VERSIONS[] = {
    [1] = {.size = sizeof(ObservationRecord),
           .mask_offset = offsetof(ObservationRecord, mask),
           .fill = observation_v1_fill,
           .action_count = observation_v1_action_count,
           .command = observation_v1_command,
           .write_layout = observation_v1_write_layout},
    [2] = {.size = sizeof(RecordV2),
           .mask_offset = offsetof(RecordV2, mask),
           .fill = observation_v2_fill,
           .action_count = observation_v2_action_count,
           .command = observation_v2_command,
           .write_layout = observation_v2_write_layout},
};

static const Version *version_of(const Ruleset *rules) {
    size_t number = (size_t)ruleset_observation_version(rules);
    assert(number >= 1 && number < sizeof VERSIONS / sizeof VERSIONS[0]);
    return &VERSIONS[number];
}

size_t observation_size(const Ruleset *rules) {
    return version_of(rules)->size;
}

void observation_fill(void *record, const Encoder *encoder, ErrorCode error, const Reply *reply) {
    version_of(ruleset_find(reply->view->rules))->fill(record, encoder, error, reply);
}

void observation_write(Buffer *out, const Encoder *encoder, ErrorCode error, const Reply *reply) {
    const Version *version =
        version_of(ruleset_find(reply != NULL ? reply->view->rules : RULES_DEFAULT));
    union {
        ObservationRecord v1;
        RecordV2 v2;
    } record;
    version->fill(&record, encoder, error, reply);
    buffer_add(out, &record, version->size);
}

size_t observation_mask_offset(const Ruleset *rules) {
    return version_of(rules)->mask_offset;
}

int observation_action_count(const Phrasebook *book) {
    return version_of(book->rules)->action_count(book);
}

Command observation_command(const Phrasebook *book, const View *view, int index) {
    return version_of(book->rules)->command(book, view, index);
}

void observation_write_layout(Buffer *out, const char *key, const Ruleset *rules) {
    version_of(rules)->write_layout(out, key, rules);
}
