/*
 * frame-arcade: a tick, its drawing and its scaling. Invaders Duo and Arcade are played until their
 * first boss is dead, and Drift Arcade for as long as the latter. The peer is the same tick, the
 * tests' plain drawing and pixman. It is so slow that it does only the last two frames of each
 * second, which are compared with ours.
 */
#include "games.h"
#include "games/invaders_arcade/waves.h"
#include "gfx/plain/plain.h"
#include "harness.h"
#include "os/clock.h"
#include "screens.h"

struct costs {
	int64_t total_ns, worst_ns, frames;
};

static struct costs ours, theirs;

static void time_frame(struct costs *costs, struct screen *screen, const struct play *play,
                       int64_t tick_ns)
{
	int64_t start_ns = bench_clock_ns();

	plain_drawing = screen == &peer_screen;
	scene_draw_alone(play, &screen->canvas);
	screen->show();

	int64_t cost_ns = tick_ns + bench_clock_ns() - start_ns;

	costs->total_ns += cost_ns;
	costs->worst_ns = max_i64(costs->worst_ns, cost_ns);
	costs->frames++;
}

static void play_a_second(struct play *play)
{
	for (int left = TICKS_PER_SECOND; left > 0; left--) {
		int64_t tick_ns = bench_game_tick(play);

		time_frame(&ours, &our_screen, play, tick_ns);
		if (left <= SCREEN_BUFFERS)
			time_frame(&theirs, &peer_screen, play, tick_ns);
	}
	screens_check();
}

static bool faces_boss(const struct play *play)
{
	return invaders_arcade_wave(play->state)->kind == WAVE_BOSS;
}

/* Returns how many seconds that took. */
static int play_through_a_boss(struct play *play, const char *game)
{
	bench_game_start(play, game);
	while (!faces_boss(play))
		play_a_second(play);
	while (faces_boss(play))
		play_a_second(play);
	return (int)(play->ticks / TICKS_PER_SECOND);
}

static double mean_ms(const struct costs *costs)
{
	return (double)costs->total_ns / (double)(costs->frames * NS_PER_MS);
}

int main(void)
{
	const char *peer_name = "plain drawing, then pixman";
	struct play play = {0};

	bench_games_load();
	screens_init();
	play_through_a_boss(&play, "invaders-duo");

	int seconds = play_through_a_boss(&play, "invaders-arcade");

	bench_game_start(&play, "drift-arcade");
	for (; seconds > 0; seconds--)
		play_a_second(&play);

	bench_report("frame-arcade", mean_ms(&ours), mean_ms(&theirs), "ms", peer_name);
	/* On a real clock the worst frame is whichever was interrupted. */
	if (bench_is_counted())
		bench_report("frame-arcade-worst", (double)ours.worst_ns / NS_PER_MS,
		             (double)theirs.worst_ns / NS_PER_MS, "ms", peer_name);
	return 0;
}
