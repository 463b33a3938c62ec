/* One GPIO chip without a kernel, behind the open() and ioctl() of fake_devices.c. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FAKE_GPIO_LINES 54

extern struct fake_gpio {
	const char *label; /* NULL while there is no chip */
	bool denied;
	bool dropping; /* edges are numbered, but lost */
	struct fake_line {
		const char *user; /* some other program */
		bool high;
		int rises; /* of an output */
	} lines[FAKE_GPIO_LINES];
} fake_gpio;

/* Hangs up on every request. The lines stay as they were. */
void fake_gpio_remove(void);

/* Takes an input high or low. */
void fake_gpio_pull(int line, bool high);

bool fake_gpio_is_requested(int line);

int fake_gpio_open(const char *path);
int fake_gpio_ioctl(int fd, unsigned request, void *argument);
