/* The user's own server, which clients share, and which exits soon after the last of them. */
#pragma once

#include "remote/home.h"

/* Starts the server unless it is listening on the socket, and waits until it is. */
bool local_server_ensure(const Home *home, const Path *socket, ApiError *error);
