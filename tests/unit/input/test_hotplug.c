/* Devices that come and go, and the seats that they take. */
#include <dirent.h>
#include <poll.h>
#include <sched.h>
#include <semaphore.h>

#include "coinop/base/rng.h"
#include "coinop/base/text.h"
#include "rig.h"

static void assert_seated(struct fake_device *first, struct fake_device *second)
{
	assert_works(first, "288", "fire");
	assert_works(second, "288", "p2_fire");
}

static int device_count(void)
{
	return input_status(rig.input)->device_count;
}

static bool has_work(void)
{
	return poll(&(struct pollfd){.fd = input_fd(rig.input), .events = POLLIN}, 1, 0) == 1;
}

TEST(the_descriptor_is_readable_only_while_there_is_work)
{
	assert_false(has_work());

	struct fake_device *stick = fake_plug(&zero_delay, USB_PORT(2));
	input_dispatch(rig.input);
	assert_false(has_work());
	fake_key(stick, BTN_TRIGGER, 1);
	assert_true(has_work());
	fake_unplug(stick);
	input_dispatch(rig.input);
	assert_false(has_work());
}

TEST(an_unplugged_stick_leaves_nothing_held)
{
	struct fake_device *stick = rig_plug(&zero_delay, USB_PORT(2));

	rig.playing = true;
	fake_axis(stick, ABS_X, 0);
	fake_key(stick, BTN_TRIGGER, 1);
	assert_int_equal(rig_tick().panel.seats[0].held, CONTROL_LEFT | CONTROL_FIRE);
	fake_unplug(stick);
	assert_int_equal(rig_tick().panel.seats[0].held, 0);
	assert_int_equal(device_count(), 0);
}

TEST(a_node_is_taken_as_soon_as_udev_grants_access)
{
	struct fake_device *stick = fake_create(&zero_delay, USB_PORT(2));

	rig_wait_ms(7500);
	assert_int_equal(device_count(), 0);
	fake_grant(stick);
	input_dispatch(rig.input);
	assert_int_equal(device_count(), 1);
}

TEST(hotplug_needs_no_udev)
{
	fake_udev.no_daemon = true;
	assert_works(rig_plug(&zero_delay, USB_PORT(2)), "288", "fire");

	struct fake_device *late = fake_create(&zero_delay, USB_PORT(3));
	rig_tick();
	fake_grant(late);
	rig_wait_ms(1100);
	assert_int_equal(device_count(), 2);

	fake_udev.no_netlink = true;
	rig_restart(INPUT_ALL);
	fake_unplug(late);
	late = fake_plug(&xbox_pad, USB_PORT(4));
	rig_wait_ms(3000);
	assert_works(late, "BTN_A", "p2_fire");
	assert_int_equal(late->open_count, 1);
}

TEST(lost_uevents_lead_to_a_scan)
{
	fake_udev.overflowing = true;
	assert_works(rig_plug(&zero_delay, USB_PORT(2)), "288", "fire");
}

static void swap_for_an_encoder(void)
{
	fake_unplug(&fake_devices[0]);
	fake_plug(&ipac, USB_PORT(2));
}

TEST(a_path_that_is_reused_during_a_scan_does_not_count_coins_twice)
{
	fake_udev.on_lookup = swap_for_an_encoder;

	struct fake_device *encoder = rig_plug(&zero_delay, USB_PORT(2));
	rig_tick();
	assert_int_equal(encoder->open_count, 2);
	assert_works(encoder, "KEY_5", "coin");
}

static sem_t scan_is_stuck, scan_may_go_on;

static void block_the_scan(void)
{
	sem_post(&scan_is_stuck);
	sem_wait(&scan_may_go_on);
}

TEST(a_device_that_is_slow_to_open_does_not_hold_up_the_others)
{
	struct fake_device *first = rig_plug(&zero_delay, USB_PORT(2));

	sem_init(&scan_is_stuck, 0, 0);
	sem_init(&scan_may_go_on, 0, 0);
	fake_udev.on_lookup = block_the_scan;
	fake_jobs_run_free = true;

	struct fake_device *second = fake_plug(&zero_delay, USB_PORT(3));
	input_dispatch(rig.input);
	sem_wait(&scan_is_stuck);
	assert_works(first, "288", "fire");
	assert_int_equal(device_count(), 1);

	sem_post(&scan_may_go_on);
	for (; device_count() < 2; sched_yield())
		input_dispatch(rig.input);
	fake_jobs_run_free = false;
	assert_works(second, "288", "p2_fire");
}

TEST(seats_follow_the_ports_in_any_order_of_arrival)
{
	for (int order = 0; order < 2; order++) {
		static const char *const ports[] = {USB_PORT(9), USB_PORT(10)};
		struct fake_device *sticks[2];

		fake_reset();
		rig_restart(INPUT_ALL);
		sticks[order] = rig_plug(&zero_delay, ports[order]);
		rig_wait_ms(1500);
		sticks[!order] = rig_plug(&zero_delay, ports[!order]);
		assert_seated(sticks[0], sticks[1]);
		assert_works(sticks[1], "296", "coin2");
		assert_works(sticks[1], "297", "start2");
		rig_restart(INPUT_ALL);
		assert_seated(sticks[0], sticks[1]);
	}
}

