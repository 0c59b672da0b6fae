#include "client/terminal/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <termbox.h>

#include "client/draw/numbers.h"
#include "client/terminal/clock.h"
#include "client/terminal/key_reader.h"

struct Terminal {
    Look look;
    int signals;
    bool is_started, is_gone;
    KeyReader reader;
};

const char *terminal_fault(void) {
    const char *name = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return "This game needs a terminal for its input and output. Programs play through "
               "twelvedeep-server.";
    }
    if (name != NULL && (strcmp(name, "dumb") == 0 || strcmp(name, "unknown") == 0)) {
        return "This terminal cannot move its cursor, by what TERM says. Use another, or set TERM, "
               "as to xterm-256color.";
    }
    return NULL;
}

/* With no locale chosen, as in most containers, the terminal is all but sure to speak UTF-8. */
static bool choose_utf8(void) {
    const char *locale = setlocale(LC_CTYPE, "");
    if (locale == NULL || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

Look terminal_look(bool wants_ascii) {
    const char *name = getenv("TERM");
    const char *no_color = getenv("NO_COLOR");
    bool is_antique =
        name != NULL && strncmp(name, "vt", 2) == 0 && name[2] >= '0' && name[2] <= '9';
    return (Look){.ascii = !choose_utf8() || wants_ascii || is_antique,
                  .colorless = (no_color != NULL && no_color[0] != '\0') || is_antique};
}

/* termbox owns the descriptor, and closes it even if it fails. */
static bool start_termbox(void) {
    int descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return descriptor >= 0 && tb_init_fd(descriptor) == 0;
}

/* termbox does not know all the places where descriptions are kept, and nearly every terminal
 * that has none understands xterm. */
static bool start(Terminal *terminal) {
    setenv("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo", false);
    terminal->is_started =
        start_termbox() || (setenv("TERM", "xterm", true) == 0 && start_termbox());
    if (terminal->is_started) {
        tb_select_output_mode(terminal->look.colorless ? TB_OUTPUT_NORMAL : TB_OUTPUT_256);
        tb_select_input_mode(TB_INPUT_ESC | TB_INPUT_MOUSE);
    }
    return terminal->is_started;
}

static void stop(Terminal *terminal) {
    if (terminal->is_started) {
        tb_shutdown();
        terminal->is_started = false;
    }
}

static int catch_signals(void) {
    static const int caught[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                                 SIGUSR1, SIGUSR2, SIGTSTP, SIGWINCH};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < LENGTH(caught); i++) {
        sigaddset(&set, caught[i]);
    }
    sigprocmask(SIG_BLOCK, &set, NULL);
    return signalfd(-1, &set, SFD_CLOEXEC);
}

Terminal *terminal_open(Look look) {
    Terminal *terminal = malloc(sizeof *terminal);
    if (terminal == NULL) {
        return NULL;
    }
    *terminal = (Terminal){.look = look, .signals = catch_signals()};
    if (terminal->signals < 0 || !start(terminal)) {
        terminal_close(terminal);
        return NULL;
    }
    return terminal;
}

void terminal_close(Terminal *terminal) {
    if (terminal == NULL) {
        return;
    }
    stop(terminal);
    if (terminal->signals >= 0) {
        close(terminal->signals);
    }
    free(terminal);
}

Canvas terminal_canvas(const Terminal *terminal) {
    return terminal->is_gone ? (Canvas){0} : canvas_new(tb_width(), tb_height(), terminal->look);
}

void terminal_show(Terminal *terminal, Canvas canvas) {
    if (terminal->is_gone) {
        return;
    }
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_cell(canvas, x, y);
            int marks = (cell.style.bold ? TB_BOLD : 0) | (cell.style.reverse ? TB_REVERSE : 0);
            tb_change_cell(x, y, cell.glyph, (uint16_t)(cell.style.ink | marks), cell.style.paper);
        }
    }
    tb_present();
}

/* Lets a caught signal do what it would have done, here or with 0 in the whole process group. */
static void let_through(pid_t process, int signal) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal);
    kill(process, signal);
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    sigprocmask(SIG_BLOCK, &set, NULL);
}

static Key restart(Terminal *terminal, bool suspends) {
    stop(terminal);
    if (suspends) {
        let_through(0, SIGTSTP);
    }
    terminal->is_gone = !start(terminal);
    return KEY_RESIZE;
}

/* termbox learns of a new size only from its own signal handler, and then only as an event. */
static bool pass_on_resize(void) {
    let_through(getpid(), SIGWINCH);
    struct tb_event event;
    bool has_learned = tb_peek_event(&event, 0) == TB_EVENT_RESIZE;
    tb_clear();
    return has_learned;
}

static Key take_signal(Terminal *terminal) {
    struct signalfd_siginfo signal;
    bool is_read = read(terminal->signals, &signal, sizeof signal) == sizeof signal;
    switch (is_read ? signal.ssi_signo : SIGHUP) {
    case SIGWINCH:
        return pass_on_resize() ? KEY_RESIZE : KEY_REDRAW;
    case SIGTSTP:
        return KEY_SUSPEND;
    default:
        terminal->is_gone = true;
        return KEY_NONE;
    }
}

static Key take_byte(Terminal *terminal, short events) {
    char byte = 0;
    ssize_t count = read(STDIN_FILENO, &byte, 1);
    if (count == 1) {
        return key_reader_feed(&terminal->reader, byte, clock_milliseconds());
    }
    terminal->is_gone = (events & ~POLLIN) != 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    return KEY_NONE;
}

static Key wait_once(Terminal *terminal, int timeout_ms) {
    struct pollfd polled[] = {{.fd = terminal->signals, .events = POLLIN},
                              {.fd = STDIN_FILENO, .events = POLLIN}};
    poll(polled, LENGTH(polled),
         key_reader_is_waiting(&terminal->reader) ? least(timeout_ms, ESCAPE_WAIT_MS) : timeout_ms);
    /* Bytes come first, so that none is left for termbox to read. */
    if (polled[1].revents != 0) {
        return take_byte(terminal, polled[1].revents);
    }
    return polled[0].revents != 0 ? take_signal(terminal)
                                  : key_reader_expire(&terminal->reader, clock_milliseconds());
}

Key terminal_wait(Terminal *terminal, int timeout_ms) {
    int64_t deadline = clock_milliseconds() + timeout_ms;
    Key key = KEY_NONE;
    for (int left = timeout_ms; !terminal->is_gone;) {
        key = wait_once(terminal, left);
        left = (int)(deadline - clock_milliseconds());
        if (key != KEY_NONE || left <= 0) {
            break;
        }
    }
    if (key == KEY_REDRAW || key == KEY_SUSPEND) {
        key = restart(terminal, key == KEY_SUSPEND);
    }
    return terminal->is_gone ? KEY_INTERRUPT : key;
}

bool terminal_has_input(const Terminal *terminal) {
    return !terminal->is_gone &&
           poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}
