/* Days of a cabinet's life on a fast clock: visitors, games, and sticks that come and go. */
#include <dirent.h>
#include <malloc.h>
#include <stdatomic.h>
#include <unistd.h>

#include "coinop/base/rng.h"
#include "coinop/base/text.h"
#include "game/registry.h"
#include "input/fake_models.h"
#include "os/clock.h"
#include "os/file.h"
#include "rig.h"

#define MINUTE (60 * TICKS_PER_SECOND)
#define PERIODS 7
#define DRAW_EVERY_TICKS 61
/* SQLite's page caches fill, up to their limit, as the database grows. */
#define SLACK_BYTES (512 << 10)
/* SQLite keeps the descriptor of a second connection for the next, once there has been one. */
#define SLACK_DESCRIPTORS 1

static struct machine *machine;
static struct fake_device *keyboard, *visitor_stick;
static struct rng rng;
static int coins;

static atomic_uint ticks_run;
static _Thread_local int allocations;

/* The uptime passes 2^32 milliseconds within the first minute. */
int64_t clock_now_ns(void)
{
	return ((int64_t)UINT32_MAX - 30000) * NS_PER_MS +
	       ticks_run * NS_PER_SECOND / TICKS_PER_SECOND;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
	allocations++;
	return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
	allocations++;
	return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
	allocations++;
	return __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void run(int ticks)
{
	while (ticks-- > 0) {
		input_dispatch(machine->devices.input);
		machine_tick(machine);
		if (++ticks_run % DRAW_EVERY_TICKS == 0)
			machine_present(machine);
	}
}

static void hold(int key, int ticks)
{
	fake_key(keyboard, key, 1);
	run(ticks);
	fake_key(keyboard, key, 0);
	run(3);
}

static void mash(void)
{
	static const int keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SPACE, KEY_SPACE};

	hold(keys[rng_range(&rng, 0, ARRAY_LEN(keys) - 1)], rng_range(&rng, 1, 40));
}

static void swap_stick(void)
{
	static const struct fake_model *const models[] = {&zero_delay, &xin_mo_clone, &xbox_pad,
	                                                  &dualshock, &unknown_stick};
	const struct fake_model *model = models[rng_range(&rng, 0, ARRAY_LEN(models) - 1)];

	if (visitor_stick)
		fake_unplug(visitor_stick);
	run(10);
	visitor_stick = fake_plug(model, rng_chance(&rng, 50) ? USB_PORT(2) : USB_PORT(3));
}

static void start_game(int players)
{
	for (int i = 0; i < players; i++, coins++)
		hold(KEY_5, 4);
	run(20);
	hold(players == 1 ? KEY_1 : KEY_2, 4);
}

static void visit(void)
{
	run(rng_range(&rng, 1, 2 * MINUTE));
	swap_stick();
	start_game(rng_range(&rng, 1, 2));
	for (int i = 0; !rig_is_on(machine, "attract"); i++) {
		assert_true(i < 20000);
		if (i == 30)
			swap_stick();
		mash();
	}
}

struct usage {
	long heap_bytes, resident_bytes;
	int descriptors;
};

static struct usage sample_usage(void)
{
	struct mallinfo2 heap = mallinfo2();
	struct usage usage = {.heap_bytes = (long)(heap.uordblks + heap.hblkhd)};
	DIR *folder = opendir("/proc/self/fd");
	struct error error;
	size_t size;
	char *pages = file_read("/proc/self/statm", 256, &size, &error);

	assert_true(folder && pages);
	usage.resident_bytes = strtol(strchr(pages, ' '), NULL, 10) * sysconf(_SC_PAGESIZE);
	while (readdir(folder))
		usage.descriptors++;
	closedir(folder);
	free(pages);
	return usage;
}

/* The store's threads keep real time, and take files and memory for a moment: this waits for a
 * lull. */
static struct usage usage_at_rest(struct usage limit)
{
	struct usage usage;

	fake_unplug(visitor_stick);
	visitor_stick = NULL;
	for (int i = 0; i < 3000; i++) {
		run(1);
		usleep(10000);
		usage = sample_usage();
		if (store_view(machine->store)->durable_serial > 0 &&
		    usage.descriptors <= limit.descriptors && usage.heap_bytes <= limit.heap_bytes)
			break;
	}
	return usage;
}

static int setup(void **fixture)
{
	fake_reset();
	rng = rng_seeded(7, 0);
	keyboard = fake_plug(&plain_keyboard, USB_PORT(4));
	visitor_stick = NULL;
	coins = 0;
	if (scratch_setup(fixture) != 0)
		return -1;
	machine = rig_start((const char *[]){"coins.free_play=no", "game.lives=1", NULL});
	run(MINUTE / 2);
	return 0;
}

