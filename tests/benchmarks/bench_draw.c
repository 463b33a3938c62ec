/* draw-classic: the first 30 seconds of both classic games, against the tests' plain drawing. */
#include <string.h>

#include "games.h"
#include "gfx/plain/plain.h"
#include "harness.h"
#include "os/clock.h"

#define FRAMES (30 * TICKS_PER_SECOND)

static int64_t time_drawing(const struct play *play, struct canvas *canvas, bool plain)
{
	int64_t start_ns = bench_clock_ns();

	plain_drawing = plain;
	scene_draw_alone(play, canvas);
	return bench_clock_ns() - start_ns;
}

int main(void)
{
	static const char *const games[] = {"invaders", "drift"};
	static struct canvas ours, plain;
	struct play play = {0};
	double frames = ARRAY_LEN(games) * FRAMES;
	int64_t our_ns = 0, plain_ns = 0;

	bench_games_load();
	for (int game = 0; game < ARRAY_LEN(games); game++) {
		bench_game_start(&play, games[game]);
		for (int frame = 0; frame < FRAMES; frame++) {
			bench_game_tick(&play);
			our_ns += time_drawing(&play, &ours, false);
			plain_ns += time_drawing(&play, &plain, true);
			if (memcmp(ours.flat, plain.flat, sizeof(ours.flat)) != 0)
				bench_fail("frame %d of %s differs from the plain one", frame,
				           games[game]);
		}
	}
	bench_report("draw-classic", (double)our_ns / frames / NS_PER_MS,
	             (double)plain_ns / frames / NS_PER_MS, "ms", "plain drawing");
	return 0;
}
