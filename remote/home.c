#include "remote/home.h"

#include <errno.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "api/base/utf8.h"

static bool refuse(const char *folder, const char *reason, ApiError *error) {
    char shown[ERROR_MESSAGE_SIZE / 2];
    utf8_copy_printable(shown, sizeof shown, folder, sizeof shown);
    return error_set(error, ERROR_UNKNOWN,
                     "Cannot keep games in %s: %s. Set XDG_DATA_HOME to another folder.", shown,
                     reason);
}

/* With `follows_links` false, the folder is safe in a place where anyone may write. */
static bool make_private(char *folder, bool follows_links, ApiError *error) {
    for (char *slash = folder; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
    struct stat facts;
    if ((mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) ||
        (follows_links ? stat : lstat)(folder, &facts) != 0) {
        return refuse(folder, strerror(errno), error);
    }
    if (!S_ISDIR(facts.st_mode) || facts.st_uid != geteuid()) {
        return refuse(folder, "it is not a folder of your own", error);
    }
    return (facts.st_mode & ACCESSPERMS) == S_IRWXU || chmod(folder, S_IRWXU) == 0 ||
           refuse(folder, strerror(errno), error);
}

static const char *absolute(const char *path) {
    return path != NULL && path[0] == '/' ? path : NULL;
}

static const char *user_folder(void) {
    const char *folder = absolute(getenv("HOME"));
    const struct passwd *user = folder == NULL ? getpwuid(geteuid()) : NULL;
    return user != NULL ? absolute(user->pw_dir) : folder;
}

bool home_open(Home *home, ApiError *error) {
    const char *data = absolute(getenv("XDG_DATA_HOME"));
    const char *base = data != NULL ? data : user_folder();
    char folder[sizeof home->folder];
    if (base == NULL) {
        return refuse("your home", "HOME is not set", error);
    }
    if (snprintf(folder, sizeof folder, "%s%s/twelvedeep", base,
                 data != NULL ? "" : "/.local/share") >= (int)sizeof folder) {
        return refuse(base, strerror(ENAMETOOLONG), error);
    }
    if (!make_private(folder, true, error)) {
        return false;
    }
    memcpy(home->folder, folder, sizeof folder);
    return true;
}

Path home_path(const Home *home, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%.*s", home->folder, HOME_NAME_ROOM - 1, name);
    return path;
}

bool home_find_socket(const Home *home, Path *socket, ApiError *error) {
    *socket = home_path(home, "server.sock");
    if (strlen(socket->text) < sizeof((struct sockaddr_un *)NULL)->sun_path) {
        return true;
    }
    struct stat facts;
    if (stat(home->folder, &facts) != 0) {
        return refuse(home->folder, strerror(errno), error);
    }
    char folder[HOME_NAME_ROOM];
    snprintf(folder, sizeof folder, "/tmp/twelvedeep-%u", (unsigned)geteuid());
    snprintf(socket->text, sizeof socket->text, "%s/%jx-%jx.sock", folder, (uintmax_t)facts.st_dev,
             (uintmax_t)facts.st_ino);
    return make_private(folder, false, error);
}
