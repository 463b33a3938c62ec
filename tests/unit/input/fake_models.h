/* Real devices, as the kernel describes them. */
#pragma once

#include "fake_devices.h"

#define USB_PORT(number) "usb-3f980000.usb-1." #number "/input0"

extern const struct fake_model zero_delay, xin_mo, xin_mo_clone, ipac, ipac_media_keys, picade,
	gpio_controller_1, gpio_controller_2, xbox_pad, xbox_wireless_pad, dualshock,
	plain_keyboard, unknown_stick, numbered_pad, pad_with_gaps, x_arcade, long_encoder,
	wii_classic;

/* None of these is a player. */
extern const struct fake_model dualshock_touchpad, dualshock_motion, hdmi_remote, power_button,
	headphone_jack, mouse, tablet_buttons;
