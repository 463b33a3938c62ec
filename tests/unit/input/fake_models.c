#include "fake_models.h"

/* Its axes rest at 127, but read 0 until they first report. */
const struct fake_model zero_delay = {
	.name = "DragonRise Inc.   Generic   USB  Joystick  ",
	.id = {BUS_USB, 0x0079, 0x0006, 0x0110},
	.keys = {{288, 299}},
	.axes = {{ABS_X, 0, 255, 0},
                 {ABS_Y, 0, 255, 0},
                 {ABS_Z, 0, 255, 0},
                 {ABS_RX, 0, 255, 0},
                 {ABS_RZ, 0, 255, 0},
                 {ABS_HAT0X, -1, 1, 0},
                 {ABS_HAT0Y, -1, 1, 0}},
};

const struct fake_model xin_mo = {
	.name = "Xin-Mo Xin-Mo Dual Arcade",
	.id = {BUS_USB, 0x16c0, 0x05e1, 0x0101},
	.keys = {{288, 299}},
	.axes = {{ABS_X, -1, 1, 0}, {ABS_Y, -1, 1, 0}},
};

const struct fake_model xin_mo_clone = {
	.name = "THT Arcade console 2P USB Player",
	.id = {BUS_USB, 0x0314, 0x0328, 0x0101},
	.keys = {{288, 303}, {BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY6}},
	.axes = {{ABS_X, -1, 1, 0}, {ABS_Y, -1, 1, 0}, {ABS_Z, -1, 1, 0}, {ABS_RX, -1, 1, 0}},
};

const struct fake_model ipac = {
	.name = "Ultimarc I-PAC 2",
	.id = {BUS_USB, 0xd209, 0x0420, 0x0111},
	.keys = {{KEY_ESC, KEY_DELETE}},
};

const struct fake_model ipac_media_keys = {
	.name = "Ultimarc I-PAC 2 Consumer Control",
	.id = {BUS_USB, 0xd209, 0x0420, 0x0111},
	.keys = {{KEY_ENTER, KEY_ENTER},
                 {KEY_UP, KEY_POWER},
                 {KEY_PLAYPAUSE, KEY_PLAYPAUSE},
                 {BTN_0, BTN_0}},
};

const struct fake_model picade = {
	.name = "gpio_keys",
	.id = {BUS_HOST, 1, 1, 0x0100},
	.keys = {{KEY_ESC, KEY_ESC},
                 {KEY_I, KEY_O},
                 {KEY_ENTER, KEY_LEFTCTRL},
                 {KEY_LEFTSHIFT, KEY_LEFTSHIFT},
                 {KEY_Z, KEY_X},
                 {KEY_LEFTALT, KEY_SPACE},
                 {KEY_UP, KEY_UP},
                 {KEY_LEFT, KEY_RIGHT},
                 {KEY_DOWN, KEY_DOWN},
                 {KEY_POWER, KEY_POWER}},
};

const struct fake_model gpio_controller_1 = {
	.name = "GPIO Controller 1",
	.id = {BUS_PARPORT, 1, 1, 0x0100},
	.keys = {{BTN_A, BTN_B}, {BTN_X, BTN_Y}, {BTN_TL, BTN_TR}, {BTN_SELECT, BTN_START}},
	.axes = {{ABS_X, -1, 1, 0}, {ABS_Y, -1, 1, 0}},
};

const struct fake_model gpio_controller_2 = {
	.name = "GPIO Controller 2",
	.id = {BUS_PARPORT, 1, 2, 0x0100},
	.keys = {{BTN_A, BTN_B}, {BTN_X, BTN_Y}, {BTN_TL, BTN_TR}, {BTN_SELECT, BTN_START}},
	.axes = {{ABS_X, -1, 1, 0}, {ABS_Y, -1, 1, 0}},
};

const struct fake_model xbox_pad = {
	.name = "Microsoft X-Box 360 pad",
	.id = {BUS_USB, 0x045e, 0x028e, 0x0114},
	.keys = {{BTN_A, BTN_B}, {BTN_X, BTN_Y}, {BTN_TL, BTN_TR}, {BTN_SELECT, BTN_THUMBR}},
	.axes = {{ABS_X, -32768, 32767, 2765},
                 {ABS_Y, -32768, 32767, 0},
                 {ABS_Z, 0, 255, 0},
                 {ABS_RX, -32768, 32767, 0},
                 {ABS_RY, -32768, 32767, 0},
                 {ABS_RZ, 0, 255, 0},
                 {ABS_HAT0X, -1, 1, 0},
                 {ABS_HAT0Y, -1, 1, 0}},
};

const struct fake_model xbox_wireless_pad = {
	.name = "Xbox 360 Wireless Receiver",
	.id = {BUS_USB, 0x045e, 0x0719, 0x0100},
	.keys = {{BTN_A, BTN_B},
                 {BTN_SELECT, BTN_THUMBR},
                 {BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY4}},
	.axes = {{ABS_X, -32768, 32767, 0}, {ABS_Y, -32768, 32767, 0}},
};

