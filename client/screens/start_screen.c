#include "client/screens/start_screen.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/draw/numbers.h"

static bool read_seed(const char *digits, uint64_t *seed) {
    ApiError ignored;
    return input_whole(digits, "seed", 0, UINT64_MAX, seed, &ignored);
}

/* With no game to go back to, there is only the form. */
static bool has_menu(const StartScreen *screen) {
    return screen->saved_count > 0 || screen->past.count > 0;
}

Wish start_screen_open(StartScreen *screen, const GameList *saved, const GameOptions *wishes,
                       int newest_rules) {
    memset(screen, 0, offsetof(StartScreen, past));
    screen->hero_class = wishes->hero_class != CLASS_NONE ? wishes->hero_class : CLASS_FIGHTER;
    screen->is_seed_typed = wishes->has_seed;
    screen->newest_rules = newest_rules;
    screen->rules = newest_rules;
    for (size_t i = 0; i < saved->count && i < MOST_SAVED_GAMES; i++) {
        screen->saved[screen->saved_count++] = saved->games[i];
    }
    screen->page =
        has_menu(screen) && !wishes->has_seed && wishes->name == NULL ? PAGE_MENU : PAGE_NEW_HERO;
    snprintf(screen->name, sizeof screen->name, "%s", wishes->name != NULL ? wishes->name : "");
    if (wishes->has_seed) {
        snprintf(screen->seed, sizeof screen->seed, "%" PRIu64, wishes->seed);
    }
    return wish_of(screen->page == PAGE_NEW_HERO ? WISH_ROLL : WISH_NONE);
}

GameOptions start_screen_options(const StartScreen *screen, const GameOptions *flags) {
    const char *name = screen->name + strspn(screen->name, " ");
    GameOptions options = *flags;
    options.name = name[0] != '\0' ? name : NULL;
    options.hero_class = screen->hero_class;
    options.has_seed = read_seed(screen->seed, &options.seed);
    if (flags->rules == 0) {
        bool is_flags_seed = flags->has_seed && options.has_seed && options.seed == flags->seed;
        options.rules = (uint16_t)(is_flags_seed ? RULES_DEFAULT : screen->newest_rules);
    }
    return options;
}

void start_screen_show_dice(StartScreen *screen, const ReceivedReply *reply) {
    screen->has_dice = true;
    screen->hero = reply->view.hero;
    screen->rules = reply->view.rules;
    if (screen->seed[0] == '\0') {
        snprintf(screen->seed, sizeof screen->seed, "%" PRIu64, reply->view.seed);
        screen->is_seed_typed = false;
    }
    for (size_t i = 0; i < reply->event_count; i++) {
        const Event *event = &reply->events[i].event;
        if (event->type == EVENT_ABILITY_ROLL) {
            memcpy(screen->dice[event->ability], event->details, sizeof screen->dice[0]);
        }
    }
}

static Wish press_in_menu(StartScreen *screen, Key key) {
    int new_game = screen->saved_count;
    int rows = new_game + 1 + (screen->past.count > 0);
    bool is_wheel = key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN;
    key = key_follow_click(key, &screen->cursor);
    screen->cursor = is_wheel ? clamp(screen->cursor + key_down(key), 0, rows - 1)
                              : cycle(screen->cursor, key_down(key), rows);
    if (screen->cursor < new_game) {
        screen->top = clamp(screen->top, screen->cursor - SAVED_GAMES_SHOWN + 1, screen->cursor);
    }
    if (key == 'n' || (key == KEY_ENTER && screen->cursor == new_game)) {
        screen->page = PAGE_NEW_HERO;
        return wish_of(WISH_ROLL);
    }
    if ((key == 'p' && screen->past.count > 0) || (key == KEY_ENTER && screen->cursor > new_game)) {
        screen->page = PAGE_PAST_RUNS;
        return wish_of(WISH_INSPECT);
    }
    if (key == KEY_ENTER) {
        return (Wish){.type = WISH_CONTINUE, .number = screen->cursor};
    }
    return wish_of(key == KEY_ESCAPE ? WISH_QUIT : WISH_NONE);
}

static void erase_character(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xC0) == 0x80) {
    }
    text[length] = '\0';
}

