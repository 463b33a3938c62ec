#include "rig.h"

#include "input/bindings.h"
#include "os/file.h"
#include "support/scratch.h"

struct rig rig;
static const char *mappings_path;

int64_t clock_now_ns(void)
{
	return rig.now_ns;
}

int rig_setup(void **fixture)
{
	/* Past where milliseconds overflow 32 bits. */
	rig = (struct rig){.now_ns = NS_PER_SECOND * 5000000};
	if (scratch_setup(fixture) != 0)
		return -1;
	mappings_path = scratch_path("controls.conf");
	rig_restart(INPUT_ALL);
	rig_wait_ms(6000);
	return 0;
}

int rig_teardown(void **fixture)
{
	input_destroy(rig.input);
	fake_reset();
	return scratch_teardown(fixture);
}

const char *rig_mappings_path(void)
{
	return mappings_path;
}

void rig_restart(enum input_devices devices)
{
	struct error error;

	input_destroy(rig.input);
	for (int i = 0; i < FAKE_DEVICE_COUNT; i++)
		fake_devices[i].grabbed = false;
	rig.input = input_create(&(struct input_options){devices, mappings_path, false, rig.gpio},
	                         &error);
	assert_non_null(rig.input);
}

struct input_tick rig_tick(void)
{
	static char text[INPUT_MAPPINGS_MAX_BYTES];
	struct error error;

	rig.now_ns += NS_PER_SECOND / TICKS_PER_SECOND;
	input_dispatch(rig.input);

	struct input_tick tick = input_take(rig.input, !rig.playing);
	if (tick.mappings_changed) {
		size_t size = input_write_mappings(rig.input, text);

		assert_true(file_write(mappings_path, text, size, &error));
		rig.saves++;
	}
	return tick;
}

/* In tenths of a second, which is as good as frames and quicker. */
void rig_wait_ms(int milliseconds)
{
	for (int64_t end_ns = rig.now_ns + milliseconds * NS_PER_MS; rig.now_ns < end_ns;) {
		rig.now_ns += NS_PER_SECOND / 10 - NS_PER_SECOND / TICKS_PER_SECOND;
		rig_tick();
	}
}

struct fake_device *rig_plug(const struct fake_model *model, const char *phys)
{
	struct fake_device *device = fake_plug(model, phys);

	rig_tick();
	return device;
}

const char *rig_pressed_switch(const struct panel *panel)
{
	static const int controls[] = {CONTROL_UP, CONTROL_DOWN, CONTROL_LEFT, CONTROL_RIGHT,
	                               CONTROL_FIRE};
	int counts[SWITCH_COUNT] = {
		[SWITCH_START1] = panel->start[0], [SWITCH_START2] = panel->start[1],
		[SWITCH_COIN1] = panel->coins[0],  [SWITCH_COIN2] = panel->coins[1],
		[SWITCH_SERVICE] = panel->service, [SWITCH_SERVICE_CREDIT] = panel->service_credits,
	};
	const char *name = NULL;

	for (int i = SWITCH_P1_UP; i <= SWITCH_P2_FIRE; i++) {
		int seat = i / SWITCHES_PER_PLAYER;

		counts[i] = !!(panel->seats[seat].pressed & controls[i % SWITCHES_PER_PLAYER]);
		assert_int_equal(panel->seats[seat].pressed & ~panel->seats[seat].held, 0);
	}
	for (int i = 0; i < SWITCH_COUNT; i++) {
		if (counts[i])
			name = name || counts[i] > 1 ? "several" : switch_names[i];
	}
	return name ? name : "nothing";
}

static void set_source(struct fake_device *device, int source, bool closed)
{
	if (source_is_button(source)) {
		fake_key(device, source, closed);
		return;
	}

	const struct fake_axis *axis = device->model->axes;
	while (axis->code != (source - KEY_CNT) / 2)
		axis++;
	int end = source == source_of_axis(axis->code, true) ? axis->maximum : axis->minimum;
	fake_axis(device, axis->code, closed ? end : (axis->minimum + axis->maximum) / 2);
}

const char *rig_tap(struct fake_device *device, const char *source_text)
{
	int source = source_parse(source_text);

	assert_true(source != NO_SOURCE);
	set_source(device, source, true);
	rig.now_ns += 5 * NS_PER_MS;
	set_source(device, source, false);

	struct input_tick tick = rig_tick();
	return rig_pressed_switch(&tick.panel);
}

const struct wizard_status *rig_wizard(void)
{
	return &input_status(rig.input)->wizard;
}
