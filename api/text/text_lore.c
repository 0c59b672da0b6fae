#include "api/text/text_lore.h"

#include <twelvedeep/ruleset.h>

typedef struct Lore {
    Buffer *out;
    const Ruleset *rules;
    bool kinds[MONSTER_KIND_COUNT]; /* those told */
    uint32_t tags;                  /* likewise, as bits */
    int lines_left;
} Lore;

/* A tag that an earlier line explains is only named. */
static void write_tags(Lore *lore, uint32_t tags) {
    for (; tags != 0; tags &= tags - 1) {
        Tag tag = (Tag)__builtin_ctz(tags);
        bool is_told = (lore->tags >> tag) & 1U;
        buffer_format(lore->out, " %s: %s", name_of(NAMES_TAG, tag),
                      is_told ? "as above." : ruleset_tag(lore->rules, tag)->description);
        lore->tags |= UINT32_C(1) << tag;
    }
    buffer_add_char(lore->out, '\n');
    lore->lines_left--;
}

static void write_kind(Lore *lore, MonsterKind kind) {
    const MonsterInfo *info = ruleset_monster(lore->rules, kind);
    if (info == NULL || lore->kinds[kind] || lore->lines_left <= 0) {
        return;
    }
    lore->kinds[kind] = true;
    buffer_format(lore->out, "About %s: tier %d%s%s", info->title, info->tier,
                  info->boss ? ", boss" : "", info->undead ? ", undead" : "");
    buffer_format(lore->out, ", hits for about %d",
                  ruleset_usual_hit(lore->rules, info->tier, false));
    if ((info->tags >> TAG_BERSERKER) & 1U) {
        buffer_format(lore->out, " (%d once enraged)",
                      ruleset_usual_hit(lore->rules, info->tier, true));
    }
    if (info->resists != DAMAGE_NONE) {
        buffer_format(lore->out, ", resists %s", name_of(NAMES_DAMAGE_TYPE, info->resists));
    }
    buffer_add_char(lore->out, '.');
    write_tags(lore, info->tags);
}

static void write_champion(Lore *lore, int id, Tag tag) {
    if (tag != TAG_NONE && lore->lines_left > 0) {
        buffer_format(lore->out, "About the champion (id %d): it is also", id);
        write_tags(lore, UINT32_C(1) << tag);
    }
}

void text_lore_write(Buffer *out, const Reply *reply, int limit) {
    const View *view = reply->view;
    Lore lore = {.out = out, .rules = ruleset_find(view->rules), .lines_left = limit};
    if (view->status != STATUS_PLAYING) {
        return;
    }
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i];
        if (event->type == EVENT_SIGHTING) {
            if (view->first_seen[event->target.kind] == event->target.id) {
                write_kind(&lore, event->target.kind);
            }
            write_champion(&lore, event->target.id, event->tag);
        }
    }
    for (int i = 0; i < view->monster_count && reply->events == NULL; i++) {
        write_kind(&lore, view->monsters[i].kind);
        write_champion(&lore, view->monsters[i].id, view->monsters[i].champion);
    }
}
