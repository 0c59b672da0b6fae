/* The brief view, held against the full one over real play. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "api/command/refusal.h"
#include "api/game/play.h"
#include "api/text/text_brief.h"
#include "api/text/text_remains.h"
#include "api/text/text_view.h"
#include "tests/api/expect.h"
#include "tests/api/notebook.h"
#include "tests/api/outing.h"

enum { REQUESTS = 300, LONGEST_RUN = 24 };

/* A game whose reader has had nothing but brief texts. */
typedef struct Sitting {
    Outing outing;
    Player bot;
    View before;
    Event events[PLAY_MAX_TURNS * MAX_TURN_EVENTS];
    ApiError refusal;
    Reply reply;
    Buffer brief, full;
    Notebook told, truth;
} Sitting;

/* Turns of the bot, which gets deep, or of the outing, which tries everything. */
static void play_turns(Sitting *sitting, int turns, bool by_bot) {
    Outing *outing = &sitting->outing;
    while (turns-- > 0 && (by_bot ? outing_bot_turn(outing, &sitting->bot) : outing_turn(outing))) {
        memcpy(sitting->events + sitting->reply.event_count, outing->result.events,
               (size_t)outing->result.event_count * sizeof(Event));
        sitting->reply.event_count += (size_t)outing->result.event_count;
    }
}

static void play_commands(Sitting *sitting) {
    static const GoalType goals[] = {GOAL_FIGHT, GOAL_TAKE, GOAL_EXPLORE, GOAL_HOLD};
    Outing *outing = &sitting->outing;
    Command list[3];
    for (size_t i = 0; i < COUNT(list); i++) {
        list[i] =
            command_of_goal((Goal){.type = goals[random_below(&outing->random, COUNT(goals))]});
    }
    ck_assert(history_reserve(&outing->history, PLAY_MAX_TURNS));
    Play play = {.game = outing->game, .history = &outing->history, .events = sitting->events};
    Refusal refusal = play_list(&play, list, COUNT(list));
    if (play.played == 0) {
        return;
    }
    if (refusal != ACCEPTED) {
        command_explain_refusal(outing->view, list[play.played], refusal, &sitting->refusal);
        sitting->reply.refusal = &sitting->refusal;
    }
    sitting->reply.event_count = play.event_count;
    sitting->reply.stopped = play.stopped;
    sitting->reply.listed = COUNT(list);
    sitting->reply.played = play.played;
}

static void play_request(Sitting *sitting) {
    uint64_t *random = &sitting->outing.random;
    sitting->before = *sitting->outing.view;
    sitting->reply = (Reply){.id = SOME_ID,
                             .view = sitting->outing.view,
                             .before = &sitting->before,
                             .events = sitting->events};
    int choice = random_below(random, 10);
    if (choice == 0) {
        play_commands(sitting);
    } else if (choice == 1) {
        play_turns(sitting, 1, false);
    }
    if (sitting->outing.view->turn == sitting->before.turn) {
        play_turns(sitting, choice < 5 ? 1 : 1 + random_below(random, LONGEST_RUN), true);
    }
}

static void write_texts(Sitting *sitting) {
    buffer_clear(&sitting->brief);
    buffer_clear(&sitting->full);
    text_brief_write(&sitting->brief, &sitting->reply, false);
    text_view_write(&sitting->full, &sitting->reply, true);
    notebook_read(&sitting->told, buffer_text(&sitting->brief));
    sitting->truth.count = 0;
    notebook_read(&sitting->truth, buffer_text(&sitting->full));
}

static void expect_same_facts(Sitting *sitting) {
    const char *brief = buffer_text(&sitting->brief);
    for (int i = 0; i < sitting->truth.count; i++) {
        const Jotting *fact = &sitting->truth.notes[i];
        const Jotting *note = notebook_find(&sitting->told, fact->key);
        EXPECT(note != NULL &&
                   (note->is_bare ? strncmp(note->value, fact->value, strlen(note->value))
                                  : strcmp(note->value, fact->value)) == 0,
               "'%s' is '%s', but the reader has '%s' after:\n%s", fact->key, fact->value,
               note != NULL ? note->value : "nothing", brief);
    }
    for (int i = 0; i < sitting->told.count && sitting->reply.view->status == STATUS_PLAYING; i++) {
        const Jotting *note = &sitting->told.notes[i];
        EXPECT(note->may_linger || notebook_find(&sitting->truth, note->key) != NULL,
               "the reader still has '%s' as '%s' after:\n%s", note->key, note->value, brief);
    }
}

