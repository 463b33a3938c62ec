/* Keeps the leaderboard's QR code up to date, through a background job. */
#pragma once

#include "board/board.h"
#include "os/job.h"

struct qr_maker {
	struct qr_code code;

	struct job job;
	struct { /* the job's */
		char url[SETTING_STRING_SIZE];
		struct score_link links[SEAT_COUNT];
		struct qr_code code;
	} work;
};

/* The struct starts zeroed. */
bool qr_maker_init(struct qr_maker *maker, struct error *error);
void qr_maker_finish(struct qr_maker *maker);

/* For every tick. The code follows a change a tick or so later. */
void qr_maker_update(struct qr_maker *maker, const char *url,
                     const struct score_link links[SEAT_COUNT]);
