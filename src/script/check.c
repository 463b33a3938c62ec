/* Plays a script as a cabinet would, in several ways, and three times over in step. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/time_units.h"
#include "game/play.h"
#include "game/random_player.h"
#include "instance.h"

#define LONGEST_MINUTES 10
#define LONGEST_TICKS (LONGEST_MINUTES * 60 * TICKS_PER_SECOND)
#define ALL_DRAWN_TICKS (60 * TICKS_PER_SECOND)
#define COMPARE_TICKS 30
#define SMOOTH_STEPS 100000 /* in a tick and its draw; an estimate of what a Pi 3 keeps up with */

enum player {
	PLAYER_NONE,
	PLAYER_RANDOM,
	PLAYER_AUTOPILOT,
};

static const char *const player_names[] = {"No controls", "Random controls", "The autopilot"};

static const struct trial {
	enum player player;
	enum difficulty difficulty;
	enum layout layout;
} trials[] = {
	{PLAYER_NONE, DIFFICULTY_NORMAL, LAYOUT_LANDSCAPE},
	{PLAYER_RANDOM, DIFFICULTY_NORMAL, LAYOUT_LANDSCAPE},
	{PLAYER_RANDOM, DIFFICULTY_EASY, LAYOUT_PORTRAIT},
	{PLAYER_RANDOM, DIFFICULTY_HARD, LAYOUT_LANDSCAPE},
	{PLAYER_AUTOPILOT, DIFFICULTY_NORMAL, LAYOUT_LANDSCAPE},
	{PLAYER_AUTOPILOT, DIFFICULTY_HARD, LAYOUT_PORTRAIT},
};

enum {
	RUN_FIRST,
	RUN_SECOND,
	RUN_KEEPING, /* what its game.draw changes */
	RUN_COUNT,
};

struct checker {
	const struct script *script;
	struct game_kit kit;
	struct script_faults *faults;
	struct play runs[RUN_COUNT];
	struct canvas canvases[RUN_COUNT];
	bool differs[RUN_COUNT]; /* from the first, in some trial */

	bool has_ended;
	char outcomes[ARRAY_LEN(trials) * 100];
	int most_tick_steps, most_draw_steps, slow_frames;
	size_t most_memory;
};

static void add_fault(struct checker *checker, const char *text)
{
	struct error fault;

	error_format(&fault, "%s/" SCRIPT_MAIN ": %s", checker->script->folder, text);
	script_faults_add(checker->faults, &fault);
}

static void draw(struct checker *checker, int run, bool on_clean_canvas)
{
	const struct play *play = &checker->runs[run];
	struct canvas *canvas = &checker->canvases[run];

	canvas_set_layout(canvas, play->setup.layout);
	if (on_clean_canvas)
		canvas_clear(canvas, 0);
	canvas_clip(canvas, game_area(play->setup.layout));
	play->kit->game->draw(canvas, &play->kit->art, play->state, play->view);
}

static bool is_same(struct checker *checker, int run)
{
	const struct play *first = &checker->runs[RUN_FIRST], *other = &checker->runs[run];

	draw(checker, run, true);
	return play_check(other, ERROR_IGNORED) && play_hash(other) == play_hash(first) &&
	       memcmp(checker->canvases[run].flat, checker->canvases[RUN_FIRST].flat,
	              sizeof(checker->canvases->flat)) == 0;
}

static void compare(struct checker *checker)
{
	int64_t tick = checker->runs[RUN_FIRST].ticks;

	if (!checker->differs[RUN_SECOND] && !is_same(checker, RUN_SECOND)) {
		checker->differs[RUN_SECOND] = checker->differs[RUN_KEEPING] = true;
		add_fault(checker,
		          TEXT_OF("two runs with the same controls differ by tick %" PRId64
		                  ", so no score could be proved; is # used on a list with gaps?",
		                  tick));
	}
	if (!checker->differs[RUN_KEEPING] && !is_same(checker, RUN_KEEPING)) {
		checker->differs[RUN_KEEPING] = true;
		add_fault(checker,
		          TEXT_OF("game.draw changes something by tick %" PRId64 ", which the "
		                  "cabinet undoes after each frame; change it in game.tick",
		                  tick));
	}
}

