#include "qr_maker.h"

#include <string.h>

static void run(void *context)
{
	struct qr_maker *maker = context;

	board_make_qr_code(&maker->work.code, maker->work.url, maker->work.links);
}

bool qr_maker_init(struct qr_maker *maker, struct error *error)
{
	return job_init(&maker->job, run, maker, error);
}

void qr_maker_finish(struct qr_maker *maker)
{
	job_finish(&maker->job);
}

void qr_maker_update(struct qr_maker *maker, const char *url,
                     const struct score_link links[SEAT_COUNT])
{
	if (job_poll(&maker->job))
		maker->code = maker->work.code;
	if (job_is_busy(&maker->job))
		return;

	bool has_new_links =
		*url && memcmp(links, maker->work.links, sizeof(maker->work.links)) != 0;
	if (has_new_links || strcmp(url, maker->work.url) != 0) {
		text_copy(maker->work.url, sizeof(maker->work.url), url);
		memcpy(maker->work.links, links, sizeof(maker->work.links));
		job_start(&maker->job);
	}
}
