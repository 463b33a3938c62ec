/* Coins drop from a keyboard encoder and from a pin while the machine is being made again. */
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/machine/machine.h"
#include "app/machine/signals.h"
#include "input/fake_gpio.h"
#include "input/fake_models.h"
#include "os/clock.h"
#include "rig.h"
#include "theme/theme.h"

enum {
	COIN = 5,
	FIRE = 24,
	SPARE = 20,
	METER = 26
};

static struct machine *machine;
static struct fake_device *encoder;
static int input_events, dropped;
static void (*during_theme_load)(void);
static bool display_fails;

bool real_theme_load(struct theme *theme, struct artwork *artwork, struct clips *clips,
                     struct error *error) __asm__("__real_theme_load");
bool slow_theme_load(struct theme *theme, struct artwork *artwork, struct clips *clips,
                     struct error *error) __asm__("__wrap_theme_load");
struct display *real_display_create(const struct display_options *options,
                                    struct error *error) __asm__("__real_display_create");
struct display *frail_display_create(const struct display_options *options,
                                     struct error *error) __asm__("__wrap_display_create");

bool slow_theme_load(struct theme *theme, struct artwork *artwork, struct clips *clips,
                     struct error *error)
{
	if (during_theme_load)
		during_theme_load();
	return real_theme_load(theme, artwork, clips, error);
}

struct display *frail_display_create(const struct display_options *options, struct error *error)
{
	return display_fails ? NULL : real_display_create(options, error);
}

static void outlast_bounce(void)
{
	poll(NULL, 0, 12);
}

static void tap_key(int key)
{
	outlast_bounce();
	fake_key(encoder, key, 1);
	fake_key(encoder, key, 0);
}

static void tap_line(int line)
{
	outlast_bounce();
	fake_gpio_pull(line, false);
	fake_gpio_pull(line, true);
}

/* The fakes' queues never overflow, so this insists that each pair is read before the next. */
static void drop_coins(void)
{
	for (int pair = 0; pair < 2; pair++, dropped += 2) {
		tap_key(KEY_5);
		tap_line(COIN);
		for (int ms = 0; poll(&(struct pollfd){input_events, POLLIN, 0}, 1, 0) > 0; ms++) {
			assert_true(ms < 20000);
			poll(NULL, 0, 1);
		}
	}
}

static int setup(void **fixture)
{
	int status = scratch_setup(fixture);

	fake_jobs_run_free = true;
	fake_gpio = (struct fake_gpio){.label = "pinctrl-bcm2711"};
	for (int line = 0; line < FAKE_GPIO_LINES; line++)
		fake_gpio.lines[line].high = true;
	encoder = fake_plug(&ipac, USB_PORT(2));
	during_theme_load = NULL;
	display_fails = false;
	dropped = 0;
	machine = rig_start((const char *[]){"coins.free_play=no", "coins.offers=500:7", NULL});
	input_events = input_fd(machine->devices.input);
	return status;
}

static int teardown(void **fixture)
{
	fake_reset();
	return scratch_teardown(fixture);
}

static void reopen_with(const char *const *settings)
{
	struct error error;

	for (; *settings; settings++)
		rig_set(*settings);
	for (int frames = 0; !machine->reopening; frames++) {
		assert_true(frames < 60 * TICKS_PER_SECOND);
		machine_frame(machine);
	}
	machine = reopen(machine, &error);
	assert_int_equal(machine == NULL, display_fails);
}

#define REOPEN_WITH(...) reopen_with((const char *[]){__VA_ARGS__, NULL})

static void wire_up(void)
{
	REOPEN_WITH("gpio.coin=5", "gpio.fire=24", "gpio.coin_meter=26");
	during_theme_load = drop_coins;
}

static void stop_and_count(void)
{
	rig_stop(machine);
	assert_true(dropped > 0);
	assert_int_equal(rig_query("SELECT count(*) FROM coins"), dropped);
	assert_int_equal(fake_gpio.lines[METER].rises + fake_gpio.lines[METER + 1].rises, dropped);
}

