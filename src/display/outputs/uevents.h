/* udev's events that a card, a framebuffer or a monitor has come or gone. */
#pragma once

#include <stdbool.h>

struct udev_monitor;

/* NULL where netlink cannot be used. The other calls accept that, and report nothing. */
struct udev_monitor *uevents_create(void);
void uevents_destroy(struct udev_monitor *monitor);

/* Reads all that is waiting, and returns whether there was anything. Never blocks. */
bool uevents_drain(struct udev_monitor *monitor);
