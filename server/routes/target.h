/* A request's target: its path and its query. */
#pragma once

#include "server/http/http.h"
#include "server/ops/request.h"

enum { TARGET_PART_SIZE = 512 };

/* Whether the path, with or without a slash at its end, fits the pattern. If so, `id` is what stood
 * for its "{...}", from the first to the last, decoded, or "". */
bool target_match(const char *pattern, const char *path, char id[TARGET_PART_SIZE]);

/* Reads every parameter that it can into the request, and reports the first that it cannot. So an
 * error comes in the format that was asked for, wherever that stands in the query. */
bool target_read_query(Request *request, const HttpHead *head, ApiError *error);