static void append_character(char *text, Key character) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char *end = strchr(text, '\0');
    *end++ = (char)(leads[extra] | character >> (6 * extra));
    while (extra-- > 0) {
        *end++ = (char)(0x80 | (character >> (6 * extra) & 0x3F));
    }
    *end = '\0';
}

static void edit_name(StartScreen *screen, Key key) {
    if (key == KEY_BACKSPACE) {
        erase_character(screen->name);
    } else if (key == KEY_ERASE_LINE) {
        screen->name[0] = '\0';
    } else if (key >= ' ' && key < KEY_UP) {
        char longer[NAME_SIZE + 4];
        memcpy(longer, screen->name, NAME_SIZE);
        append_character(longer, key);
        if (game_name_is_valid(longer)) {
            memcpy(screen->name, longer, NAME_SIZE);
        }
    }
}

static Wish edit_seed(StartScreen *screen, Key key) {
    char edited[SEED_SIZE + 1] = "";
    if (screen->is_seed_typed) {
        memcpy(edited, screen->seed, SEED_SIZE);
    }
    if (key >= '0' && key <= '9') {
        append_character(edited, key);
    } else if (key == KEY_BACKSPACE) {
        erase_character(edited);
    } else {
        return wish_of(WISH_NONE);
    }
    uint64_t seed = 0;
    if (edited[0] != '\0' && (strlen(edited) == SEED_SIZE || !read_seed(edited, &seed))) {
        snprintf(screen->notice, sizeof screen->notice, "A seed is at most %" PRIu64 ".",
                 UINT64_MAX);
        return wish_of(WISH_NONE);
    }
    memcpy(screen->seed, edited, SEED_SIZE);
    screen->is_seed_typed = true;
    screen->has_dice = edited[0] != '\0';
    return wish_of(screen->has_dice ? WISH_ROLL : WISH_NONE);
}

static Wish click_in_form(StartScreen *screen, int row) {
    if (row < START_CLASS_ROWS) {
        screen->field = (StartField)row;
        return wish_of(WISH_NONE);
    }
    screen->hero_class = (HeroClass)(row - START_CLASS_ROWS);
    return wish_of(WISH_ROLL);
}

static Wish press_in_form(StartScreen *screen, Key key) {
    if (key_clicked(key, CLICK_ROW) >= 0) {
        return click_in_form(screen, key_clicked(key, CLICK_ROW));
    }
    int down = (key == KEY_DOWN || key == KEY_TAB || key == KEY_WHEEL_DOWN) -
               (key == KEY_UP || key == KEY_BACK_TAB || key == KEY_WHEEL_UP);
    int across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    screen->field = (StartField)cycle((int)screen->field, down, START_FIELD_COUNT);
    if (key == KEY_ENTER) {
        return wish_of(WISH_BEGIN);
    }
    if (key == KEY_ESCAPE) {
        screen->page = has_menu(screen) ? PAGE_MENU : PAGE_NEW_HERO;
        return wish_of(has_menu(screen) ? WISH_NONE : WISH_QUIT);
    }
    if (across != 0) {
        screen->hero_class =
            (HeroClass)(1 + cycle(screen->hero_class - 1, across, CLASS_COUNT - 1));
        return wish_of(WISH_ROLL);
    }
    if (screen->field == START_NAME) {
        edit_name(screen, key);
        return wish_of(WISH_NONE);
    }
    if (key_fold(key) == 'r' || (key == ' ' && screen->field == START_DICE)) {
        screen->seed[0] = '\0';
        return wish_of(WISH_ROLL);
    }
    return screen->field == START_SEED ? edit_seed(screen, key) : wish_of(WISH_NONE);
}

Wish start_screen_press(StartScreen *screen, Key key) {
    screen->notice[0] = '\0';
    if (screen->page == PAGE_NEW_HERO) {
        return press_in_form(screen, key);
    }
    if (screen->page == PAGE_MENU) {
        return press_in_menu(screen, key_fold(key));
    }
    if (key == KEY_ESCAPE) {
        screen->page = PAGE_MENU;
        return wish_of(WISH_NONE);
    }
    return past_runs_press(&screen->past, key_fold(key));
}
