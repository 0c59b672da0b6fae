/* The route table, and the checks that every request passes before its route sees it. */
#pragma once

#include "server/routes/call.h"

/* Completes a service that has its games, access and access log. False if memory runs out. */
bool router_init(Service *service);
void router_free(Service *service);

HttpHandlers router_handlers(Service *service);
