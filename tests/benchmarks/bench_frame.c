/*
 * frame-arcade: a tick, its drawing and its scaling. An expert plays both daily challenges to their
 * endings, on continues, beside a regular's ghost; Drift Duel and Invaders Duo come first. The peer
 * is the same tick, the tests' plain drawing and pixman. It is so slow that it does only the last
 * two frames of every few seconds, which are compared with ours.
 */
#include "games.h"
#include "gfx/plain/plain.h"
#include "harness.h"
#include "os/clock.h"
#include "replay/recorder.h"
#include "screens.h"

#define TURN_TICKS (4 * TICKS_PER_SECOND)
#define PAIR_TICKS (80 * TICKS_PER_SECOND) /* into the third round, and past Duo's first boss */

struct costs {
	int64_t total_ns, worst_ns, frames;
};

static struct costs ours, theirs;
static struct ghost ghost;

static void time_frame(struct costs *costs, struct screen *screen, const struct play *play,
                       int64_t tick_ns)
{
	struct scene scene = {.plays = {play}, .tick = (uint64_t)play->ticks, .ghost = &ghost};
	int64_t start_ns = bench_clock_ns();

	plain_drawing = screen == &peer_screen;
	canvas_set_layout(&screen->canvas, play->setup.layout);
	play_draw_sky(play, &screen->canvas);
	scene_draw(&scene, &screen->canvas);
	screen->show();

	int64_t cost_ns = tick_ns + bench_clock_ns() - start_ns;

	costs->total_ns += cost_ns;
	costs->worst_ns = max_i64(costs->worst_ns, cost_ns);
	costs->frames++;
}

static void play_until(struct play *play, int64_t last_tick)
{
	while (play->ticks < last_tick && !play->status.completed) {
		if (play_can_resume(play))
			play_resume(play);

		int64_t tick_ns = bench_game_tick(play) - bench_clock_ns();

		ghost_follow(&ghost, play);
		tick_ns += bench_clock_ns();
		time_frame(&ours, &our_screen, play, tick_ns);
		if ((ours.frames - 1) % TURN_TICKS >= TURN_TICKS - SCREEN_BUFFERS)
			time_frame(&theirs, &peer_screen, play, tick_ns);
		if (ours.frames % TURN_TICKS == 0)
			screens_check();
	}
}

static void raise_ghost(struct recorder *recorder, const struct play *play)
{
	recorder_start(recorder, play->kit, &play->setup);
	play_set_skill(&recorder->play, &skills[SKILL_REGULAR], 0);
	while (!recorder->play.status.over)
		recorder_tick(recorder, play_decide(&recorder->play), NULL);

	struct play_result best = recorder_result(recorder);
	struct score_table table = {.rows = {{.score = best.score}},
	                            .best_recording = best.recording,
	                            .best_recording_size = best.recording_size};

	ghost_start(&ghost, &table, play);
	if (!ghost.present)
		bench_fail("%s has no ghost", play->kit->game->name);
}

static double mean_ms(const struct costs *costs)
{
	return (double)costs->total_ns / (double)(costs->frames * NS_PER_MS);
}

int main(void)
{
	static const char *const pairs[] = {"drift-duel", "invaders-duo"};
	static const char *const challenges[] = {"invaders-daily", "drift-daily"};
	static struct recorder recorder;
	const char *peer_name = "plain drawing, then pixman";
	struct play play = {0};
	struct error error;

	bench_games_load();
	screens_init();
	if (!ghost_init(&ghost, &error) || !recorder_init(&recorder, &error))
		bench_fail("%s", error.text);
	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		bench_game_start(&play, pairs[i]);
		play_until(&play, PAIR_TICKS);
	}
	for (int i = 0; i < ARRAY_LEN(challenges); i++) {
		bench_game_start(&play, challenges[i]);
		raise_ghost(&recorder, &play);
		play_until(&play, INT64_MAX);
	}

	bench_report("frame-arcade", mean_ms(&ours), mean_ms(&theirs), "ms", peer_name);
	/* On a real clock the worst frame is whichever was interrupted. */
	if (bench_is_counted())
		bench_report("frame-arcade-worst", (double)ours.worst_ns / NS_PER_MS,
		             (double)theirs.worst_ns / NS_PER_MS, "ms", peer_name);
	return 0;
}
