/* With the real games: nothing flashes fast enough to harm a viewer, or burns into a screen. */
#include "coinop/gfx/palette.h"
#include "rig.h"

#define PIXELS (CANVAS_WIDTH * CANVAS_HEIGHT)
#define LOOP_SECONDS 80
/* A flash is a rise and a fall of a tenth of full brightness, over the whole picture. */
#define FLASH_LEVELS 25
#define MOST_FLASHES_A_SECOND 3

struct flashes {
	int extreme, direction;
	int count;
	int swing_ticks[2 * MOST_FLASHES_A_SECOND + 1];
};

static int brightness(const struct canvas *canvas)
{
	const int step = 7;
	int sum = 0;

	for (int i = 0; i < PIXELS; i += step) {
		uint32_t pixel = canvas->flat[i];

		sum += (int)(2 * (pixel >> 16) + 7 * (pixel >> 8 & 255) + (pixel & 255)) / 10;
	}
	return sum * step / PIXELS;
}

/* False if this frame makes one swing too many for a second. */
static bool is_calm(struct flashes *flashes, int tick, int level)
{
	const int kept = ARRAY_LEN(flashes->swing_ticks);
	int change = level - flashes->extreme;

	if (change * flashes->direction > 0)
		flashes->extreme = level;
	if (change * flashes->direction > 0 || max_int(change, -change) < FLASH_LEVELS)
		return true;
	flashes->extreme = level;
	flashes->direction = change > 0 ? 1 : -1;
	flashes->swing_ticks[flashes->count++ % kept] = tick;
	return flashes->count < kept ||
	       tick - flashes->swing_ticks[flashes->count % kept] >= SECONDS(1);
}

static bool square_wave_is_calm(int hz)
{
	struct flashes flashes = {0};
	bool calm = true;

	for (int tick = 0; tick < SECONDS(3); tick++)
		calm &= is_calm(&flashes, tick, tick * 2 * hz / SECONDS(1) % 2 * 100);
	return calm;
}

TEST(the_measure_passes_three_flashes_a_second_and_not_four)
{
	assert_true(square_wave_is_calm(3));
	assert_false(square_wave_is_calm(4));
}

TEST(nothing_flashes_in_the_attract_loop_or_a_match)
{
	struct flashes flashes = {0};

	rig_set("game.lives=1");
	for (int tick = 0; tick < SECONDS(LOOP_SECONDS) || !cabinet_is_idle(rig.cabinet); tick++) {
		rig.panel.start[0] = tick == SECONDS(LOOP_SECONDS) - 1;
		rig_tick(1);
		cabinet_draw(rig.cabinet, &rig.canvas);
		if (!is_calm(&flashes, tick, brightness(&rig.canvas)))
			fail_msg("\"%s\" flashes at tick %d", rig_screen(), tick);
	}
	assert_int_equal(rig.counts[LEDGER_PLAY], 1);
}

/* No pixel stays lit through a whole loop, which is what burns in. */
static void assert_nothing_stands_still(void)
{
	static bool changed[PIXELS];
	static struct canvas first;

	memset(changed, 0, sizeof(changed));
	text_copy(rig.ledger.trouble, sizeof(rig.ledger.trouble), "DISK FULL");
	rig_tick(SECONDS(3));
	cabinet_draw(rig.cabinet, &first);
	for (int second = 0; second < LOOP_SECONDS; second += 2) {
		rig_tick(SECONDS(2));
		cabinet_draw(rig.cabinet, &rig.canvas);
		for (int i = 0; rig.canvas.layout == first.layout && i < PIXELS; i++)
			changed[i] |= rig.canvas.flat[i] != first.flat[i];
	}
	for (int i = 0; i < PIXELS; i++) {
		if (!changed[i] && first.flat[i] != COLOR_NIGHT_0)
			fail_msg("the pixel at %d, %d never changes", i % canvas_width(&first),
			         i / canvas_width(&first));
	}
}

TEST(nothing_in_attract_mode_stands_still)
{
	assert_nothing_stands_still();
}

TEST(nor_on_an_upright_screen)
{
	rig.layout = LAYOUT_PORTRAIT;
	assert_nothing_stands_still();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_measure_passes_three_flashes_a_second_and_not_four),
		rig_test(nothing_flashes_in_the_attract_loop_or_a_match),
		rig_test(nothing_in_attract_mode_stands_still),
		rig_test(nor_on_an_upright_screen),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
