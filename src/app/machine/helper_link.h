/*
 * The cabinet's end of a request to the helper. systemd listens on the socket that COINOP_HELPER
 * names, and starts a helper for each connection. Without that variable every request fails.
 */
#pragma once

#include <sys/un.h>

#include "model/helper.h"
#include "os/job.h"

struct helper_link {
	struct helper_reply reply; /* to the latest request */

	bool present;
	struct helper_request unsent;
	struct job job;
	struct { /* the job's */
		struct sockaddr_un address;
		struct helper_request request;
		bool connected;
		int fd, cause;
	} work;
};

/* The struct starts zeroed. */
bool helper_link_init(struct helper_link *link, struct error *error);

/* Accepts a zeroed link. */
void helper_link_finish(struct helper_link *link);

/* Hangs up on any earlier request. Nothing takes the place of a shutdown. */
void helper_link_ask(struct helper_link *link, struct helper_request request);

/* For every tick. Never waits. */
void helper_link_update(struct helper_link *link);

/* The two answers to HELPER_READY. */
void helper_link_proceed(struct helper_link *link);
void helper_link_refuse(struct helper_link *link, const char *reason);

/* After proceeding, waits a while for the reply. Returns whether it has come. */
bool helper_link_wait(struct helper_link *link, int timeout_ms);
