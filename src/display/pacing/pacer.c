/*
 * Every frame has a deadline. With a vertical blank, the deadlines are a refresh period apart from
 * the last flip, and a frame starts as late as it safely can, so that it reads the freshest input:
 * its likely cost before its deadline, plus a little, plus a back-off that grows while flips keep
 * being missed that the cost does not explain. Otherwise the deadlines are those of a 60 Hz timer.
 * Virtual and SPI screens claim a refresh rate but flip whenever they are asked; their flips fall
 * off the grid of vertical blanks, and the timer takes over.
 *
 * Ticks follow the time from deadline to deadline, rounded, and the remainder is carried, so the
 * game's speed is the same at any refresh rate. A little of the remainder is dropped each frame. At
 * 59.94 Hz it therefore never adds up to a tick, and every flip shows exactly one.
 */
#include "pacer.h"

#include <stdlib.h>

#include "coinop/base/util.h"
#include "os/clock.h"

#define TICK_NS ((NS_PER_SECOND + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND)
#define MAX_DRIFT_PER_TICK (NS_PER_SECOND * 3 / 1000)

#define SPARE_NS NS_PER_MS
#define BACKOFF_STEP_NS NS_PER_MS
#define BACKOFF_DECAY_NS (BACKOFF_STEP_NS / (60 * TICKS_PER_SECOND)) /* a step a minute */

/* Unexplained misses fill a leaky bucket, and are put down to stalls until it overflows. */
#define FLIPS_PER_STALL 200
#define BUCKET_SIZE (3 * FLIPS_PER_STALL)

#define VBLANK_TOLERANCE_NS (500 * NS_PER_US)
#define MAX_OFF_GRID 16
#define MAX_FIELDS_SKIPPED 8

bool pacer_follows_flips(const struct pacer *pacer)
{
	return pacer->refresh.period_ns > 0 && pacer->flip_ns > 0;
}

static int64_t period_ns(const struct pacer *pacer)
{
	return pacer_follows_flips(pacer) ? pacer->refresh.period_ns : TICK_NS;
}

void pacer_reset(struct pacer *pacer, struct refresh refresh, int64_t now_ns)
{
	*pacer = (struct pacer){.refresh = refresh, .game_ns = now_ns};
}

static int64_t remainder_at(const struct pacer *pacer, int64_t time_ns)
{
	return pacer->remainder + (time_ns - pacer->game_ns) * TICKS_PER_SECOND;
}

/* How long before its deadline a frame starts. Until the cost is known, as long as can be. */
static int64_t lead_ns(const struct pacer *pacer)
{
	int64_t longest = max_i64(TICK_NS, period_ns(pacer));

	if (!pacer_follows_flips(pacer) || pacer->cost.frames < TICKS_PER_SECOND)
		return longest;
	return min_i64(longest, cost_estimate_ns(&pacer->cost) + SPARE_NS +
	                                pacer->refresh.blanking_ns + pacer->backoff_ns);
}

int64_t pacer_start_ns(struct pacer *pacer, int64_t now_ns)
{
	if (pacer->planned)
		return pacer->start_ns;

	/* The first deadline with a tick to show: a screen faster than 60 Hz has some without. */
	int64_t period = period_ns(pacer);
	int64_t due_ns = pacer_follows_flips(pacer) ? pacer->flip_ns : pacer->game_ns;
	due_ns += max_i64(0, pacer->game_ns - due_ns) / period * period;
	do
		due_ns += period;
	while (remainder_at(pacer, due_ns) < NS_PER_SECOND / 2);

	pacer->planned = true;
	pacer->due_ns = due_ns;
	pacer->start_ns = max_i64(now_ns, due_ns - lead_ns(pacer));
	return pacer->start_ns;
}

int pacer_begin(struct pacer *pacer, int64_t now_ns)
{
	int64_t period = period_ns(pacer);
	int64_t periods_gone = now_ns < pacer->due_ns ? 0 : (now_ns - pacer->due_ns) / period + 1;
	int64_t shown_ns = pacer->due_ns + periods_gone * period;
	int64_t remainder = remainder_at(pacer, shown_ns);
	int64_t ticks = (remainder + NS_PER_SECOND / 2) / NS_PER_SECOND;
	int64_t max_drift = ticks * MAX_DRIFT_PER_TICK;

	remainder -= ticks * NS_PER_SECOND;
	pacer->remainder = remainder - max_i64(-max_drift, min_i64(remainder, max_drift));
	pacer->game_ns = shown_ns;
	pacer->planned = false;
	return (int)min_i64(ticks, PACER_MAX_TICKS);
}

