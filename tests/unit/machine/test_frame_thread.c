/*
 * The whole cabinet on simulated cards and input devices, with its real threads. The linker's
 * --wrap counts each call that opens or closes something or starts a thread, by who made it.
 */
#include <libevdev/libevdev.h>
#include <libudev.h>
#include <stdatomic.h>
#include <unistd.h>

#include "input/fake_models.h"
#include "kms/sim.h"
#include "rig.h"

enum call {
	OPEN_FILE,
	OPEN_CARD,
	CLOSE_CARD,
	CLOSE_NODE,
	SCAN_SYSFS,
	READ_UEVENT, /* of the kernel, which libudev checks against sysfs */
	START_THREAD,
	CALL_COUNT,
};

static atomic_int by_frame_thread[CALL_COUNT], by_others[CALL_COUNT];
static struct machine *machine;

#define COUNTED(call, type, name, parameters, statement)                                           \
	type real_##name parameters __asm__("__real_" #name);                                      \
	type counted_##name parameters __asm__("__wrap_" #name);                                   \
	type counted_##name parameters                                                             \
	{                                                                                          \
		(gettid() == getpid() ? by_frame_thread : by_others)[call]++;                      \
		statement;                                                                         \
	}

/* clang-format off */
COUNTED(OPEN_FILE, int, open64, (const char *path, int flags, mode_t mode),
        return real_open64(path, flags, mode))
COUNTED(OPEN_FILE, FILE *, fopen64, (const char *path, const char *mode),
        return real_fopen64(path, mode))
COUNTED(OPEN_CARD, int, os_open, (const char *path), return real_os_open(path))
COUNTED(CLOSE_CARD, void, os_close, (int fd), real_os_close(fd))
COUNTED(CLOSE_NODE, void, libevdev_free, (struct libevdev *evdev), real_libevdev_free(evdev))
COUNTED(SCAN_SYSFS, int, udev_enumerate_scan_devices, (struct udev_enumerate *list),
        return real_udev_enumerate_scan_devices(list))
COUNTED(READ_UEVENT, struct udev_device *, udev_monitor_receive_device,
        (struct udev_monitor *monitor), return real_udev_monitor_receive_device(monitor))
COUNTED(START_THREAD, int, pthread_create,
        (pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *), void *context),
        return real_pthread_create(thread, how, run, context))
/* clang-format on */

static void run_seconds(int seconds)
{
	for (int64_t end_ns = sim.now_ns + seconds * NS_PER_SECOND; sim.now_ns < end_ns;)
		machine_frame(machine);
}

static void assert_plugged(bool monitor, int devices)
{
	run_seconds(2);
	assert_int_equal(display_status(machine->devices.display)->visible, monitor);
	assert_int_equal(input_status(machine->devices.input)->device_count, devices);
}

TEST(it_opens_nothing_and_no_thread_starts_while_devices_and_monitors_come_and_go)
{
	sim_reset();

	struct sim_connector *connector = sim_add_monitor(320, 240, 60000)->connectors;
	const drmModeModeInfo mode = connector->monitor.modes[0];
	machine = rig_start((const char *[]){"display.kind=kms", NULL});

	/* Start-up shows that the counting can tell the frame thread from the rest. */
	assert_true(by_frame_thread[START_THREAD] > 0 && by_others[SCAN_SYSFS] > 0);
	for (int call = 0; call < CALL_COUNT; call++)
		by_frame_thread[call] = by_others[call] = 0;

	for (int round = 0; round < 2; round++) {
		struct fake_device *stick = fake_plug(&zero_delay, USB_PORT(2));
		struct fake_device *late = fake_create(&ipac, USB_PORT(3));
		struct fake_device *no_player = fake_plug(&mouse, USB_PORT(4));

		assert_plugged(true, 1);
		sim_unplug(connector);
		sim.uevent = round;
		fake_grant(late);
		assert_plugged(false, 2);
		sim_plug(connector, &mode, 1);
		sim.uevent = round;
		assert_plugged(true, 2);
		/* The wizard's offer runs out, and the mappings are written. */
		run_seconds(round == 0 ? 12 : 0);
		fake_unplug(stick);
		fake_unplug(late);
		fake_unplug(no_player);
		assert_plugged(true, 0);
	}

	assert_int_equal(access(scratch_path(CONTROLS_FILE), F_OK), 0);
	for (int call = 0; call < CALL_COUNT; call++) {
		if (by_frame_thread[call] != 0 || (by_others[call] == 0) != (call == START_THREAD))
			fail_msg("enum call %d: %d times by the frame thread, and %d by others",
			         call, by_frame_thread[call], by_others[call]);
	}
	rig_stop(machine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(
			it_opens_nothing_and_no_thread_starts_while_devices_and_monitors_come_and_go),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
