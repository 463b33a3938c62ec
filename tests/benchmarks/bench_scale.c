/*
 * scale-full and scale-game, against pixman. Each side makes the same frames on a canvas of its
 * own. They take turns, a second of frames each, and only the scaling is timed.
 */
#include "coinop/base/rng.h"
#include "games.h"
#include "harness.h"
#include "os/clock.h"
#include "screens.h"

#define TURNS 30 /* for noise, and for each game */

struct side {
	struct screen *screen;
	struct rng noise;
	struct play play;
	int64_t spent_ns, frames;
};

typedef void frame_maker(struct side *side, bool shown);

static struct side ours = {.screen = &our_screen}, theirs = {.screen = &peer_screen};

/* Every pixel changes in every frame. */
static void make_noise(struct side *side, bool shown)
{
	(void)shown;
	for (int i = 0; i < ARRAY_LEN(side->screen->canvas.flat); i++)
		side->screen->canvas.flat[i] = rng_next(&side->noise) & 0xffffff;
}

static void make_game_frame(struct side *side, bool shown)
{
	bench_game_tick(&side->play);
	if (shown)
		scene_draw_alone(&side->play, &side->screen->canvas);
}

static void take_turn(struct side *side, frame_maker *make_frame, int first_shown)
{
	for (int i = 0; i < TICKS_PER_SECOND; i++) {
		make_frame(side, i >= first_shown);
		if (i < first_shown)
			continue;

		int64_t start_ns = bench_clock_ns();
		side->screen->show();
		side->spent_ns += bench_clock_ns() - start_ns;
		side->frames++;
	}
}

/* pixman's count is the same for every frame, so where it is counted it does only those checked. */
static void race(frame_maker *make_frame, int turns)
{
	for (int turn = 0; turn < turns; turn++) {
		take_turn(&ours, make_frame, 0);
		take_turn(&theirs, make_frame,
		          bench_is_counted() ? TICKS_PER_SECOND - SCREEN_BUFFERS : 0);
		screens_check();
	}
}

static void report(const char *name)
{
	bench_report(name, (double)ours.spent_ns / (double)(ours.frames * NS_PER_MS),
	             (double)theirs.spent_ns / (double)(theirs.frames * NS_PER_MS), "ms",
	             "pixman, nearest");
	ours.spent_ns = theirs.spent_ns = ours.frames = theirs.frames = 0;
}

int main(void)
{
	bench_games_load();
	screens_init();
	ours.noise = theirs.noise = rng_seeded(1, 0);
	race(make_noise, bench_is_counted() ? 1 : TURNS);
	report("scale-full");

	for (int game = 0; game < games_all()->count; game++) {
		bench_game_start(&ours.play, games_all()->all[game]->name);
		bench_game_start(&theirs.play, games_all()->all[game]->name);
		race(make_game_frame, TURNS);
	}
	report("scale-game");
	return 0;
}