TEST(coins_are_counted_once_whatever_the_reopening_is_for)
{
	wire_up();
	REOPEN_WITH("cabinet.name=The Anchor");
	REOPEN_WITH("gpio.fire=20", "gpio.coin2=6");
	REOPEN_WITH("gpio.chip=pinctrl-bcm2711", "gpio.coin_meter=27");
	assert_true(fake_gpio_is_requested(SPARE));
	assert_false(fake_gpio_is_requested(FIRE) || fake_gpio_is_requested(METER));
	machine_frame(machine);
	stop_and_count();
}

TEST(a_coin_line_is_never_let_go)
{
	wire_up();
	during_theme_load = NULL;
	fake_gpio.lines[COIN].user = "whoever would take it if it were free";
	REOPEN_WITH("gpio.fire=20");
	tap_line(COIN);
	dropped++;
	stop_and_count();
}

static void press_service_and_stop(void)
{
	drop_coins();
	tap_key(KEY_F2);
	raise(SIGTERM);
	drop_coins();
}

TEST(a_stop_meanwhile_loses_no_coin)
{
	wire_up();
	signals_listen();
	during_theme_load = press_service_and_stop;
	REOPEN_WITH("cabinet.name=The Anchor");
	machine_frame(machine);
	assert_true(machine->stopping && rig_is_on(machine, "attract"));
	stop_and_count();
}

TEST(a_machine_that_cannot_be_made_again_still_stores_them)
{
	wire_up();
	display_fails = true;
	REOPEN_WITH("cabinet.name=The Anchor");
	stop_and_count();
}

TEST(they_earn_their_bonus_with_what_was_paid_before)
{
	wire_up();
	tap_key(KEY_5);
	REOPEN_WITH("cabinet.name=The Anchor");
	machine_frame(machine);
	for (int frames = 0; cabinet_credits(machine->cabinet) != 7; frames++) {
		assert_true(frames < 20 * TICKS_PER_SECOND);
		machine_frame(machine);
	}
	rig_stop(machine);
}

/* It replaces the mappings: key 5 is a coin no longer, and key 7 is. */
static void *play_the_helper(void *connection)
{
	struct helper_reply reply = {.task = HELPER_RESTORE, .state = HELPER_DONE};
	int fd = *(int *)connection;

	recv(fd, &(char){0}, 1, 0);
	drop_coins();
	scratch_write(CONTROLS_FILE, "[encoder]\nid = d209:*\ncoin = KEY_7\n");
	send(fd, &reply, sizeof(reply), 0);
	return NULL;
}

TEST(a_restore_counts_them_by_the_old_mappings_until_it_ends)
{
	pthread_t helper;
	int ends[2];

	wire_up();
	assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), 0);
	assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
	machine->helper.work.fd = ends[0];
	machine->helper.work.connected = true;
	machine->helper.reply = (struct helper_reply){HELPER_RESTORE, .state = HELPER_READY};
	assert_int_equal(pthread_create(&helper, NULL, play_the_helper, &ends[1]), 0);
	reopen_with((const char *[]){NULL});
	pthread_join(helper, NULL);
	close(ends[1]);

	tap_key(KEY_5);
	tap_key(KEY_7);
	tap_key(KEY_7);
	dropped += 2;
	machine_frame(machine);
	assert_true(rig_is_on(machine, "service"));
	stop_and_count();
}

#define machine_test(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		machine_test(coins_are_counted_once_whatever_the_reopening_is_for),
		machine_test(a_coin_line_is_never_let_go),
		machine_test(a_stop_meanwhile_loses_no_coin),
		machine_test(a_machine_that_cannot_be_made_again_still_stores_them),
		machine_test(they_earn_their_bonus_with_what_was_paid_before),
		machine_test(a_restore_counts_them_by_the_old_mappings_until_it_ends),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
