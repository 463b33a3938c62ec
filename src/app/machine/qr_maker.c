#include "qr_maker.h"

#include <string.h>

static void run(void *context)
{
	struct qr_maker *maker = context;

	board_make_qr_code(&maker->work.code, maker->work.url, maker->work.ids);
}

bool qr_maker_init(struct qr_maker *maker, struct error *error)
{
	return job_init(&maker->job, run, maker, error);
}

void qr_maker_finish(struct qr_maker *maker)
{
	job_finish(&maker->job);
}

void qr_maker_update(struct qr_maker *maker, const char *url, const int64_t ids[SEAT_COUNT])
{
	if (job_poll(&maker->job))
		maker->code = maker->work.code;
	if (job_is_busy(&maker->job))
		return;

	bool has_new_ids = *url && memcmp(ids, maker->work.ids, sizeof(maker->work.ids)) != 0;
	if (has_new_ids || strcmp(url, maker->work.url) != 0) {
		text_copy(maker->work.url, sizeof(maker->work.url), url);
		memcpy(maker->work.ids, ids, sizeof(maker->work.ids));
		job_start(&maker->job);
	}
}