/* Leaves out rolls, numbers, and the articles for which a monster's id stands. */
static void blur_numbers(Buffer *out, const char *text) {
    while (*text != '\0') {
        if (strncmp(text, " Roll: ", strlen(" Roll: ")) == 0) {
            text += strcspn(text, ".") + 1;
        } else if (strncasecmp(text, "the ", strlen("the ")) == 0) {
            text += strlen("the ");
        } else if (*text == ' ' && isdigit(text[1])) {
            text += 1 + strspn(text + 1, "0123456789");
        } else {
            buffer_add_char(out, *text++);
        }
    }
}

/* Scenery, and what the facts of the notebook or the sums of the blows stand for. */
static bool needs_no_sentence(const Event *event) {
    static const bool types[EVENT_TYPE_COUNT] = {
        [EVENT_ROOM] = true,   [EVENT_LOOT] = true,         [EVENT_FIND_SET_PIECE] = true,
        [EVENT_INTENT] = true, [EVENT_TALENT_OFFER] = true, [EVENT_SIGHTING] = true,
        [EVENT_NOTICE] = true};
    bool is_heros = event->actor.role == ROLE_HERO;
    return types[event->type] || event->condition == CONDITION_OFF_BALANCE ||
           (event->type == EVENT_OPEN_DOOR && is_heros) ||
           (event->type == EVENT_CAST && is_heros && event->amount == 0);
}

/* The sum of the damage in the sentences that have `opening`. -1 if there is none. */
static int damage_told(const char *text, const char *opening) {
    int sum = -1;
    for (text = strstr(text, opening); text != NULL; text = strstr(text + 1, opening)) {
        if (strncmp(text + strlen(opening), " with its ", strlen(" with its ")) == 0) {
            continue; /* an intent, which has a sentence of its own */
        }
        sum = (sum < 0 ? 0 : sum) + (int)strtol(strstr(text, " for ") + strlen(" for "), NULL, 10);
    }
    return sum;
}

static bool is_like_blow(const Ruleset *rules, const Event *event, const Event *blow) {
    const SpellInfo *spell = ruleset_spell(rules, event->spell);
    return event->actor.id == blow->actor.id && event->target.id == blow->target.id &&
           event->actor.id + event->target.id > 0 &&
           (event->type == EVENT_ATTACK ||
            (event->type == EVENT_SAVE && event->actor.role == ROLE_HERO && spell != NULL &&
             spell->effect.kind == EFFECT_HARM));
}

static void expect_blows(Sitting *sitting, const Ruleset *rules, const Event *blow) {
    const char *brief = buffer_text(&sitting->brief);
    bool is_heros = blow->actor.role == ROLE_HERO;
    Party foe = is_heros ? blow->target : blow->actor;
    char opening[EVENT_TEXT_SIZE];
    int damage = 0;
    for (size_t i = 0; i < sitting->reply.event_count; i++) {
        damage += is_like_blow(rules, &sitting->events[i], blow) ? sitting->events[i].damage : 0;
    }
    snprintf(opening, sizeof opening, "%s%s %d%s", is_heros && damage > 0 ? "You hit " : "",
             ruleset_monster(rules, foe.kind)->title, foe.id,
             damage == 0 ? ""
             : is_heros  ? " "
                         : " hits you");
    EXPECT(damage > 0 ? damage_told(brief, opening) == damage : strstr(brief, opening) != NULL,
           "'%s' is not told with %d damage in:\n%s", opening, damage, brief);
}

static void expect_same_news(Sitting *sitting) {
    const Ruleset *rules = ruleset_find(sitting->reply.view->rules);
    Buffer told = {0};
    Buffer wanted = {0};
    blur_numbers(&told, buffer_text(&sitting->brief));
    for (size_t i = 0; i < sitting->reply.event_count; i++) {
        const Event *event = &sitting->events[i];
        char text[EVENT_TEXT_SIZE];
        if (is_like_blow(rules, event, event)) {
            expect_blows(sitting, rules, event);
        } else if (!needs_no_sentence(event)) {
            event_describe(rules, event, text);
            if (event->type == EVENT_FIND_TRAP || event->type == EVENT_FIND_MONSTER) {
                text[strcspn(text, "!")] = '\0'; /* only a success is an event */
            }
            buffer_clear(&wanted);
            blur_numbers(&wanted, text);
            EXPECT(strstr(buffer_text(&told), buffer_text(&wanted)) != NULL, "'%s' is not in:\n%s",
                   text, buffer_text(&sitting->brief));
        }
    }
    buffer_free(&told);
    buffer_free(&wanted);
}