const struct fake_model dualshock = {
	.name = "Wireless Controller",
	.id = {BUS_BLUETOOTH, 0x054c, 0x09cc, 0x8100},
	.keys = {{BTN_A, BTN_B}, {BTN_X, BTN_Y}, {BTN_TL, BTN_THUMBR}},
	.axes = {{ABS_X, 0, 255, 128},
                 {ABS_Y, 0, 255, 128},
                 {ABS_HAT0X, -1, 1, 0},
                 {ABS_HAT0Y, -1, 1, 0}},
	.uniq = "1c:66:6d:00:00:01",
};

const struct fake_model plain_keyboard = {
	.name = "USB Keyboard",
	.id = {BUS_USB, 0x1a2c, 0x2124, 0x0110},
	.keys = {{KEY_ESC, KEY_DELETE}, {KEY_POWER, KEY_POWER}, {KEY_PLAYPAUSE, KEY_PLAYPAUSE}},
};

const struct fake_model unknown_stick = {
	.name = "Caf\xc3\xa9 [Stick] #1; \"Pro\"",
	.id = {BUS_USB, 0x1234, 0x5678, 1},
	.keys = {{288, 303}, {BTN_DPAD_UP, BTN_DPAD_RIGHT}},
	.axes = {{ABS_X, 0, 2, 1}, {ABS_Y, 0, 2, 1}},
};

const struct fake_model numbered_pad = {
	.name = "Brook P4 Wired Gamepad",
	.id = {BUS_USB, 0x0c12, 0x0c30, 0x0111},
	.keys = {{304, 317}},
	.axes = {{ABS_HAT0X, -1, 1, 0}, {ABS_HAT0Y, -1, 1, 0}},
};

const struct fake_model pad_with_gaps = {
	.name = "8Bitdo N30 Pro 2",
	.id = {BUS_USB, 0x2dc8, 0x9015, 0x0111},
	.keys = {{304, 318}},
	.axes = {{ABS_HAT0X, -1, 1, 0}, {ABS_HAT0Y, -1, 1, 0}},
};

const struct fake_model x_arcade = {
	.name = "XGaming X-Arcade",
	.id = {BUS_USB, 0x05f3, 0x0207, 0x0100},
	.keys = {{KEY_ESC, KEY_POWER}},
};

const struct fake_model long_encoder = {
	.name = "Arcade Controller JUYAO Dual Arcade",
	.id = {BUS_USB, 0x0314, 0x0326, 0x0110},
	.keys = {{304, BTN_TOUCH}},
	.axes = {{ABS_X, 0, 255, 127}, {ABS_Y, 0, 255, 127}},
};

const struct fake_model wii_classic = {
	.name = "Nintendo Wii Remote Classic Controller",
	.id = {BUS_BLUETOOTH, 0x057e, 0x0306, 0x0600},
	.keys = {{KEY_UP, KEY_UP},
                 {KEY_LEFT, KEY_RIGHT},
                 {KEY_DOWN, KEY_DOWN},
                 {BTN_A, BTN_B},
                 {BTN_X, BTN_Y},
                 {BTN_TL, BTN_TR2},
                 {BTN_MODE, BTN_MODE},
                 {KEY_NEXT, KEY_NEXT},
                 {KEY_PREVIOUS, KEY_PREVIOUS}},
	.axes = {{ABS_HAT1X, -30, 30, 0}, {ABS_HAT1Y, -30, 30, 0}},
};

const struct fake_model tablet_buttons = {
	.name = "Wacom Intuos Pad",
	.id = {BUS_USB, 0x056a, 0x0357, 0x0110},
	.keys = {{BTN_0, BTN_9}, {BTN_A, BTN_Z}, {BTN_STYLUS, BTN_STYLUS}},
	.axes = {{ABS_X, 0, 1, 0}, {ABS_Y, 0, 1, 0}},
};

const struct fake_model dualshock_touchpad = {
	.name = "Wireless Controller Touchpad",
	.id = {BUS_BLUETOOTH, 0x054c, 0x09cc, 0x8100},
	.keys = {{BTN_LEFT, BTN_LEFT}, {BTN_TOUCH, BTN_TOUCH}},
	.axes = {{ABS_X, 0, 1919, 0}, {ABS_Y, 0, 941, 0}},
};

const struct fake_model dualshock_motion = {
	.name = "Wireless Controller Motion Sensors",
	.id = {BUS_BLUETOOTH, 0x054c, 0x09cc, 0x8100},
	.axes = {{ABS_X, -32768, 32768, 0}, {ABS_Y, -32768, 32768, 0}},
	.properties = 1 << INPUT_PROP_ACCELEROMETER,
};

const struct fake_model hdmi_remote = {
	.name = "vc4-hdmi-0",
	.id = {BUS_CEC, 0, 0, 1},
	.keys = {{KEY_ENTER, KEY_ENTER}, {KEY_UP, KEY_DOWN}},
};

const struct fake_model power_button = {
	.name = "pwr_button",
	.id = {BUS_HOST, 1, 1, 0x0100},
	.keys = {{KEY_POWER, KEY_POWER}},
};

const struct fake_model headphone_jack = {.name = "vc4-hdmi-0 HDMI Jack"};

const struct fake_model mouse = {
	.name = "USB Optical Mouse",
	.id = {BUS_USB, 0x046d, 0xc077, 0x0111},
	.keys = {{BTN_0, BTN_0}, {BTN_LEFT, BTN_TASK}},
};