TEST(nothing_grows_and_nothing_is_lost)
{
	unsigned period_ticks = (unsigned)environment_number("SOAK_MINUTES", 14) * MINUTE / PERIODS;
	struct usage limit = {.heap_bytes = INT32_MAX, .descriptors = INT32_MAX};

	for (int period = 1; period <= PERIODS; period++) {
		for (unsigned end = ticks_run + period_ticks; ticks_run < end;)
			visit();

		struct usage now = usage_at_rest(limit);
		if (period == 1)
			limit = (struct usage){now.heap_bytes + SLACK_BYTES, 0,
			                       now.descriptors + SLACK_DESCRIPTORS};
		print_message("after %6u minutes: %5d coins, heap %ld KB, resident %ld KB, %d "
		              "descriptors\n",
		              ticks_run / MINUTE, coins, now.heap_bytes >> 10,
		              now.resident_bytes >> 10, now.descriptors);
		assert_in_range(now.descriptors, 1, limit.descriptors);
		assert_in_range(now.heap_bytes, 0, limit.heap_bytes);
	}
	rig_stop(machine);
	assert_int_equal(rig_query("SELECT total(coins) FROM daily_audit"), coins);
	/* A game of Duo or Duel is one play for two coins. */
	assert_int_equal(rig_query("SELECT total(1 + (game LIKE '%-du%')) FROM play_history"),
	                 coins);
}

/* Only a ledger entry or a new device allocates, and neither comes with every frame. */
TEST(frames_allocate_nothing)
{
	allocations = 0;
	run(2 * MINUTE);
	assert_int_equal(allocations, 0);

	start_game(2);
	hold(KEY_LEFT, 4);
	hold(KEY_SPACE, 30);
	assert_true(allocations > 0 && rig_is_on(machine, "playing"));
	allocations = 0;
	hold(KEY_SPACE, 90);              /* The rest of GET READY, and the first tick. */
	assert_int_equal(allocations, 2); /* The ledger entries of the two charges for Duo. */
	allocations = 0;
	hold(KEY_RIGHT, 60);
	hold(KEY_SPACE, 200);
	hold(KEY_F2, 200);
	assert_int_equal(allocations, 0);
	rig_stop(machine);
}

/* Draws every tick, and returns the allocations of those that made no ledger entry. */
static int run_drawing(int ticks)
{
	int stray = 0;

	while (ticks-- > 0) {
		uint64_t serial = machine->last_serial;

		allocations = 0;
		run(1);
		machine_present(machine);
		stray += machine->last_serial == serial ? allocations : 0;
	}
	return stray;
}

TEST(no_mode_allocates_in_a_frame)
{
	static const int keys[] = {KEY_LEFT, KEY_SPACE, KEY_RIGHT, KEY_UP, KEY_SPACE, KEY_DOWN};

	for (int i = 0; i < 2 * games_all()->count; i++) {
		const char *name = games_names()[i / 2];
		const char *family = games_all()->all[i / 2]->family;
		bool for_two = game_seats(games_all()->all[i / 2]) == 2;
		char games[64], playing[64], screen[64];

		/* A bare name would offer all its modes, and a mode for two cannot stand alone. */
		text_format(games, sizeof(games), "cabinet.games=%s%s", name,
		            family ? "" : "-classic");
		if (for_two)
			text_append(games, sizeof(games), ", %s-classic", family);
		text_format(playing, sizeof(playing), "playing %s", name);
		rig_stop(machine);
		machine = rig_start((const char *[]){
			games, i % 2 ? "display.layout=portrait" : "display.layout=landscape",
			NULL});
		run(MINUTE / 2);
		hold(for_two ? KEY_2 : KEY_1, 4);
		run(TICKS_PER_SECOND / 2);
		hold(KEY_SPACE, 4);
		run(3 * TICKS_PER_SECOND);
		cabinet_describe(machine->cabinet, screen, sizeof(screen));
		assert_string_equal(screen, playing);

		for (int press = 0; press < 30; press++) {
			fake_key(keyboard, keys[press % ARRAY_LEN(keys)], 1);
			assert_int_equal(run_drawing(20), 0);
			fake_key(keyboard, keys[press % ARRAY_LEN(keys)], 0);
		}
	}
	rig_stop(machine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(nothing_grows_and_nothing_is_lost, setup,
	                                        scratch_teardown),
		cmocka_unit_test_setup_teardown(frames_allocate_nothing, setup, scratch_teardown),
		cmocka_unit_test_setup_teardown(no_mode_allocates_in_a_frame, setup,
	                                        scratch_teardown),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