static void play_frame(struct checker *checker, struct tick_controls controls)
{
	const struct play *first = &checker->runs[RUN_FIRST];
	const struct sandbox *sandbox = &instance_in(first->state)->sandbox;

	for (int run = 0; run < RUN_COUNT; run++) {
		if (!checker->differs[run])
			play_tick(&checker->runs[run], controls, &(struct sound_list){0});
	}

	int tick_steps = sandbox->steps;
	bool compares = first->ticks % COMPARE_TICKS == 0 || first->status.over;

	checker->most_tick_steps = max_int(checker->most_tick_steps, tick_steps);
	if (first->failure || (!compares && first->ticks > ALL_DRAWN_TICKS))
		return;
	draw(checker, RUN_FIRST, compares);
	checker->most_draw_steps = max_int(checker->most_draw_steps, sandbox->steps);
	checker->most_memory = MAX(checker->most_memory, sandbox_memory(sandbox));
	checker->slow_frames += tick_steps + sandbox->steps > SMOOTH_STEPS;
	if (compares && !sandbox->failed)
		compare(checker);
}

static void play_on(struct checker *checker, enum player player)
{
	struct play *first = &checker->runs[RUN_FIRST];
	struct random_player seats[SEAT_COUNT] = {0};
	int64_t last = first->ticks + LONGEST_TICKS;

	while (!first->status.over && first->ticks < last) {
		struct tick_controls controls =
			player == PLAYER_AUTOPILOT ? play_decide(first) : CONTROLS(0);

		for (int seat = 0; player == PLAYER_RANDOM && seat < SEAT_COUNT; seat++)
			controls.seats[seat] = random_player_decide(
				&seats[seat], first->setup.seed * SEAT_COUNT + seat);
		play_frame(checker, controls);
	}
}

static void run_trial(struct checker *checker, int index)
{
	struct game_setup setup = game_default_setup(checker->kit.game, (uint64_t)index + 1);
	const struct play *first = &checker->runs[RUN_FIRST];

	setup.difficulty = trials[index].difficulty;
	setup.layout = trials[index].layout;
	for (int run = 0; run < RUN_COUNT; run++)
		play_start(&checker->runs[run], &checker->kit, &setup);
	instance_in(checker->runs[RUN_KEEPING].state)->keeps_drawing = true;
	play_on(checker, trials[index].player);
	checker->has_ended |= first->status.over;
	text_append(
		checker->outcomes, sizeof(checker->outcomes),
		"%-15s  %-6s  %-9s  %s %3d s, with %" PRId64 " points on level %d\n",
		player_names[trials[index].player], difficulty_names[setup.difficulty],
		layout_names[first->setup.layout], first->status.over ? "ends after" : "goes on at",
		(int)(first->ticks / TICKS_PER_SECOND), first->status.score, first->status.level);
	if (play_can_resume(first)) {
		for (int run = 0; run < RUN_COUNT; run++)
			play_resume(&checker->runs[run]);
		play_on(checker, trials[index].player);
	}
	if (instance_in(first->state)->sandbox.failed)
		script_faults_add(checker->faults, &instance_in(first->state)->sandbox.failure);
}

static void report(const struct checker *checker, FILE *out)
{
	fputs(checker->outcomes, out);
	fprintf(out,
	        "The busiest tick took about %d steps and the busiest draw %d, of %d each.\n"
	        "It took %zu KiB of memory, of 8192.\n",
	        checker->most_tick_steps, checker->most_draw_steps, SCRIPT_FRAME_STEPS,
	        checker->most_memory >> 10);
	if (checker->slow_frames > TICKS_PER_SECOND)
		fprintf(out, "%d frames took over %d steps, which may be slow on a Raspberry Pi.\n",
		        checker->slow_frames, SMOOTH_STEPS);
}

void script_check(const struct script *script, const struct fonts *fonts,
                  struct script_faults *faults, FILE *out)
{
	struct error error;
	struct checker *checker = error_calloc(sizeof(*checker), &error);
	bool is_ready = checker;

	for (int run = 0; is_ready && run < RUN_COUNT; run++)
		is_ready = play_init(&checker->runs[run], &error);
	if (is_ready) {
		checker->script = script;
		checker->faults = faults;
		checker->kit = script->kit;
		checker->kit.art.fonts = fonts;
		for (int i = 0; i < ARRAY_LEN(trials); i++) {
			if (trials[i].player != PLAYER_AUTOPILOT || script->has_autopilot)
				run_trial(checker, i);
		}
		if (!checker->has_ended)
			add_fault(
				checker,
				TEXT_OF("the game never ends: %d minutes with no controls, and "
			                "with random ones, did not end it; call coinop.lose_life()",
			                LONGEST_MINUTES));
		if (faults->count == 0)
			report(checker, out);
	} else {
		script_faults_add(faults, &error);
	}
	for (int run = 0; checker && run < RUN_COUNT; run++)
		play_finish(&checker->runs[run]);
	free(checker);
}
