#include "progress.h"

#include <stdio.h>
#include <unistd.h>

#include "coinop/base/util.h"

#define BAR "########################"
#define BAR_WIDTH ((int)sizeof(BAR) - 1)

struct progress progress_start(const char *label)
{
	return (struct progress){label, isatty(STDERR_FILENO), -1};
}

void progress_update(void *context, int64_t done, int64_t total)
{
	struct progress *progress = context;
	int percent = (int)min_i64(100, done * 100 / max_i64(total, 1));

	if (!progress->on_terminal || percent == progress->shown_percent)
		return;
	progress->shown_percent = percent;
	fprintf(stderr, "\r%s [%-*.*s] %3d%%  %lld of %lld", progress->label, BAR_WIDTH,
	        percent * BAR_WIDTH / 100, BAR, percent, (long long)done, (long long)total);
}

void progress_clear(struct progress *progress)
{
	if (progress->shown_percent >= 0)
		fputs("\r\033[K", stderr);
	progress->shown_percent = -1;
}
