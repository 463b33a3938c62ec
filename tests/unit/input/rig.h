/* The input module on fake devices and a simulated clock, run as the cabinet runs it. */
#pragma once

#include "fake_models.h"
#include "input/input.h"
#include "os/clock.h"
#include "support/unit.h"

extern struct rig {
	struct input *input;
	int64_t now_ns;
	bool playing;
	struct gpio_settings gpio; /* for the next restart */
	int saves;                 /* how often the mappings were written */
} rig;

/* Setting up starts the cabinet with nothing plugged in, and waits until it has booted. */
int rig_setup(void **fixture);
int rig_teardown(void **fixture);

#define rig_test(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

const char *rig_mappings_path(void);
void rig_restart(enum input_devices devices);

/* Lets one frame pass. */
struct input_tick rig_tick(void);
void rig_wait_ms(int milliseconds);

/* Plugs in, and lets the cabinet notice. */
struct fake_device *rig_plug(const struct fake_model *model, const char *phys);

/*
 * Works a source, such as "KEY_5" or "ABS_X-", and releases it, all between two frames. Returns
 * the name of the switch that the panel then shows as pressed, or "nothing".
 */
const char *rig_tap(struct fake_device *device, const char *source_text);

/* The name of the one switch that a panel shows as pressed, "nothing" or "several". */
const char *rig_pressed_switch(const struct panel *panel);

#define assert_works(device, source, name) assert_string_equal(rig_tap(device, source), name)

const struct wizard_status *rig_wizard(void);
