#include "coinop/gfx/particles.h"
#include "gfx/starfield.h"
#include "ink.h"
#include "support/unit.h"

static struct canvas canvas;

static struct ink after(struct particles *particles, int ticks, uint32_t color)
{
	for (int i = 0; i < ticks; i++)
		particles_tick(particles);
	canvas_clear(&canvas, 0);
	particles_draw(particles, &canvas);
	return ink_measure(&canvas, color);
}

TEST(a_burst_spreads_at_its_speed_ages_and_ends)
{
	struct burst burst = {.count = 200, .speed = 120, .ticks = 90, .colors = {1, 2, 3}};
	struct particles particles = {0};

	assert_int_equal(after(&particles, 0, ANY_INK).count, 0);
	particles_burst(&particles, &burst, 160, 120);
	assert_int_equal(after(&particles, 0, 1).count, 1);

	struct ink half_second = after(&particles, 30, ANY_INK);
	assert_in_range(half_second.count, 190, 200);
	assert_in_range(half_second.bounds.width, 108, 121);
	assert_in_range(half_second.bounds.height, 108, 121);
	assert_int_equal(after(&particles, 0, 1).count, 0);
	assert_true(after(&particles, 30, 3).count > 50);
	assert_int_equal(after(&particles, 30, ANY_INK).count, 0);
}

TEST(drift_and_gravity_are_per_second)
{
	struct burst burst = {1, 0, {-30, 0}, 100, 200, {1, 1, 1}};
	struct particles particles = {0};

	particles_burst(&particles, &burst, 100, 100);
	struct rect at = after(&particles, 60, 1).bounds;
	assert_int_equal(at.x, 70);
	assert_in_range(at.y, 149, 151);
}

TEST(the_oldest_particle_gives_way)
{
	struct burst one = {.count = 1, .ticks = 60, .colors = {1}};
	struct burst rest = {.count = PARTICLES_MAX - 1, .ticks = 60, .colors = {2}};
	struct particles particles = {0};

	particles_burst(&particles, &one, 10, 10);
	particles_burst(&particles, &rest, 20, 20);
	assert_int_equal(after(&particles, 0, 1).bounds.x, 10);
	particles_burst(&particles, &one, 30, 30);
	assert_int_equal(after(&particles, 0, 1).bounds.x, 30);
}

TEST(the_sky_is_sparse_and_moves_a_little_at_a_time)
{
	static struct canvas before;
	const uint64_t start = UINT64_C(1) << 40;
	int all_changes = 0;

	canvas_clear(&before, 0);
	starfield_draw(&before, start);
	for (uint64_t tick = start + 1; tick <= start + 120; tick++) {
		int changes = 0;

		canvas_clear(&canvas, 0);
		starfield_draw(&canvas, tick);
		assert_in_range(ink_measure(&canvas, ANY_INK).count, 50, 76);
		for (int y = 0; y < CANVAS_HEIGHT; y++) {
			for (int x = 0; x < CANVAS_WIDTH; x++)
				changes += canvas.pixels[y][x] != before.pixels[y][x];
		}
		assert_in_range(changes, 0, 30);
		all_changes += changes;
		before = canvas;
	}
	assert_in_range(all_changes / 120, 2, 8);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_burst_spreads_at_its_speed_ages_and_ends),
		cmocka_unit_test(drift_and_gravity_are_per_second),
		cmocka_unit_test(the_oldest_particle_gives_way),
		cmocka_unit_test(the_sky_is_sparse_and_moves_a_little_at_a_time),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