void pacer_submit(struct pacer *pacer, int64_t now_ns)
{
	/* Counted from the planned start, since waking late uses up the lead as drawing does. */
	if (pacer->flip_ns > 0)
		cost_estimate_add(&pacer->cost, now_ns - pacer->start_ns);
	pacer->submit_ns = now_ns;
}

static bool is_on_vblank(const struct pacer *pacer, int64_t flip_ns)
{
	int64_t period = pacer->refresh.period_ns;
	int64_t interval = flip_ns - pacer->flip_ns;
	int64_t periods = (interval + period / 2) / period;

	/* A pixel clock is only near what its mode says, which tells over a long stall. */
	return periods > 0 &&
	       llabs(interval - periods * period) <= VBLANK_TOLERANCE_NS + interval / 500;
}

/* The deadlines missed between the frame's own and `time_ns`, each counted only once. */
static int64_t count_misses(struct pacer *pacer, int64_t time_ns)
{
	int64_t period = period_ns(pacer);
	int64_t from_ns = max_i64(pacer->due_ns, pacer->counted_ns);
	int64_t misses = max_i64(0, time_ns - from_ns + period - 1) / period;

	pacer->counted_ns = from_ns + misses * period;
	return misses;
}

/* A frame that was handed over in time misses if the driver latches early, or the kernel stalls. */
static void update_backoff(struct pacer *pacer, bool unexplained_miss)
{
	if (!unexplained_miss) {
		pacer->miss_bucket = max_int(pacer->miss_bucket - 1, 0);
		pacer->backoff_ns = max_i64(pacer->backoff_ns - BACKOFF_DECAY_NS, 0);
	} else if (pacer->miss_bucket + FLIPS_PER_STALL <= BUCKET_SIZE) {
		pacer->miss_bucket += FLIPS_PER_STALL;
	} else {
		pacer->backoff_ns = min_i64(pacer->backoff_ns + BACKOFF_STEP_NS, TICK_NS);
	}
}

/* Some drivers flip an interlaced mode once a frame. Returns whether that may explain this flip. */
static bool skipped_a_field(struct pacer *pacer, int64_t flip_ns)
{
	struct refresh *refresh = &pacer->refresh;
	int64_t fields = (flip_ns - pacer->flip_ns + refresh->period_ns / 2) / refresh->period_ns;

	refresh->may_skip_fields &= fields % 2 == 0;
	if (!refresh->may_skip_fields || pacer->submit_ns >= pacer->due_ns - refresh->blanking_ns)
		return false;
	if (++pacer->fields_skipped == MAX_FIELDS_SKIPPED)
		*refresh = (struct refresh){2 * refresh->period_ns, refresh->blanking_ns, false};
	return true;
}

static int64_t count_flip_misses(struct pacer *pacer, int64_t flip_ns)
{
	if (!is_on_vblank(pacer, flip_ns)) {
		if (++pacer->off_grid == MAX_OFF_GRID)
			pacer->refresh = (struct refresh){0};
		return 0;
	}
	pacer->off_grid = max_int(0, pacer->off_grid - 1);
	if (skipped_a_field(pacer, flip_ns))
		return 0;

	int64_t misses = count_misses(pacer, flip_ns - period_ns(pacer) / 2);
	bool was_in_time = pacer->submit_ns < pacer->due_ns - pacer->refresh.blanking_ns;
	update_backoff(pacer, misses > 0 && was_in_time);
	return misses;
}

int64_t pacer_shown(struct pacer *pacer, int64_t flip_ns)
{
	int64_t misses = 0;

	if (pacer_follows_flips(pacer)) {
		misses = count_flip_misses(pacer, flip_ns);
	} else if (pacer->flip_ns > 0) {
		misses = count_misses(pacer, pacer->submit_ns);
	} else if (pacer->refresh.period_ns > 0 || flip_ns > pacer->game_ns) {
		/* The first flip sets the phase. Its frame paints everything, and may be slow. */
		pacer->game_ns = flip_ns;
		pacer->remainder = 0;
	}
	pacer->flip_ns = flip_ns;
	return misses;
}
