#include "game_watcher.h"

#include "os/clock.h"
#include "script/library.h"

#define POLL_NS (200 * NS_PER_MS)

static void run(void *context)
{
	struct game_watcher *watcher = context;

	watcher->work.has_changed = library_has_changed(watcher->work.game);
}

bool game_watcher_init(struct game_watcher *watcher, struct error *error)
{
	if (library_only_game())
		text_copy(watcher->game, sizeof(watcher->game), library_only_game());
	watcher->is_on = true;
	return job_init(&watcher->job, run, watcher, error);
}

void game_watcher_finish(struct game_watcher *watcher)
{
	job_finish(&watcher->job);
}

struct authoring game_watcher_update(struct game_watcher *watcher)
{
	struct authoring authoring = {.is_watching = watcher->is_for_author};

	if (!watcher->is_on || watcher->has_changed)
		return authoring;
	if (*watcher->game) {
		authoring.game = games_find(watcher->game);
		authoring.fault = library_fault(watcher->game);
		*watcher->game = '\0';
	}
	if (job_poll(&watcher->job) && watcher->work.has_changed) {
		watcher->has_changed = true;
		text_copy(watcher->game, sizeof(watcher->game), watcher->work.game);
	} else if (!job_is_busy(&watcher->job) && clock_now_ns() >= watcher->next_ns) {
		watcher->next_ns = clock_now_ns() + POLL_NS;
		job_start(&watcher->job);
	}
	return authoring;
}