TEST(a_seat_is_kept_across_a_replug_but_not_for_ever)
{
	struct fake_device *first = rig_plug(&zero_delay, USB_PORT(2));
	struct fake_device *second = rig_plug(&zero_delay, USB_PORT(3));

	fake_unplug(first);
	fake_unplug(second);
	rig_tick();
	second = rig_plug(&zero_delay, USB_PORT(3));
	rig_wait_ms(20000);
	assert_works(second, "288", "p2_fire");
	first = rig_plug(&zero_delay, USB_PORT(2));
	assert_seated(first, second);

	fake_unplug(first);
	rig.playing = true;
	rig_wait_ms(40000);
	assert_works(second, "288", "p2_fire");
	rig.playing = false;
	rig_tick();
	assert_works(second, "288", "fire");
}

TEST(nobody_is_moved_during_a_game)
{
	struct fake_device *player = rig_plug(&zero_delay, USB_PORT(4));

	rig.playing = true;
	rig_tick();

	struct fake_device *newcomer = rig_plug(&zero_delay, USB_PORT(2));
	assert_seated(player, newcomer);
	fake_unplug(player);
	player = rig_plug(&zero_delay, USB_PORT(5));
	assert_seated(player, newcomer);
	rig.playing = false;
	rig_tick();
	assert_seated(newcomer, player);
}

TEST(two_sticks_are_reported_while_each_seat_has_one)
{
	const struct fake_model *const for_two[] = {&xin_mo_clone, &ipac, &plain_keyboard};
	struct fake_device *first = rig_plug(&zero_delay, USB_PORT(2));

	rig_plug(&mouse, USB_PORT(4));
	assert_false(rig_tick().two_sticks);
	rig_plug(&xbox_pad, USB_PORT(3));
	assert_true(rig_tick().two_sticks);
	fake_unplug(first);
	assert_false(rig_tick().two_sticks);

	for (int i = 0; i < ARRAY_LEN(for_two); i++) {
		fake_reset();
		assert_false(rig_tick().two_sticks);
		rig_plug(for_two[i], USB_PORT(2));
		assert_true(rig_tick().two_sticks);
	}
	fake_reset();
	rig_restart(INPUT_JOYSTICKS);
	assert_true(rig_tick().two_sticks);
}

TEST(twin_nodes_sit_in_the_kernels_order)
{
	struct fake_device *first = fake_create(&xin_mo, USB_PORT(2));
	struct fake_device *second = rig_plug(&xin_mo, USB_PORT(2));

	fake_grant(first);
	rig_tick();
	assert_seated(first, second);
	rig_restart(INPUT_ALL);
	assert_seated(first, second);
	fake_unplug(first);
	assert_works(second, "288", "p2_fire");
}

TEST(a_keyboards_phantom_joystick_takes_no_real_ones_seat)
{
	struct fake_model phantom = unknown_stick;

	phantom.id = plain_keyboard.id;
	rig_plug(&phantom, "usb-3f980000.usb-1.1/input1");
	assert_works(rig_plug(&plain_keyboard, USB_PORT(1)), "KEY_Z", "fire");
	assert_works(rig_plug(&zero_delay, USB_PORT(2)), "288", "fire");
}

static int open_descriptors(void)
{
	DIR *folder = opendir("/proc/self/fd");
	int count = 0;

	assert_non_null(folder);
	while (folder && readdir(folder))
		count++;
	if (folder)
		closedir(folder);
	return count;
}

TEST(random_comings_and_goings_leave_nothing_behind)
{
	const struct fake_model *const models[] = {&zero_delay, &xin_mo, &ipac, &xbox_pad, &mouse};
	struct rng rng = rng_seeded(1, 0);
	int before = open_descriptors();

	for (int step = 0; step < 1500; step++) {
		struct fake_device *device =
			&fake_devices[rng_range(&rng, 0, FAKE_DEVICE_COUNT - 1)];
		char port[16];

		text_format(port, sizeof(port), "usb-1.%d", rng_range(&rng, 1, 20));
		if (!device->model)
			fake_plug(models[rng_range(&rng, 0, ARRAY_LEN(models) - 1)], port);
		else if (rng_chance(&rng, 10))
			fake_unplug(device);
		else
			fake_key(device, device->model->keys[0][0], rng_chance(&rng, 50));
		rig.playing ^= rng_chance(&rng, 2);
		if (rng_chance(&rng, 1))
			input_start_wizard(rig.input);
		if (rng_chance(&rng, 70))
			rig_wait_ms(rng_range(&rng, 1, 900));
	}
	fake_reset();
	rig_wait_ms(16000);
	assert_int_equal(device_count(), 0);
	assert_int_equal(rig_wizard()->phase, WIZARD_IDLE);
	assert_int_equal(open_descriptors(), before);
	assert_works(rig_plug(&gpio_controller_1, ""), "BTN_A", "fire");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_descriptor_is_readable_only_while_there_is_work),
		rig_test(an_unplugged_stick_leaves_nothing_held),
		rig_test(a_node_is_taken_as_soon_as_udev_grants_access),
		rig_test(hotplug_needs_no_udev),
		rig_test(lost_uevents_lead_to_a_scan),
		rig_test(a_path_that_is_reused_during_a_scan_does_not_count_coins_twice),
		rig_test(a_device_that_is_slow_to_open_does_not_hold_up_the_others),
		rig_test(seats_follow_the_ports_in_any_order_of_arrival),
		rig_test(a_seat_is_kept_across_a_replug_but_not_for_ever),
		rig_test(nobody_is_moved_during_a_game),
		rig_test(two_sticks_are_reported_while_each_seat_has_one),
		rig_test(twin_nodes_sit_in_the_kernels_order),
		rig_test(a_keyboards_phantom_joystick_takes_no_real_ones_seat),
		rig_test(random_comings_and_goings_leave_nothing_behind),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
