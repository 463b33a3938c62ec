#include "devices.h"

static void feed_key(void *context, int code, bool down)
{
	struct devices *devices = context;

	if (devices->input)
		input_feed_key(devices->input, code, down);
}

struct display_options devices_display_options(const struct settings *settings)
{
	const struct screen_mode *mode = &settings->display.mode;

	return (struct display_options){
		.kind = (enum display_kind)settings->display.kind,
		.falls_back = !settings->display.kind_is_flag,
		.device = settings->display.device,
		.connector = settings->display.connector,
		.mode = {mode->width, mode->height, mode->hz},
		.look.rotate = 90 * settings->display.quarter_turns,
		.look.follows_panel = !settings->display.rotate_is_given,
		.look.margin = settings->display.margin,
		.look.scanlines = settings->display.scanlines,
		.look.fill = settings->display.fill,
		.look.aspect = settings->display.aspect,
		.look.layout = (enum display_layout)settings->display.layout,
	};
}

struct input_options devices_input_options(const struct invocation *invocation)
{
	return (struct input_options){.devices = INPUT_ALL,
	                              .mappings_path = invocation->controls_path.text,
	                              .gpio = config_settings(invocation->config)->gpio};
}

struct audio_options devices_audio_options(const struct settings *settings)
{
	return (struct audio_options){(enum audio_output)settings->audio.output,
	                              settings->audio.volume, settings->audio.music,
	                              settings->audio.set_mixer};
}

/* In a window, or with no screen, the machine is somebody's own and so is its mixer. */
static struct audio_options sound_for(const struct devices *devices,
                                      const struct settings *settings)
{
	struct audio_options sound = devices_audio_options(settings);

	sound.sets_mixer &= devices->owns_machine;
	return sound;
}

bool devices_init(struct devices *devices, const struct invocation *invocation, struct error *error)
{
	const struct settings *settings = config_settings(invocation->config);
	struct display_options screen = devices_display_options(settings);
	struct input_options controls = devices_input_options(invocation);

	display_use_simd(invocation->simd);
	screen.on_key = feed_key;
	screen.context = devices;
	if (!devices->display)
		devices->display = display_create(&screen, error);
	if (!devices->display)
		return false;

	if (display_status(devices->display)->in_window)
		controls.devices = INPUT_JOYSTICKS;
	else if (screen.kind == DISPLAY_NONE)
		controls.devices = INPUT_UNGRABBED;
	controls.console_away = !display_status(devices->display)->has_console;
	devices->owns_machine = controls.devices == INPUT_ALL;
	devices->audio = audio_create(settings->audio.device, sound_for(devices, settings), error);
	if (!devices->audio)
		return false;
	if (devices->input) {
		input_resume(devices->input);
		return input_configure(devices->input, &controls, error);
	}
	devices->input = input_create(&controls, error);
	return devices->input != NULL;
}

void devices_finish(struct devices *devices)
{
	display_destroy(devices->display);
	input_destroy(devices->input);
	audio_destroy(devices->audio);
}

void devices_apply(struct devices *devices, const struct settings *settings)
{
	struct display_options screen = devices_display_options(settings);

	display_set_look(devices->display, &screen.look);
	audio_configure(devices->audio, sound_for(devices, settings));
}

int devices_wait(struct devices *devices)
{
	int ticks;

	/* Reading as soon as events come keeps the kernel's queues from overflowing. */
	do {
		ticks = display_wait(devices->display, input_fd(devices->input));
		input_set_console(devices->input, display_status(devices->display)->has_console);
		input_dispatch(devices->input);
	} while (ticks == 0);
	return ticks;
}

struct input_tick devices_take(struct devices *devices, bool idle)
{
	struct input_tick taken = input_take(devices->input, idle);

	if (devices->press_ns == 0)
		devices->press_ns = taken.press_ns;
	if (taken.terminal)
		display_switch_terminal(devices->display, taken.terminal);
	return taken;
}

void devices_present(struct devices *devices)
{
	display_present(devices->display, &devices->canvas, devices->press_ns);
	devices->press_ns = 0;
}
