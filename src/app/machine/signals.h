/*
 * Requests to a running cabinet. They travel as signals, so the kernel decides who may send them
 * and the cabinet listens on nothing.
 */
#pragma once

#include <sys/types.h>

#include "base/error.h"

enum request {
	REQUEST_SERVICE, /* also a plain SIGUSR1 */
	REQUEST_FORGET_MENU,
	REQUEST_STOP,   /* also SIGTERM, SIGINT and SIGHUP */
	REQUEST_RELOAD, /* also SIGUSR2 */
	REQUEST_COUNT,
};

void signals_listen(void);

/* Whether the request has come since this was last asked. */
bool signals_take(enum request request);

bool signals_send(pid_t cabinet, enum request request, struct error *error);
