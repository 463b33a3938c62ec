/*
 * script-1000: a whole frame of a game in Lua, in which 1,000 bodies of 11x11 bounce about the
 * field and are tested against the ship: the tick, the sky, the drawing, the score and the scaling.
 * The peer is the same game with a table for each body and a loop in Lua. They must show the same.
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/time_units.h"
#include "cabinet/scene.h"
#include "gfx/fonts.h"
#include "gfx/kernels.h"
#include "harness.h"
#include "mask/kernels.h"
#include "os/cpu_clock.h"
#include "os/file.h"
#include "screens.h"
#include "script/script.h"
#include "theme/folder.h"

#define USUAL_FRAMES (5 * TICKS_PER_SECOND)

#define GAME(add, tick, draw)                                                                      \
	"local game, ship, mine = {title = 'T'}, coinop.sprite('ship', 2), coinop.sprite('mine', " \
	"4)\n"                                                                                     \
	"local group, list, random, x = coinop.group(mine, 'bounce'), {}, coinop.random, 0\n"      \
	"function game.start() for i = 1, 1000 do\n"                                               \
	"  local x, y, dx, dy = random(0, 309), random(0, 193), random(-8, 8) / 4, random(-8, 8) " \
	"/ 4\n"                                                                                    \
	"  " add " end end\n"                                                                      \
	"function game.tick() x = (x + 1) % 300\n" tick " end\n"                                   \
	"function game.draw() ship:draw(x, 96)\n" draw " end\n"                                    \
	"return game\n"

static const char with_group[] =
	GAME("group:add(x, y, dx, dy, i)",
             "group:move() coinop.add_score(#group:hits(ship, x, 96))", "group:draw()");

static const char with_loop[] =
	GAME("list[i] = {x = x, y = y, dx = dx, dy = dy}",
             "for i = 1, #list do local b = list[i]\n"
             "  b.x, b.y = b.x + b.dx, b.y + b.dy\n"
             "  if b.x < 0 and b.dx < 0 or b.x > 309 and b.dx > 0 then b.dx = -b.dx end\n"
             "  if b.y < 0 and b.dy < 0 or b.y > 193 and b.dy > 0 then b.dy = -b.dy end\n"
             "  if ship:hits(x, 96, mine, b.x, b.y, 1, i) then coinop.add_score(1) end end",
             "for i = 1, #list do mine:draw(list[i].x, list[i].y, i) end");

static struct fonts fonts;
static struct error error;
static int frame_count = USUAL_FRAMES;

/* A traced run is too slow for the sandbox's limit on time, and has only a few frames. */
int64_t cpu_clock_ns(void)
{
	return frame_count < USUAL_FRAMES ? 0 : bench_clock_ns();
}

static struct script *load(const char *text)
{
	static const char *const files[] = {"ship.png", "mine.png", SCRIPT_MAIN};
	char folder[] = "/tmp/benchXXXXXX";
	struct script_faults faults = {0};

	if (!file_make_parents(folder, &error) || !mkdtemp(folder))
		bench_fail("cannot make %s", folder);
	for (int i = 0; i < ARRAY_LEN(files); i++) {
		const struct embedded_file *art = embedded_find(TEXT_OF("new-game/%s", files[i]));
		bool is_text = strcmp(files[i], SCRIPT_MAIN) == 0;

		if (!file_write(TEXT_OF("%s/%s", folder, files[i]),
		                is_text ? (const void *)text : art->bytes,
		                is_text ? strlen(text) : art->size, &error))
			bench_fail("%s", error.text);
	}

	struct script *script = script_load(folder, false, &faults);

	for (int i = 0; i < ARRAY_LEN(files); i++)
		unlink(TEXT_OF("%s/%s", folder, files[i]));
	rmdir(folder);
	if (!script)
		bench_fail("%s", faults.all[0].text);
	return script;
}

/* The mean cost of a frame in ms. The last one is left on the screen. */
static double play_frames(const char *text)
{
	struct script *script = load(text);
	struct game_kit kit = *script_game(script)->kit;
	struct game_setup setup = game_default_setup(kit.game, 1);
	struct play play;

	kit.art.fonts = &fonts;
	if (!play_init(&play, &error))
		bench_fail("%s", error.text);
	play_start(&play, &kit, &setup);

	int64_t start_ns = bench_clock_ns();

	/* Each reading of the clock ends a pass for `make bench-cycles`. */
	for (int frame = 0; frame < frame_count; frame++) {
		play_tick(&play, CONTROLS(0), &(struct sound_list){0});
		bench_clock_ns();
		scene_draw_alone(&play, &our_screen.canvas);
		bench_clock_ns();
		our_screen.show();
		bench_clock_ns();
	}

	int64_t cost_ns = bench_clock_ns() - start_ns;

	if (!play_check(&play, &error) || play.status.score == 0)
		bench_fail("no hits were scored: %s", error.text);
	play_finish(&play);
	script_destroy(script);
	return (double)cost_ns / (double)(frame_count * NS_PER_MS);
}

int main(void)
{
	static struct canvas last;
	const char *frames = getenv("FRAMES");

	if (frames)
		frame_count = (int)strtol(frames, NULL, 10);
	mask_use_simd(bench_simd());
	canvas_use_simd(bench_simd());
	screens_init();
	if (!fonts_load(&fonts, theme_art(NULL), &error))
		bench_fail("%s", error.text);

	double ours = play_frames(with_group);

	last = our_screen.canvas;

	double peer = play_frames(with_loop);

	if (memcmp(last.flat, our_screen.canvas.flat, sizeof(last.flat)) != 0)
		bench_fail("the group and the loop end on different pictures");
	bench_report("script-1000", ours, peer, "ms", "a loop in Lua");
	return 0;
}