/* Each kind that has been met is explained once, in the text that first shows it. */
static void expect_lore(Sitting *sitting, bool is_met[MONSTER_KIND_COUNT]) {
    const Ruleset *rules = ruleset_find(sitting->reply.view->rules);
    bool is_new[MONSTER_KIND_COUNT] = {0};
    for (size_t i = 0; i < sitting->reply.event_count; i++) {
        MonsterKind kind = sitting->events[i].target.kind;
        is_new[kind] |= sitting->events[i].type == EVENT_SIGHTING && !is_met[kind];
    }
    for (int kind = MONSTER_GIANT_RAT; kind < MONSTER_KIND_COUNT; kind++) {
        char line[EVENT_TEXT_SIZE];
        snprintf(line, sizeof line, "About %s: ", ruleset_monster(rules, (MonsterKind)kind)->title);
        EXPECT((strstr(buffer_text(&sitting->brief), line) != NULL) == is_new[kind] &&
                   (strstr(buffer_text(&sitting->full), line) != NULL) == is_new[kind],
               "'%s' is misplaced in:\n%s", line, buffer_text(&sitting->brief));
        is_met[kind] |= is_new[kind];
    }
}

/* The commands that the list of what is left would give find what they are for. */
static void expect_ways_to_what_is_left(const View *view) {
    Buffer out = {0};
    text_remains_write(&out, view, 2);
    for (const char *at = buffer_text(&out); (at = strstr(at, ": t")) != NULL; at++) {
        char line[COMMAND_LINE_SIZE];
        Command command;
        ApiError error;
        Journey journey;
        *stpncpy(line, at + 2, strcspn(at + 2, ",\n")) = '\0';
        EXPECT(command_read_line(line, &command, &error), "%s", error.message);
        Refusal refusal = journey_begin(&journey, view, command.goal);
        EXPECT(refusal == ACCEPTED || refusal == REFUSED_ARRIVED ||
                   refusal == REFUSED_BACKPACK_FULL,
               "'%s' gets: %s", line, refusal_message(refusal));
    }
    buffer_free(&out);
}

/* Plays the step that ends just before `end`, on a fork. */
static void expect_step_keeps(Sitting *sitting, const char *end, bool reach) {
    const View *view = sitting->outing.view;
    int id = view_threat_at(view, view->hero.at)->id;
    const char *start = end;
    while (strncmp(start, "move ", strlen("move ")) != 0) {
        start--;
    }
    char line[COMMAND_LINE_SIZE];
    Command step;
    ApiError error;
    Result result;
    *stpncpy(line, start, (size_t)(end - start)) = '\0';
    ck_assert(command_read_line(line, &step, &error));
    Game *fork = game_fork(sitting->outing.game);
    ck_assert_int_eq(game_do(fork, step.action, &result), ACCEPTED);
    const SeenMonster *foe = view_monster(result.view, id);
    bool is_upset = result.view->status != STATUS_PLAYING;
    for (int i = 0; i < result.event_count; i++) {
        EventType type = result.events[i].type;
        is_upset |= type == EVENT_SLAIN || type == EVENT_TELEPORT || type == EVENT_PHASE;
    }
    Action blow;
    is_upset |=
        view_check(result.view, (Action){.type = ACTION_TURN, .argument = SIDE_LEFT}) != ACCEPTED;
    EXPECT(is_upset || (foe != NULL && (!reach || journey_blow(result.view, foe, &blow) ||
                                        point_distance(foe->at, result.view->hero.at) == 1)),
           "'%s' loses it after:\n%s", line, buffer_text(&sitting->brief));
    game_free(fork);
}

