#include "remote/local_server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/utf8.h"

#define SERVER_PROGRAM "twelvedeep-server"
#define IDLE_SECONDS "3"

enum { START_TIMEOUT_MS = 30000, EXIT_NOT_FOUND = 127 };

static bool is_listening(const Path *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    memccpy(address.sun_path, path->text, '\0', sizeof address.sun_path - 1);
    int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (probe < 0) {
        return false;
    }
    bool connects =
        connect(probe, (struct sockaddr *)&address, sizeof address) == 0 || errno == EAGAIN;
    close(probe);
    return connects;
}

/* The server that was built or installed beside this program, or else the one on the PATH. */
static Path find_program(void) {
    Path path = {""};
    bool knows_self =
        readlink("/proc/self/exe", path.text, sizeof path.text - sizeof SERVER_PROGRAM - 1) > 0;
    char *slash = knows_self ? strrchr(path.text, '/') : NULL;
    if (slash != NULL) {
        memcpy(slash + 1, SERVER_PROGRAM, sizeof SERVER_PROGRAM);
    }
    return slash != NULL && access(path.text, X_OK) == 0 ? path : (Path){SERVER_PROGRAM};
}

/* Settings in the environment are for servers that the user starts. */
static void forget_server_settings(void) {
    char **kept = environ;
    for (char **variable = environ; *variable != NULL; variable++) {
        if (strncmp(*variable, "TWELVEDEEP_", strlen("TWELVEDEEP_")) != 0) {
            *kept++ = *variable;
        }
    }
    *kept = NULL;
}

/* In a session of its own, the server outlives this terminal, for any other client's sake. */
_Noreturn static void become_server(const Home *home, const Path *socket, int ready) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(ready, STDOUT_FILENO);
    dup2(open(home_path(home, "server.log").text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
              S_IRUSR | S_IWUSR),
         STDERR_FILENO);
    forget_server_settings();
    execlp(find_program().text, SERVER_PROGRAM, "--socket", socket->text, "--db",
           home_path(home, "games.db").text, "--exit-when-idle", IDLE_SECONDS, (char *)NULL);
    fprintf(stderr,
            SERVER_PROGRAM " cannot be run: %s. Put it beside this program, or use --server.\n",
            strerror(errno));
    _exit(EXIT_NOT_FOUND);
}

/* True once the server has printed its first line. A go-between leaves it with no parent here. */
static bool start(const Home *home, const Path *socket) {
    int ready[2];
    if (pipe2(ready, O_CLOEXEC) != 0) {
        return false;
    }
    pid_t between = fork();
    if (between == 0) {
        if (fork() == 0) {
            become_server(home, socket, ready[1]);
        }
        _exit(EXIT_SUCCESS);
    }
    close(ready[1]);
    char first = 0;
    bool is_ready =
        between > 0 && waitpid(between, NULL, 0) == between &&
        poll(&(struct pollfd){.fd = ready[0], .events = POLLIN}, 1, START_TIMEOUT_MS) == 1 &&
        read(ready[0], &first, 1) == 1;
    close(ready[0]);
    return is_ready;
}

static bool explain(const Home *home, ApiError *error) {
    char line[ERROR_MESSAGE_SIZE] = "";
    FILE *log = fopen(home_path(home, "server.log").text, "re");
    if (log != NULL) {
        line[fread(line, 1, sizeof line - 1, log)] = '\0';
        line[strcspn(line, "\n")] = '\0';
        fclose(log);
    }
    char shown[ERROR_MESSAGE_SIZE];
    utf8_copy_printable(shown, sizeof shown, line, sizeof shown);
    return error_set(error, ERROR_UNKNOWN, "Your local server did not start. %s", shown);
}

bool local_server_ensure(const Home *home, const Path *socket, ApiError *error) {
    if (is_listening(socket)) {
        return true;
    }
    int lock =
        open(home_path(home, "start.lock").text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock < 0) {
        return error_set(error, ERROR_UNKNOWN, "Your local server cannot start: %s.",
                         strerror(errno));
    }
    flock(lock, LOCK_EX);
    bool is_up = is_listening(socket) || start(home, socket);
    close(lock);
    return is_up || explain(home, error);
}
