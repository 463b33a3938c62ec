#include "uevents.h"

#include <libudev.h>
#include <stddef.h>

struct udev_monitor *uevents_create(void)
{
	struct udev *udev = udev_new();
	struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev, "udev");

	if (monitor && udev_monitor_filter_add_match_subsystem_devtype(monitor, "drm", NULL) >= 0 &&
	    udev_monitor_filter_add_match_subsystem_devtype(monitor, "graphics", NULL) >= 0 &&
	    udev_monitor_enable_receiving(monitor) >= 0)
		return monitor;
	udev_monitor_unref(monitor);
	udev_unref(udev);
	return NULL;
}

void uevents_destroy(struct udev_monitor *monitor)
{
	struct udev *udev = monitor ? udev_monitor_get_udev(monitor) : NULL;

	udev_monitor_unref(monitor);
	udev_unref(udev);
}

bool uevents_drain(struct udev_monitor *monitor)
{
	bool received = false;

	for (struct udev_device *event;
	     monitor && (event = udev_monitor_receive_device(monitor));) {
		udev_device_unref(event);
		received = true;
	}
	return received;
}