static void expect_true_dodges(Sitting *sitting) {
    const char *brief = buffer_text(&sitting->brief);
    for (const char *at = brief; (at = strstr(at, " (keeps it in reach)")) != NULL; at++) {
        expect_step_keeps(sitting, at, true);
    }
    const char *list = strstr(brief, "To strike back too: ");
    if (list != NULL) {
        expect_step_keeps(sitting, strstr(list, "\", \"fight"), false);
    }
}

static void expect_no_change_dropped(int rules, uint64_t seed) {
    Sitting *sitting = calloc(1, sizeof *sitting);
    bool is_met[MONSTER_KIND_COUNT] = {0};
    outing_start_under(&sitting->outing, rules, rules > 1 ? 1 + (int)(seed / 4 % 4) * 3 : 0, seed,
                       MAX_TURNS);
    sitting->reply = outing_reply(&sitting->outing);
    memcpy(sitting->events, sitting->reply.events, sitting->reply.event_count * sizeof(Event));
    write_texts(sitting);
    for (int requests = 0; requests < REQUESTS && sitting->outing.view->status == STATUS_PLAYING;
         requests++) {
        expect_lore(sitting, is_met);
        if (requests % 16 == 0 && sitting->outing.view->monster_count == 0 &&
            !hero_is(&sitting->outing.view->hero, CONDITION_STUNNED)) {
            expect_ways_to_what_is_left(sitting->outing.view);
        }
        play_request(sitting);
        write_texts(sitting);
        expect_same_facts(sitting);
        expect_same_news(sitting);
        expect_true_dodges(sitting);
    }
    outing_end(&sitting->outing);
    buffer_free(&sitting->brief);
    buffer_free(&sitting->full);
    free(sitting);
}

/* TEXT_GAMES in the environment asks for more games of each class under each rules. */
TEST_EACH(a_reader_of_brief_texts_knows_all_that_the_full_one_tells, 4 * RULES_NEWEST) {
    const char *games = getenv("TEXT_GAMES");
    for (uint64_t game = 0; game < (games != NULL ? strtoull(games, NULL, 10) : 4); game++) {
        expect_no_change_dropped(1 + _i / 4, 4 * game + (uint64_t)_i % 4);
    }
}

TEST(a_turn_that_changes_nothing_takes_two_lines) {
    Outing outing;
    Buffer out = {0};
    outing_start_under(&outing, 2, 0, 0, MAX_TURNS);
    View before = *outing.view;
    ck_assert_int_eq(game_do(outing.game, (Action){.type = ACTION_WAIT}, &outing.result), ACCEPTED);
    Reply reply = outing_reply(&outing);
    reply.before = &before;
    text_brief_write(&out, &reply, false);
    ck_assert_str_eq(
        buffer_text(&out),
        "Turn 1, floor 1, HP 22/22, at 13,3 facing east.\n"
        "Next: [\"take 13 2\", \"take 16 5\"] (Ration, Scroll of Magic Missile), explore.\n");
    buffer_free(&out);
    outing_end(&outing);
}

TEST_EACH(the_brief_view_keeps_the_limit_however_much_has_changed, 4 * RULES_NEWEST) {
    static Event events[2000];
    Outing outing;
    Buffer out = {0};
    ApiError error;
    outing_start_under(&outing, 1 + _i / 4, 0, (uint64_t)_i, MAX_TURNS);
    View view = *outing.view;
    crowd_view(&view, &outing.random);
    for (size_t i = 0; i < COUNT(events); i++) {
        events[i] = (Event){.type = EVENT_LEVEL_UP, .amount = (int16_t)i};
    }
    Reply reply = {.id = SOME_ID,
                   .view = &view,
                   .before = outing.view,
                   .events = events,
                   .event_count = COUNT(events),
                   .stopped = STOP_EXPLORED};
    text_brief_write(&out, &reply, false);
    ck_assert_uint_le(out.length, text_view_max_bytes(&view));
    expect_mention(buffer_text(&out), "You reach level 1999");
    expect_mention(buffer_text(&out), "earlier entries are in the log");
    for (int code = ERROR_INVALID_JSON; code < ERROR_CODE_COUNT; code++) {
        buffer_clear(&out);
        error_set(&error, (ErrorCode)code, "%300d", code);
        text_brief_write_error(&out, &error, &reply, false);
        ck_assert_uint_le(out.length, text_view_max_bytes(&view));
    }
    buffer_free(&out);
    outing_end(&outing);
}
