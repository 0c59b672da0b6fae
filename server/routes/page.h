/* The page: its files, and the ways to it. */
#pragma once

#include "server/ops/request.h"

extern const Operation OP_PAGE_FILE; /* the one that the path names, or else index.html */
extern const Operation OP_PAGE_REDIRECT;

/* Answers a request for "/" or "/ui" by sending it to the page. */
Progress page_redirect(Request *request, Session *session);
