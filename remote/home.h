/* The user's own folder: the local server's database and socket, and what a client keeps. */
#pragma once

#include <limits.h>

#include "api/base/error.h"

enum { HOME_NAME_ROOM = 64 };

typedef struct Home {
    char folder[PATH_MAX - HOME_NAME_ROOM];
} Home;

typedef struct Path {
    char text[PATH_MAX];
} Path;

/* Finds the folder, and makes it if need be, for the user alone. */
bool home_open(Home *home, ApiError *error);

Path home_path(const Home *home, const char *name);

/* It is in the folder, unless that path is too long for a socket. It is then in another folder of
 * the user's alone, under /tmp. */
bool home_find_socket(const Home *home, Path *socket, ApiError *error);
