/* The numbers and traits of one thing in the rules, in words. Each fact has "; " before it. The
 * rules must have the kind. */
#pragma once

#include <twelvedeep/ruleset.h>

#include "api/base/buffer.h"

void facts_write_class(Buffer *out, const Ruleset *rules, HeroClass kind);
void facts_write_feature(Buffer *out, const Ruleset *rules, Feature kind);
void facts_write_spell(Buffer *out, const Ruleset *rules, Spell kind);
void facts_write_item(Buffer *out, const Ruleset *rules, ItemKind kind);
void facts_write_monster(Buffer *out, const Ruleset *rules, MonsterKind kind);
void facts_write_tag(Buffer *out, const Ruleset *rules, Tag kind);
void facts_write_talent(Buffer *out, const Ruleset *rules, Talent kind);
void facts_write_intent(Buffer *out, const Ruleset *rules, IntentKind kind);
void facts_write_tile(Buffer *out, const Ruleset *rules, uint8_t index); /* of tile_info() */
